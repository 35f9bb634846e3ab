#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/exchange/sheets/sheet_reader.h"
#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

void SheetReader::listColumns() {
    size_t width = header_.cells.size();
    for (const SheetRow* row : body_)
        width = std::max(width, row->cells.size());
    for (size_t place = 0; place < width; ++place) {
        const std::string_view title = unguarded(header_.at(place));
        const auto used = std::ranges::find_if(body_, [&](const SheetRow* row) { return row->isFilled(place); });
        if (!namePlace_ && (roleOfTitle(splitTitle(title).name) == TableColumn::Role::name ||
                            (title.empty() && found_.empty() && used != body_.end() && !hasNameTitle()))) {
            namePlace_ = place;
            found_.push_back({place, "name"});
        } else if (sameName(title, sheetRows::other)) {
            otherPlace_ = place;
        } else if (!title.empty()) {
            found_.push_back(columnTitled(place, title));
        } else if (used != body_.end()) {
            report(Severity::error, **used, place, "untitled-column",
                   fmt::format("{} is in a column with no title. Give the column one, or put a cell that holds a "
                               "comma in quotes.",
                               inQuotes((*used)->at(place))));
        }
    }
    isWhole_ = special(sheetRows::column) != nullptr;
    if (!isWhole_)
        joinRangeEnds();
}

/// A column of the designer's own keeps its whole title, unit and all.
SheetColumn SheetReader::columnTitled(size_t place, std::string_view title) const {
    TitleParts parts = splitTitle(title);
    const auto end = rangeEndOfTitle(parts.name);
    const bool isKnown = isKnownTitle(parts.name, existing_) || (end && isKnownTitle(end->input, existing_));
    if (!isKnown || findColumn(title, existing_) || isDeclaredAsOwn(place, parts))
        return {place, std::string(title)};
    return {.place = place, .title = std::move(parts.name), .remark = std::move(parts.remark)};
}

/// An export may hold a column such as "speed (old)", or an output "Note (long)", and must come back whole.
bool SheetReader::isDeclaredAsOwn(size_t place, const TitleParts& title) const {
    const SheetRow* declarations = special(sheetRows::column);
    if (!declarations || !declarations->isFilled(place))
        return false;
    const SheetRow* sources = special(sheetRows::source);
    const bool isSensedNumber = foldName(declarations->at(place)).starts_with("number") &&
                                !conditionOfTitle(title.name).empty() && !(sources && sources->isFilled(place));
    return !isSensedNumber || !findUnit(title.remark);
}

bool SheetReader::hasNameTitle() const {
    return std::ranges::any_of(header_.cells, [](const std::string& title) {
        return roleOfTitle(splitTitle(title).name) == TableColumn::Role::name;
    });
}

void SheetReader::joinRangeEnds() {
    for (size_t i = 0; i + 1 < found_.size(); ++i) {
        const auto start = rangeEndOfTitle(found_[i].title);
        const auto end = rangeEndOfTitle(found_[i + 1].title);
        if (start && end && start->isStart && !end->isStart && sameName(start->input, end->input) &&
            !findColumn(found_[i].title, existing_)) {
            SheetColumn& column = found_[i];
            const SheetColumn& second = found_[i + 1];
            if (column.remark.empty())
                column.remark = second.remark;
            else if (!second.remark.empty() && findUnit(column.remark) != findUnit(second.remark))
                report(Severity::error, header_, second.place, "wrong-unit",
                       "the two ends of this range are in different units. Give both the same.");
            column.title = start->input;
            column.endPlace = second.place;
            found_.erase(found_.begin() + static_cast<std::ptrdiff_t>(i) + 1);
        }
    }
}

DeclaredColumn SheetReader::guess(const SheetColumn& column) {
    std::vector<std::string_view> known = namesIn(columns_.inputs, &TableInput::name);
    known.insert(known.end(), builtInColumns.begin(), builtInColumns.end());
    std::erase_if(known, [&](std::string_view name) {
        return indexOfName(found_, name, &SheetColumn::title) >= 0 ||
               !sameName(name.substr(0, 1), column.title.substr(0, 1));
    });
    if (const std::string hint = didYouMean(column.title, known); !hint.empty())
        throw BadCell("unknown-input",
                      fmt::format("the table has no column named {}.{}", inQuotes(column.title), hint));

    std::vector<std::string> texts;
    for (const SheetRow* row : body_)
        if (!isDeclaration(*row))
            texts.push_back(textOf(*row, column));
    const bool isUnrealBool = column.title.size() > 1 && column.title[0] == 'b' &&
                              std::isupper(static_cast<unsigned char>(column.title[1])) != 0;
    std::string_view name = conditionOfTitle(column.title);
    if (name.empty())
        name = std::string_view(column.title).substr(isUnrealBool ? 1 : 0);
    DeclaredColumn guessed = guessColumn(name, namesIn(texts), isAfterResults_);
    std::string_view remark =
        guessed.isOutput ? " Outputs ship with the game. To keep it to the team, title it Notes." : "";
    // Or all negative numbers would be a gap. With a fallback there is none, and they may be meant for it.
    const bool hasFallback = special(sheetRows::fallback) || tree_.find("fallback");
    if (!guessed.isOutput && guessed.fields["kind"].text() == "number" && conditionOfTitle(column.title).empty() &&
        !hasFallback && beginsAtZero(name, namesIn(texts))) {
        guessed.fields.set("min", 0);
        remark = " A lower number counts as 0. If it can be negative, clear the input's min.";
    }
    report(Severity::info, header_, column.place, "guessed-column",
           fmt::format("{} is taken to be {} {}.{}", inQuotes(guessed.fields["name"].text()),
                       guessed.isOutput ? "an" : "an input,", declarationText(guessed), remark));
    return guessed;
}

TableColumn SheetReader::addColumn(const SheetColumn& column, std::string_view declaration) {
    const NumberStyle style{.unit = unitOf(TableInput{column.title, InputKind::number}),
                            .titleUnit = findUnit(column.remark)};
    DeclaredColumn declared = declaration.empty() ? guess(column) : readDeclaration(column.title, declaration, style);
    if (const SheetRow* sources = special(sheetRows::source); sources && !declared.isOutput)
        readSource(declared.fields, textOf(*sources, column));
    if (const SheetRow* others = special(sheetRows::other))
        addOtherFields(declared.fields, *others, column.place);
    declared.fields.line = header_.line;
    Json::Array& list = pointer::make(tree_, declared.isOutput ? "/outputs" : "/inputs").editItems();
    list.push_back(declared.fields);
    columns_ = columnsOf(tree_);
    return {declared.isOutput ? TableColumn::Role::output : TableColumn::Role::input, declared.fields["name"].text(),
            static_cast<int>(list.size()) - 1};
}

void SheetReader::declare(SheetColumn& column) {
    const SheetRow* declarations = special(sheetRows::column);
    const std::string declaration = declarations && column.place != namePlace_ ? textOf(*declarations, column) : "";
    inCell(declaration.empty() ? header_ : *declarations, column.place, [&] {
        auto role = TableColumn::Role::input;
        if (declaration.empty())
            role = isTitleOfNotes(column.title) ? TableColumn::Role::note : roleOfTitle(column.title).value_or(role);
        const auto known = findColumn(column.title, columns_);
        if (known && (declaration.empty() || sameName(known->name, column.title)))
            column.target = *known;
        else if (const auto builtIn = gridColumns({}); role != TableColumn::Role::input)
            column.target = *std::ranges::find(builtIn, role, &TableColumn::role);
        else
            column.target = addColumn(column, declaration);
        isAfterResults_ = isAfterResults_ || (role != TableColumn::Role::input && role != TableColumn::Role::name &&
                                              role != TableColumn::Role::note);
        for (const SheetColumn* earlier = found_.data(); earlier != &column; ++earlier)
            if (earlier->target == column.target && column.target.role != TableColumn::Role::note)
                throw BadCell("duplicate-name",
                              fmt::format("cell {} is the column {} too. Remove one of them.",
                                          cellName(earlier->place, header_.number), inQuotes(column.target.name)));
        settleUnit(column);
    });
}

void SheetReader::settleUnit(SheetColumn& column) {
    if (!holdsNumbers(column.target, columns_))
        return;
    const Unit* own = unitOf(column.target, columns_);
    column.style.unit = own ? own : findUnit(splitTitle(column.target.name).remark);
    if (column.remark.empty())
        return;
    column.style.titleUnit = findUnit(column.remark);
    if (column.style.titleUnit)
        requireConvertible(*column.style.titleUnit, column.style.unit);
    else if (own)
        throw BadCell("wrong-unit", fmt::format("{} is no unit that can be converted. Write this column in {}, and say "
                                                "so in its title or remove the brackets.",
                                                inQuotes(column.remark), inQuotes(own->symbol)));
    else
        report(Severity::info, header_, column.place, "unconverted",
               fmt::format("the numbers of {} are taken as they are, whatever {} means.", inQuotes(column.target.name),
                           inQuotes(column.remark)));
}

} // namespace stirrup
