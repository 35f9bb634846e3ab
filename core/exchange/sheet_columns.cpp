#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/exchange/sheet_reader.h"
#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

constexpr size_t mostColumns = 1000;

void SheetReader::listColumns() {
    size_t width = header_.cells.size();
    for (const SheetRow* row : body_)
        width = std::max(width, row->cells.size());
    for (size_t place = 0; place < width; ++place) {
        const std::string_view title = unguarded(header_.at(place));
        const auto used =
            std::ranges::find_if(body_, [&](const SheetRow* row) { return !trim(row->at(place)).empty(); });
        if (!namePlace_ && (roleOfTitle(title) == TableColumn::Role::name ||
                            (title.empty() && found_.empty() && used != body_.end() && !hasNameTitle()))) {
            namePlace_ = place;
            found_.push_back({place, "name"});
        } else if (sameName(title, sheetRows::other)) {
            otherPlace_ = place;
        } else if (!title.empty()) {
            found_.push_back({place, std::string(title)});
        } else if (used != body_.end()) {
            report(Severity::error, **used, place, "untitled-column",
                   fmt::format("{} is in a column with no title. Give the column one, or put a cell that holds a "
                               "comma in quotes.",
                               inQuotes((*used)->at(place))));
        }
        if (place == mostColumns)
            return report(Severity::error, header_, place, "too-large",
                          "a sheet has at most 1,000 columns. Remove some.");
    }
    isWhole_ = special(sheetRows::column) != nullptr;
    if (!isWhole_)
        joinRangeEnds();
}

bool SheetReader::hasNameTitle() const {
    return std::ranges::any_of(header_.cells,
                               [](const std::string& title) { return roleOfTitle(title) == TableColumn::Role::name; });
}

void SheetReader::joinRangeEnds() {
    const ConditionTable known = columnsOf(tree_);
    for (size_t i = 0; i + 1 < found_.size(); ++i) {
        const auto start = rangeEndOfTitle(found_[i].title);
        const auto end = rangeEndOfTitle(found_[i + 1].title);
        if (start && end && start->isStart && !end->isStart && sameName(start->input, end->input) &&
            !findColumn(found_[i].title, known)) {
            found_[i] = {found_[i].place, start->input, found_[i + 1].place};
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
    DeclaredColumn guessed = guessColumn(column.title.substr(isUnrealBool ? 1 : 0), namesIn(texts), isAfterResults_);
    report(Severity::info, header_, column.place, "guessed-column",
           fmt::format("{} is taken to be {} {}.", inQuotes(guessed.fields["name"].text()),
                       guessed.isOutput ? "an" : "an input,", declarationText(guessed)));
    return guessed;
}

TableColumn SheetReader::addColumn(const SheetColumn& column, std::string_view declaration) {
    DeclaredColumn declared = declaration.empty() ? guess(column) : readDeclaration(column.title, declaration);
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
        const auto role = declaration.empty() ? roleOfTitle(column.title).value_or(TableColumn::Role::input)
                                              : TableColumn::Role::input;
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
            if (earlier->target == column.target)
                throw BadCell("duplicate-name",
                              fmt::format("cell {} is the column {} too. Remove one of them.",
                                          cellName(earlier->place, header_.number), inQuotes(column.target.name)));
    });
}

} // namespace stirrup
