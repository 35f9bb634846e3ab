#include "core/assets/files.h"
#include "core/assets/names.h"
#include "core/exchange/sheets/number_formats.h"
#include "core/exchange/sheets/sheet.h"
#include "core/exchange/sheets/workbook.h"
#include "core/exchange/sheets/zip_archive.h"

#include <algorithm>
#include <charconv>
#include <fmt/format.h>
#include <pugixml.hpp>

namespace stirrup {

namespace {

/// Of all its parts, and of all its cells' text.
constexpr size_t mostUnpackedBytes = 256 << 20;
/// Each takes memory, even that of an empty cell. A filled cell has four or more.
constexpr std::ptrdiff_t mostTagsInPart = 10'000'000;

/// Some programs put a namespace before every name.
std::string_view withoutNamespace(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

std::vector<pugi::xml_node> childrenNamed(pugi::xml_node parent, std::string_view name) {
    std::vector<pugi::xml_node> found;
    for (const pugi::xml_node child : parent.children())
        if (withoutNamespace(child.name()) == name)
            found.push_back(child);
    return found;
}

pugi::xml_node childNamed(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node child) { return withoutNamespace(child.name()) == name; });
}

/// A control character is stored as in "_x000D_", and so is an underscore that could begin that.
std::string withoutEscapes(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        unsigned code = 0;
        const bool isEscape = text.starts_with("_x00") && text.size() >= 7 && text[6] == '_' &&
                              std::from_chars(&text[4], &text[6], code, 16).ptr == &text[6] && code < 0x80;
        plain += isEscape ? static_cast<char>(code) : text.front();
        text.remove_prefix(isEscape ? 7 : 1);
    }
    return plain;
}

/// It is in runs if its parts have different fonts.
std::string textOfRuns(pugi::xml_node item) {
    std::string text = childNamed(item, "t").text().get();
    for (const pugi::xml_node run : childrenNamed(item, "r"))
        text += childNamed(run, "t").text().get();
    return withoutEscapes(text);
}

struct CellPlace {
    size_t row = 0;
    size_t column = 0;
};

/// From a name such as "C4". Both count from 0.
CellPlace placeOfCell(std::string_view name) {
    CellPlace place;
    for (; !name.empty() && name.front() >= 'A' && name.front() <= 'Z' && place.column < 1'000'000;
         name.remove_prefix(1))
        place.column = place.column * 26 + (name.front() - 'A' + 1);
    std::from_chars(name.data(), name.data() + name.size(), place.row);
    if (place.row == 0 || place.column == 0)
        throw FileError("a cell of it has no place");
    return {place.row - 1, place.column - 1};
}

/// What is wrong with a workbook that is whole. Its text has its own remedy.
struct UnusableWorkbook : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class WorkbookReader {
public:
    explicit WorkbookReader(std::string_view bytes) : archive_(bytes) {}

    std::vector<Worksheet> read() {
        const pugi::xml_document book = parse("xl/workbook.xml");
        const pugi::xml_document relations = parse("xl/_rels/workbook.xml.rels");
        std::map<std::string, std::string> paths;
        for (const pugi::xml_node relation : relations.document_element().children()) {
            const std::string target = relation.attribute("Target").value();
            const std::string path = target.starts_with('/') ? target.substr(1) : "xl/" + target;
            const std::string_view type = relation.attribute("Type").value();
            if (type.ends_with("/worksheet"))
                paths[relation.attribute("Id").value()] = path;
            else if (type.ends_with("/sharedStrings"))
                readStrings(path);
            else if (type.ends_with("/styles"))
                readStyles(path);
        }
        std::vector<Worksheet> sheets;
        for (const pugi::xml_node sheet : childrenNamed(childNamed(book.document_element(), "sheets"), "sheet")) {
            const auto path = paths.find(
                sheet.find_attribute([](pugi::xml_attribute one) { return withoutNamespace(one.name()) == "id"; })
                    .value());
            if (path != paths.end() && std::string_view(sheet.attribute("state").as_string("visible")) == "visible")
                sheets.push_back(readSheet(sheet.attribute("name").value(), path->second));
        }
        return sheets;
    }

private:
    pugi::xml_document parse(const std::string& path) {
        const std::optional<std::string> bytes = archive_.read(path, mostUnpackedBytes);
        if (!bytes)
            throw FileError(fmt::format("it has no {}", path));
        spend(bytes->size(), 0);
        if (std::ranges::count(*bytes, '<') > mostTagsInPart)
            throw UnusableWorkbook("a sheet of it has too many cells, those with only a colour included. Copy the "
                                   "table to a new workbook.");
        pugi::xml_document document;
        if (!document.load_buffer(bytes->data(), bytes->size(), pugi::parse_default | pugi::parse_ws_pcdata_single))
            throw FileError(fmt::format("its {} is damaged", path));
        return document;
    }

    void spend(size_t bytes, size_t cells) {
        bytes_ += bytes;
        cells_ += cells;
        if (bytes_ > mostUnpackedBytes || cells_ > mostSheetCells)
            throw UnusableWorkbook(
                "a workbook has at most 5 million cells, empty ones included, and unpacks to at most "
                "256 MB. Move the table to a workbook of its own.");
    }

    void readStrings(const std::string& path) {
        const pugi::xml_document strings = parse(path);
        for (const pugi::xml_node item : childrenNamed(strings.document_element(), "si"))
            strings_.push_back(textOfRuns(item));
    }

    void readStyles(const std::string& path) {
        const pugi::xml_document styles = parse(path);
        std::map<int, std::string> codes;
        for (const pugi::xml_node format : childNamed(styles.document_element(), "numFmts").children())
            codes[format.attribute("numFmtId").as_int()] = format.attribute("formatCode").value();
        for (const pugi::xml_node style : childrenNamed(childNamed(styles.document_element(), "cellXfs"), "xf")) {
            const int id = style.attribute("numFmtId").as_int();
            looks_.push_back(lookOfFormat(id, codes[id]));
        }
    }

    std::string textOfCell(pugi::xml_node cell, const Worksheet& sheet, CellPlace place) const {
        const std::string_view type = cell.attribute("t").value();
        const pugi::xml_node value = childNamed(cell, "v");
        if (type == "inlineStr")
            return textOfRuns(childNamed(cell, "is"));
        if (value.text().empty() && type != "str" && !childNamed(cell, "f").empty())
            throw UnusableWorkbook(
                fmt::format("cell {} of {} has a formula that was never worked out. Open the workbook "
                            "in a spreadsheet program, and save it.",
                            cellName(place.column, static_cast<int>(place.row) + 1), inQuotes(sheet.name)));
        if (value.text().empty())
            return {};
        if (type == "s" && value.text().as_ullong() >= strings_.size())
            throw FileError("the text of a cell is missing");
        if (type == "s")
            return strings_[value.text().as_ullong()];
        if (type == "b")
            return value.text().as_bool() ? "true" : "false";
        const size_t style = cell.attribute("s").as_ullong();
        if (const auto number = type.empty() || type == "n" ? parseNumber(value.text().get()) : std::nullopt)
            return textOfNumber(*number, style < looks_.size() ? looks_[style] : NumberLook::plain);
        return withoutEscapes(value.text().get());
    }

    void put(Grid& grid, CellPlace place, std::string text) {
        if (text.empty()) // Whole rows and columns often have a colour, and no text.
            return;
        if (place.row >= mostSheetRows || place.column >= mostSheetColumns)
            throw UnusableWorkbook("a sheet has at most 100,000 rows and 1,000 columns. Split it.");
        spend(text.size(), std::max(grid.size(), place.row + 1) - grid.size());
        grid.resize(std::max(grid.size(), place.row + 1));
        std::vector<std::string>& row = grid[place.row];
        spend(0, std::max<size_t>(std::max(row.size(), place.column + 1) - row.size(), 1));
        row.resize(std::max(row.size(), place.column + 1));
        row[place.column] = std::move(text);
    }

    /// Left empty, the lower cells of a condition would match anything.
    void fillMerged(Grid& grid, std::string_view range) {
        const CellPlace first = placeOfCell(range);
        const CellPlace last = placeOfCell(range.substr(range.find(':') + 1));
        if (first.row >= grid.size() || first.column >= grid[first.row].size() || grid[first.row][first.column].empty())
            return;
        for (size_t row = first.row + 1; row <= last.row && row < grid.size(); ++row)
            put(grid, {row, first.column}, grid[first.row][first.column]);
    }

    Worksheet readSheet(const std::string& name, const std::string& path) {
        const pugi::xml_document document = parse(path);
        Worksheet sheet{name};
        size_t rowNumber = 0;
        for (const pugi::xml_node row : childrenNamed(childNamed(document.document_element(), "sheetData"), "row")) {
            rowNumber = row.attribute("r").as_ullong(rowNumber + 1);
            CellPlace place{rowNumber - 1, 0};
            for (const pugi::xml_node cell : childrenNamed(row, "c")) {
                if (const pugi::xml_attribute given = cell.attribute("r"))
                    place = placeOfCell(given.value());
                put(sheet.cells, place, textOfCell(cell, sheet, place));
                ++place.column;
            }
        }
        for (const pugi::xml_node merged :
             childrenNamed(childNamed(document.document_element(), "mergeCells"), "mergeCell"))
            fillMerged(sheet.cells, merged.attribute("ref").value());
        return sheet;
    }

    ZipArchive archive_;
    std::vector<std::string> strings_;
    std::vector<NumberLook> looks_; ///< Of each style.
    size_t bytes_ = 0;
    size_t cells_ = 0;
};

} // namespace

std::vector<Worksheet> readWorkbook(std::string_view bytes) {
    try {
        return WorkbookReader(bytes).read();
    } catch (const FileError& cause) {
        throw FileError(fmt::format("this workbook cannot be read: {}. Save it again as .xlsx or CSV.", cause.what()));
    } catch (const UnusableWorkbook& cause) {
        throw FileError(cause.what());
    }
}

} // namespace stirrup
