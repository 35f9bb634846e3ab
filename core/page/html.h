// Pieces of a page. Each takes plain text, and gives HTML.
#pragma once

#include <string>
#include <vector>

namespace stirrup::html {

using Row = std::vector<std::string>;

std::string element(std::string_view tag, std::string_view text);

/// The first row is the header. Empty if there is no other.
std::string table(const std::vector<Row>& rows);

struct Part {
    std::string title;
    std::string body; ///< HTML. A part with none is left out.
};

/// One file that needs no other, and runs no script.
std::string page(std::string_view title, const std::vector<Part>& parts);

} // namespace stirrup::html
