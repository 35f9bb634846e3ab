#include "core/exchange/sheets/sheet_reader.h"

#include "core/assets/conflict_markers.h"
#include "core/assets/decoded_text.h"
#include "core/assets/json_reader.h"
#include "core/assets/names.h"
#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

constexpr size_t mostErrors = 20;
constexpr size_t mostNotes = 100;

SheetReader::SheetReader(const Sheet& sheet, size_t header, const Json& existing, SheetTable& result)
    : sheet_(sheet), header_(sheet.rows[header]), above_(sheet.rows.data(), header), result_(result), tree_(existing),
      existing_(columnsOf(existing)) {
    const auto repeatsHeader = [&](const SheetRow& row) {
        for (size_t place = 0; place < std::max(row.cells.size(), header_.cells.size()); ++place)
            if (!sameName(row.at(place), header_.at(place)))
                return false;
        return true;
    };
    for (const SheetRow& row : std::span(sheet.rows).subspan(header + 1))
        if (row.filledCount() > 0 && !repeatsHeader(row))
            body_.push_back(&row);
}

Json SheetReader::read() {
    if (const std::string why = whyNoTable(header_); !why.empty())
        report(Severity::error, header_, 0, "not-a-table", why);
    checkForOtherHeaders();
    if (hasErrors(result_.diagnostics))
        return {};
    listColumns();
    if (isWhole_)
        tree_ = Json::Object{{"formerNames", tree_["formerNames"]}};
    tree_.set("type", ConditionTable::typeName);
    columns_ = columnsOf(tree_);
    for (SheetColumn& column : found_)
        declare(column);
    checkLinesAboveHeader();
    leaveOutNotes();
    if (body_.empty())
        report(Severity::error, header_, 0, "no-rows", "this header has no rows under it. Add them.");
    if (!hasErrors(result_.diagnostics)) {
        findDecimalMark();
        readRows();
    }
    return std::move(tree_);
}

void SheetReader::report(Severity severity, const SheetRow& row, size_t place, std::string_view code,
                         std::string_view message) {
    if (severity == Severity::error && !hasErrors(result_.diagnostics))
        result_.diagnostics.clear(); // What would have been guessed no longer matters.
    const size_t count = result_.diagnostics.size();
    const bool isFirstOfItsKind = std::ranges::count(result_.diagnostics, code, &Diagnostic::code) == 0;
    if (severity == Severity::error ? count < mostErrors
                                    : (count < mostNotes || isFirstOfItsKind) && !hasErrors(result_.diagnostics))
        result_.diagnostics.push_back({severity,
                                       std::string(code),
                                       {},
                                       {},
                                       row.line,
                                       fmt::format("cell {}: {}", cellName(place, row.number), message)});
}

bool SheetReader::isMarked(const SheetRow& row, std::string_view mark) const {
    const std::string_view name = namePlace_ ? trim(row.at(*namePlace_)) : "";
    return name.starts_with('(') && sameName(name, mark);
}

const SheetRow* SheetReader::special(std::string_view mark) const {
    const auto found = std::ranges::find_if(body_, [&](const SheetRow* row) { return isMarked(*row, mark); });
    return found != body_.end() ? *found : nullptr;
}

bool SheetReader::isDeclaration(const SheetRow& row) const {
    using namespace sheetRows;
    return std::ranges::any_of(std::array{column, source, other, description},
                               [&](std::string_view mark) { return isMarked(row, mark); });
}

std::string SheetReader::textOf(const SheetRow& row, const SheetColumn& column) const {
    const std::string_view text = unguarded(row.at(column.place));
    if (!column.endPlace)
        return std::string(text);
    const std::string_view end = unguarded(row.at(*column.endPlace));
    if (isAnyText(end))
        return isAnyText(text) ? "" : fmt::format(">= {}", text);
    return isAnyText(text) ? fmt::format("< {}", end) : fmt::format("{} to <{}", text, end);
}

void SheetReader::addOtherFields(Json& record, const SheetRow& row, size_t place) {
    if (trim(row.at(place)).empty())
        return;
    const Json fields = parseJson(row.at(place)).tree.value_or(Json());
    if (!fields.isObject())
        return report(Severity::error, row, place, "wrong-kind",
                      "it must hold fields as JSON. Restore it, or clear it.");
    for (const Json::Member& member : fields.members())
        if (!record.find(member.name))
            record.set(member.name, member.value);
}

namespace {

SheetTable refusal(std::string code, int line, std::string message) {
    return {{}, {{Severity::error, std::move(code), {}, {}, line, std::move(message)}}};
}

} // namespace

bool SheetTable::leavesLinesOut() const {
    return std::ranges::count(diagnostics, "left-out", &Diagnostic::code) > 0;
}

SheetTable readTableSheet(std::string_view bytes, const Json& existing) {
    if (bytes.starts_with("\xD0\xCF\x11\xE0"))
        return refusal("not-a-sheet", 0,
                       "this is an old .xls workbook, or one with a password. Save it as a plain .xlsx, or as CSV.");
    const auto text = decodeText(bytes);
    if (!text || text->utf8.find('\0') != std::string::npos)
        return refusal("not-a-sheet", 0,
                       "this is not text, is damaged, or is not in the encoding that was named. Save the sheet again "
                       "as CSV in UTF-8.");
    if (const int line = conflictMarkerLine(text->utf8))
        return refusal("merge-conflict", line, conflictMarkerMessage);
    const auto header = findHeader(text->utf8, columnsOf(existing));
    const Sheet sheet = splitSheet(text->utf8, header ? header->delimiter : ',');
    if (sheet.problem && (header || sheet.problem->code == "too-large"))
        return {{}, {*sheet.problem}};
    if (!header)
        return refusal("no-header", 1,
                       "no row near the top names a table's columns. Add one with name, then each input, "
                       "then montage, section and transitionTime.");

    SheetTable result;
    Json tree = SheetReader(sheet, header->row, existing, result).read();
    if (!hasErrors(result.diagnostics))
        result.tree = std::move(tree);
    if (!text->assumption.empty())
        result.diagnostics.push_back({Severity::warning, "encoding", {}, {}, 1, text->assumption});
    return result;
}

} // namespace stirrup
