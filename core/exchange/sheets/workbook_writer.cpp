#include "core/assets/names.h"
#include "core/exchange/sheets/sheet.h"
#include "core/exchange/sheets/workbook.h"
#include "core/exchange/sheets/zip_archive.h"

#include <algorithm>
#include <fmt/format.h>
#include <pugixml.hpp>
#include <sstream>

namespace stirrup {

namespace {

constexpr const char* sheetSchema = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
constexpr const char* relationSchema = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

constexpr const char* contentTypes = R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Override PartName="/xl/workbook.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml"/>
</Types>)";

/// The second style is Excel's Text, with which a cell stays text when it is edited.
constexpr const char* styleSheet = R"(<styleSheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="2"><xf xfId="0"/><xf numFmtId="49" xfId="0" applyNumberFormat="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>)";

/// Each is a type, which is also its id, and a file.
std::string relationsTo(std::initializer_list<std::pair<const char*, const char*>> parts) {
    std::string text = R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)";
    for (const auto& [type, file] : parts)
        text += fmt::format(R"(<Relationship Id="{1}" Type="{0}/{1}" Target="{2}"/>)", relationSchema, type, file);
    return text + "</Relationships>";
}

std::string bytesOfXml(const pugi::xml_document& document) {
    std::ostringstream stream;
    document.save(stream, "", pugi::format_raw, pugi::encoding_utf8);
    return stream.str();
}

/// XML cannot hold most control characters.
std::string withEscapes(std::string_view text) {
    std::string escaped;
    for (; !text.empty(); text.remove_prefix(1)) {
        const auto code = static_cast<unsigned char>(text.front());
        const bool looksLikeEscape = text.starts_with("_x") && text.size() >= 7 && text[6] == '_';
        if ((code < ' ' && code != '\n' && code != '\t') || looksLikeEscape)
            escaped += fmt::format("_x{:04X}_", code);
        else
            escaped += text.front();
    }
    return escaped;
}

void addCell(pugi::xml_node row, const std::string& name, const std::string& text) {
    pugi::xml_node cell = row.append_child("c");
    cell.append_attribute("r") = name.c_str();
    if (const auto number = parseNumber(text); number && fmt::format("{:.15g}", *number) == text) {
        cell.append_child("v").text() = text.c_str();
        return;
    }
    cell.append_attribute("s") = 1;
    cell.append_attribute("t") = "inlineStr";
    pugi::xml_node value = cell.append_child("is").append_child("t");
    value.append_attribute("xml:space") = "preserve";
    value.text() = withEscapes(text).c_str();
}

void fitColumns(pugi::xml_node sheet, const Grid& cells) {
    std::vector<size_t> widths(1);
    for (const std::vector<std::string>& row : cells) {
        widths.resize(std::max(widths.size(), row.size()));
        for (size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    pugi::xml_node columns = sheet.append_child("cols");
    for (size_t index = 0; index < widths.size(); ++index) {
        pugi::xml_node column = columns.append_child("col");
        column.append_attribute("min") = index + 1;
        column.append_attribute("max") = index + 1;
        column.append_attribute("width") = std::clamp<size_t>(widths[index] + 2, 9, 32);
        column.append_attribute("customWidth") = 1;
    }
}

std::string writeWorksheet(const Grid& cells) {
    pugi::xml_document document;
    pugi::xml_node sheet = document.append_child("worksheet");
    sheet.append_attribute("xmlns") = sheetSchema;
    fitColumns(sheet, cells);
    pugi::xml_node data = sheet.append_child("sheetData");
    for (int number = 1; const std::vector<std::string>& texts : cells) {
        pugi::xml_node row = data.append_child("row");
        row.append_attribute("r") = number;
        for (size_t column = 0; column < texts.size(); ++column)
            if (!texts[column].empty())
                addCell(row, cellName(column, number), texts[column]);
        ++number;
    }
    return bytesOfXml(document);
}

std::string writeListOfSheets(const std::string& name) {
    // Excel refuses a workbook with a longer name in it, or with one of these.
    const bool isAllowed = !name.empty() && name.size() <= 31 && name.find_first_of("[]:*?/\\'") == std::string::npos;
    pugi::xml_document document;
    pugi::xml_node book = document.append_child("workbook");
    book.append_attribute("xmlns") = sheetSchema;
    book.append_attribute("xmlns:r") = relationSchema;
    pugi::xml_node sheet = book.append_child("sheets").append_child("sheet");
    sheet.append_attribute("name") = isAllowed ? name.c_str() : "Table";
    sheet.append_attribute("sheetId") = 1;
    sheet.append_attribute("r:id") = "worksheet";
    return bytesOfXml(document);
}

} // namespace

std::string writeWorkbook(const Worksheet& sheet) {
    return writeZip({{"[Content_Types].xml", contentTypes},
                     {"_rels/.rels", relationsTo({{"officeDocument", "xl/workbook.xml"}})},
                     {"xl/workbook.xml", writeListOfSheets(sheet.name)},
                     {"xl/_rels/workbook.xml.rels",
                      relationsTo({{"worksheet", "worksheets/sheet1.xml"}, {"styles", "styles.xml"}})},
                     {"xl/styles.xml", styleSheet},
                     {"xl/worksheets/sheet1.xml", writeWorksheet(sheet.cells)}});
}

} // namespace stirrup
