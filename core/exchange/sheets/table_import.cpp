#include "core/exchange/sheets/table_import.h"

#include "core/assets/files.h"
#include "core/assets/json_writer.h"
#include "core/assets/openable.h"
#include <algorithm>

namespace stirrup {

SheetTable importTable(std::string_view bytes, const Project& project, const std::string& path) {
    const Asset* existing = project.atPath(path);
    const Json before = existing && existing->isReadable() ? existing->canonical.tree : Json();
    SheetTable table = bytes.starts_with("PK\x03\x04") ? readTableWorkbook(bytes, before, toUtf8(toPath(path).stem()))
                                                       : readTableSheet(bytes, before);
    if (table.tree.isNull())
        return table;
    respellSections(table.tree, project);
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
    if (table.tree.isNull())
        return table;
    if (const auto why = whyUnopenable(writeJson(table.tree)))
        return {{}, {{Severity::error, "too-large", {}, {}, 0, "its table could not be opened again: " + *why}}};
    return table;
}

void respellSections(Json& table, const Project& project) {
    const Rules& rules = *project.definitions().rules;
    const auto respell = [&](Json& row) {
        const Asset* montage = row["section"].text().empty() ? nullptr : project.named(row["montage"].text());
        if (const Section* section =
                montage ? rules.find({.index = findByName(rules.montages, montage->name)}, row["section"].text())
                              .in(rules.montages)
                        : nullptr)
            row.set("section", section->name());
    };
    for (Json::Member& member : table.editMembers()) {
        if (member.name == "fallback")
            respell(member.value);
        else if (member.name == "rows" && member.value.isArray())
            std::ranges::for_each(member.value.editItems(), respell);
    }
}

} // namespace stirrup
