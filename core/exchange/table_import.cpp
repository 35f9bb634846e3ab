#include "core/exchange/table_import.h"

namespace stirrup {

SheetTable importTable(std::string_view bytes, const Project& project, const std::string& path) {
    const Asset* existing = project.atPath(path);
    SheetTable table = readTableSheet(bytes, existing && existing->isReadable() ? existing->canonical.tree : Json());
    if (table.tree.isNull())
        return table;
    const Asset compiled = project.compileAlone(assetFileFromTree(path, std::move(table.tree)));
    table.tree = compiled.canonical.tree;
    // An action that is missing can be made afterward.
    for (Diagnostic problem : compiled.canonical.diagnostics) {
        if (problem.severity == Severity::error && problem.code != "missing-asset") {
            problem.file.clear();
            table.diagnostics.push_back(std::move(problem));
            table.tree = {};
        }
    }
    return table;
}

} // namespace stirrup
