// Excel's .xlsx, as far as cells of text and numbers go.
#pragma once

#include <string>
#include <vector>

namespace stirrup {

using Grid = std::vector<std::vector<std::string>>;

struct Worksheet {
    std::string name;
    /// As a CSV would have them: a formula gives its result. Cells that are merged down a column all have the value.
    Grid cells;
};

/// Those that are not hidden. Throws FileError, with the cause and the remedy.
std::vector<Worksheet> readWorkbook(std::string_view bytes);

/// A cell is a number if it reads back as the same text. Any other is text, and never a formula.
std::string writeWorkbook(const Worksheet& sheet);

} // namespace stirrup
