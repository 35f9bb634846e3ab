#include "core/exchange/unreal/unreal_export.h"

#include "core/assets/embedded_file.h"
#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/exchange/unreal/condition_rows.h"
#include "core/exchange/unreal/engine_form.h"
#include <fmt/format.h>
#include <set>

namespace stirrup {

std::span<const EmbeddedFile> unrealFiles();

namespace {

/// Of the data file. The script refuses any other.
constexpr int dataFormat = 1;
/// The project's types are added to it.
constexpr std::string_view headerOpening = "StirrupRows.h.in";

struct SharedTable {
    std::string_view type;
    std::string_view name;
};

constexpr auto sharedTables = std::to_array<SharedTable>({
    {"montage", "DT_MontageSections"},
    {"mount", "DT_Mounts"},
    {"airDrop", "DT_AirDrops"},
    {"weapon", "DT_Weapons"},
    {"character", "DT_Characters"},
});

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
        : project_(project), places_(placeAssets(project, namesIn(sharedTables, &SharedTable::name), result_.report)) {}

    Export run() {
        for (const EmbeddedFile& file : unrealFiles())
            (file.path == headerOpening ? header_.code : result_.files[std::string(file.path)]) = file.bytes;
        header_.code += '\n';
        for (const SharedTable& shared : sharedTables)
            if (const DataTable table = tableOfAssets(*findAssetType(shared.type), project_, places_, header_);
                !table.rows.empty())
                addTable(shared.name, places_.sharedTables.at(std::string(shared.name)), table);
        for (const auto& [path, asset] : project_.assets())
            if (asset.type)
                add(asset);

        header_.code.pop_back();
        result_.files["StirrupRows.h"] = std::move(header_.code);
        result_.files[std::string(unrealDataFileName)] = writeJson(Json::Object{{"format", dataFormat},
                                                                                {"classes", describeEngineClasses()},
                                                                                {"actions", actions_},
                                                                                {"contexts", contexts_},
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

    void add(const Asset& asset) {
        const auto shared = std::ranges::find(sharedTables, asset.type->name(), &SharedTable::type);
        if (asset.isOfType("inputAction") || asset.isOfType("mappingContext"))
            addInput(asset);
        else if (asset.isOfType("conditionTable"))
            addConditionTable(asset);
        else if (shared != sharedTables.end())
            reportRows(asset, shared->name);
        else if (asset.isOfType("project"))
            note(asset, Severity::warning, "left-out",
                 "its bindings, starting contexts and other settings are left out. Bind the actions and add the "
                 "contexts in your game.");
        else if (leftOutTypes_.insert(asset.type).second)
            note(asset, asset.isOfType("take") ? Severity::info : Severity::warning, "left-out",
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
             fmt::format("its values are exact, in {}. Your game acts on them.", table));
        if (toEngineName(asset.name) != asset.name)
            note(asset, Severity::warning, "renamed",
                 fmt::format("a row cannot have its name, which becomes {}, with a number if that is taken.",
                             toEngineName(asset.name)));
        if (asset.isOfType("montage") && asset.canonical.tree["enginePath"].isNull())
            note(asset, Severity::warning, "approximated",
                 fmt::format("clips are not exported, and it has no enginePath, so rows point to {}. Make that "
                             "montage, or set its enginePath.",
                             places_.assets.at(asset.name).path));
        reportWhatUnrealLacks(asset);
        reportMissingReferences(asset);
    }

    /// A character's values that no property of Unreal's stands for.
    void reportWhatUnrealLacks(const Asset& asset) {
        constexpr auto lacking = std::to_array<std::string_view>(
            {"fallGravityMultiplier", "releaseGravityMultiplier", "recenterRate", "coyoteTime", "jumpBufferTime"});
        const Json& tree = asset.canonical.tree;
        for (const std::string_view field : lacking) {
            const auto hasIt = [&](const Json::Member& member) {
                return member.name == field || member.value.find(field);
            };
            if (asset.isOfType("character") && std::ranges::any_of(tree.members(), hasIt))
                note(asset, Severity::warning, "not-in-unreal",
                     fmt::format("Unreal has nothing like its {}. The value is exported, for your own code.", field));
        }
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
    Placements places_;
    RowHeader header_;
    Json::Array actions_;
    Json::Array contexts_;
    Json::Array tables_;
};

} // namespace

bool isExportedToUnreal(std::string_view type) {
    return type == "inputAction" || type == "mappingContext" || type == "conditionTable" ||
           std::ranges::count(sharedTables, type, &SharedTable::type) > 0;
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
