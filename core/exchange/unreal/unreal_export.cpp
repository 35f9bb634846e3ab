#include "core/exchange/unreal/unreal_export.h"

#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/exchange/unreal/character_export.h"
#include "core/exchange/unreal/condition_rows.h"
#include "core/exchange/unreal/engine_form.h"
#include "core/exchange/unreal/engine_takes.h"
#include <fmt/format.h>
#include <set>

namespace stirrup {

namespace {

/// Of the data file. The script refuses any other.
constexpr int dataFormat = 2;
/// The project's types are added to it.
constexpr std::string_view headerOpening = "StirrupRows.h.in";

Json entryFor(std::string_view name, const Placement& place) {
    return Json::Object{{"name", name},
                        {"path", place.path},
                        {"formerPaths", Json::Array(place.formerPaths.begin(), place.formerPaths.end())}};
}

std::string testVectorsFile(std::string_view structName) {
    return fmt::format("TestVectors/{}.csv", structName);
}

class Exporter {
public:
    explicit Exporter(const Project& project)
        : project_(project), shared_(sharedTablesOf(project)), places_(placeAssets(project, shared_, result_.report)) {}

    Export run() {
        for (const EmbeddedFile& file : unrealFiles())
            if (!file.path.starts_with("Takes/")) // In an export inside the project, they would become its assets.
                (file.path == headerOpening ? header_.code : result_.files[std::string(file.path)]) = file.bytes;
        header_.code += '\n';
        addSharedTables(false);
        for (const auto& [path, asset] : project_.assets())
            if (asset.type)
                add(asset);
        addSharedTables(true);

        header_.code.pop_back();
        if (!tables_.empty())
            result_.files["StirrupRows.h"] = std::move(header_.code);
        result_.files["stirrup_takes.json"] = writeJsonLine(takesForEngine(project_, places_)) + '\n';
        result_.files[std::string(unrealDataFileName)] = writeJson(Json::Object{{"format", dataFormat},
                                                                                {"classes", describeEngineClasses()},
                                                                                {"actions", actions_},
                                                                                {"contexts", contexts_},
                                                                                {"characters", characters_},
                                                                                {"tables", tables_}});
        std::ranges::stable_sort(result_.report, {}, &Diagnostic::file);
        for (const Diagnostic& line : result_.report)
            result_.files["report.txt"] += toText(line) + '\n';
        return std::move(result_);
    }

private:
    void note(const Asset& asset, Severity severity, std::string code, std::string message) {
        result_.report.push_back({severity, std::move(code), asset.file->path, {}, 0, std::move(message)});
    }

    void addSharedTables(bool thoseThatGiveWay) {
        for (const SharedTable& table : shared_)
            if (table.givesWay == thoseThatGiveWay)
                addTable(table.name, places_.sharedTables.at(table.name),
                         tableOfRecords(table.stem, table.shape, table.rows, places_, header_));
    }

    void add(const Asset& asset) {
        const std::string_view shared = sharedTableOf(asset.type->name());
        if (asset.isOfType("character"))
            if (Json entry = blueprintEntryOf(asset, project_, result_.report); !entry.isNull())
                characters_.push_back(std::move(entry));
        if (isOnlyAnOverride(asset, project_))
            note(asset, Severity::info, "exact",
                 "its mappings go into the context that has it as a profile's override.");
        else if (asset.isOfType("inputAction") || asset.isOfType("mappingContext"))
            addInput(asset);
        else if (asset.isOfType("conditionTable"))
            addConditionTable(asset);
        else if (!shared.empty())
            reportRows(asset, shared);
        else if (asset.isOfType("project"))
            note(asset, Severity::warning, "left-out",
                 "its bindings, starting contexts and other settings are left out. Bind the actions and add the "
                 "contexts in your game.");
        else if (asset.isOfType("take") && leftOutTypes_.insert(asset.type).second)
            note(asset, Severity::info, "playable",
                 "the script plays it in the editor with --record, as it does every other asset of the type take.");
        else if (leftOutTypes_.insert(asset.type).second)
            note(asset, Severity::warning, "left-out",
                 fmt::format("it is left out, as is every other asset of the type {}.", asset.type->name()));
    }

    void addInput(const Asset& asset) {
        const Placement& place = places_.assets.at(asset.name);
        const auto known = std::ssize(result_.report);
        Json entry = entryFor(asset.name, place);
        entry.set("id", exchangeIdOf(asset, project_));
        entry.set("importedFingerprint", asset.canonical.tree["engineFingerprint"].text());
        entry.set("form", engineFormOf(asset, project_, result_.report));
        (asset.isOfType("inputAction") ? actions_ : contexts_).push_back(std::move(entry));
        if (std::all_of(result_.report.begin() + known, result_.report.end(),
                        [](const Diagnostic& line) { return line.severity == Severity::info; }))
            note(asset, Severity::info, "exact", fmt::format("exact, as {}.", place.path));
    }

    void addTable(std::string_view name, const Placement& place, const DataTable& table) {
        // From the struct, whose name is plain and unique where an asset's need not be.
        const bool isJson = holdsFormula(table);
        const std::string file = fmt::format("Tables/{}.{}", table.structName, isJson ? "json" : "csv");
        result_.files[file] = isJson ? writeDataTableJson(table) : writeDataTableCsv(table);
        if (isJson)
            result_.report.push_back({Severity::info,
                                      "as-json",
                                      file,
                                      {},
                                      0,
                                      "it is JSON and not CSV, since a spreadsheet would take one of its texts for a "
                                      "formula. Unreal imports either."});
        Json entry = entryFor(name, place);
        entry.set("struct", table.structName);
        entry.set("file", file);
        tables_.push_back(std::move(entry));
    }

    void addConditionTable(const Asset& asset) {
        const auto rows = conditionRowsOf(asset, project_, places_, header_, result_.report);
        if (!rows)
            return;
        const Placement& place = places_.assets.at(asset.name);
        addTable(asset.name, place, rows->table);
        result_.files[testVectorsFile(rows->table.structName)] = writeDataTableCsv(rows->testVectors);
        note(asset, Severity::info, "exact",
             fmt::format("its rows are exact, as {}. Your game senses the conditions, and calls {}.", place.path,
                         rows->lookup));
        reportMissingReferences(asset);
    }

    void reportRows(const Asset& asset, std::string_view table) {
        note(asset, Severity::info, "exact",
             fmt::format("its values are in {}, as they are in Stirrup. Your game acts on them.", table));
        if (toEngineName(asset.name) != asset.name)
            note(asset, Severity::warning, "renamed",
                 fmt::format("a row cannot have its name, which becomes {}, with a number if that is taken.",
                             toEngineName(asset.name)));
        if (asset.isOfType("montage") && asset.canonical.tree["enginePath"].isNull())
            note(asset, Severity::warning, "approximated",
                 fmt::format("clips are not exported, and it has no enginePath, so rows point to {}. Make that "
                             "montage, or set its enginePath.",
                             places_.assets.at(asset.name).path));
        reportMissingReferences(asset);
    }

    void reportMissingReferences(const Asset& asset) {
        for (const Diagnostic& problem : asset.canonical.diagnostics)
            if (problem.code == "missing-asset" || problem.code == "wrong-asset-type")
                result_.report.push_back({Severity::warning, "left-out", asset.file->path, problem.pointer,
                                          problem.line, "a cell has no usable path, since " + problem.message});
    }

    const Project& project_;
    std::set<const AssetType*> leftOutTypes_;
    Export result_;
    std::vector<SharedTable> shared_;
    Placements places_;
    RowHeader header_;
    Json::Array actions_;
    Json::Array contexts_;
    Json::Array characters_;
    Json::Array tables_;
};

} // namespace

bool isExportedToUnreal(std::string_view type) {
    return type == "inputAction" || type == "mappingContext" || type == "conditionTable" ||
           !sharedTableOf(type).empty();
}

std::vector<std::string> tableFilesIn(std::string_view data) {
    const Json tree = parseJson(data).tree.value_or(Json());
    std::vector<std::string> files;
    for (const Json& table : tree["tables"].items())
        files.insert(files.end(), {table["file"].text(), testVectorsFile(table["struct"].text())});
    std::erase_if(files, [](const std::string& path) { return path.empty() || isOutsideProject({}, path); });
    return files;
}

Export exportToUnreal(const Project& project) {
    return Exporter(project).run();
}

} // namespace stirrup
