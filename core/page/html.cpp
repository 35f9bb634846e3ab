#include "core/page/html.h"

#include <fmt/format.h>

namespace stirrup::html {

namespace {

constexpr std::string_view head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="Stirrup">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1.5rem; }
nav a { margin-right: 1.2rem; }
h2 { margin-top: 2.5rem; border-bottom: 2px solid #6cb2f0; }
h3 { margin: 1.6rem 0 0.4rem; }
p { margin: 0.4rem 0; white-space: pre-line; }
div { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.25rem 0.7rem; text-align: left; vertical-align: top; border-bottom: 1px solid #8884; }
th { background: #8882; }
</style>
)";

} // namespace

std::string element(std::string_view tag, std::string_view text) {
    std::string escaped;
    for (const char character : text) {
        switch (character) {
        case '&': escaped += "&amp;"; break;
        case '<': escaped += "&lt;"; break;
        case '>': escaped += "&gt;"; break;
        default: escaped += character;
        }
    }
    return fmt::format("<{0}>{1}</{0}>", tag, escaped);
}

std::string table(const std::vector<Row>& rows) {
    if (rows.size() < 2)
        return {};
    std::string text = "<div><table>\n";
    for (const Row& row : rows) {
        text += "<tr>";
        for (const std::string& cell : row)
            text += element(&row == rows.data() ? "th" : "td", cell);
        text += "</tr>\n";
    }
    return text + "</table></div>\n";
}

std::string page(std::string_view title, const std::vector<Part>& parts) {
    std::string links;
    std::string body;
    for (size_t index = 0; index < parts.size(); ++index) {
        if (parts[index].body.empty())
            continue;
        links += fmt::format("<a href=\"#part{}\">{}</a>\n", index, element("span", parts[index].title));
        body += fmt::format("<section id=\"part{}\">\n{}\n{}</section>\n", index, element("h2", parts[index].title),
                            parts[index].body);
    }
    return fmt::format("{}{}\n{}\n<nav>\n{}</nav>\n{}</html>\n", head, element("title", title), element("h1", title),
                       links, body);
}

} // namespace stirrup::html
