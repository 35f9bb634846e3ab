#include "app/cli/input_import.h"

#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/exchange/unreal/enhanced_input.h"
#include "core/exchange/unreal/legacy_input.h"
#include <algorithm>
#include <fmt/format.h>
#include <ostream>

namespace stirrup {

namespace {

/// Where an imported asset goes. Nothing, with the reason in the report, if it may not.
std::optional<std::string> placeFor(const ImportedInput::Item& asset, const Project& project, bool replaces,
                                    Diagnostics& report) {
    const Asset* existing = project.named(asset.name);
    existing = existing && sameName(existing->name, asset.name) ? existing : nullptr;
    const std::string path = existing ? existing->file->path : fmt::format("input/{}.json", asset.name);
    const bool isSameType = existing && existing->isOfType(asset.tree["type"].text());
    if (asset.isStandIn && !existing)
        report.push_back({Severity::warning,
                          "stand-in",
                          asset.source,
                          {},
                          0,
                          fmt::format("it uses {}, which is not among the files, so a plain action stands in. Import "
                                      "that one too, with --replace.",
                                      inQuotes(asset.name))});
    if (!stampOf(project.root() / toPath(path)) || (isSameType && replaces && !asset.isStandIn))
        return path;
    if (!isSameType || !asset.isStandIn)
        report.push_back(
            {Severity::error,
             "already-there",
             asset.source,
             {},
             0,
             fmt::format("{} is already there, and is left as it is. {}", path,
                         isSameType ? "Add --replace to replace it." : "It is of another type: rename it.")});
    return std::nullopt;
}

/// The project's settings with these contexts active and these actions bound, where they are not yet.
Json settingsPlaying(const ImportedInput& input, Json settings, const Console& console, bool isApplied) {
    const auto addOnce = [&](std::string_view list, std::string_view key, const Json& before, const Json& item) {
        const bool isNew = std::ranges::none_of(
            before[list].items(), [&](const Json& other) { return sameName(other[key].text(), item[key].text()); });
        if (isNew)
            pointer::make(settings, pointer::child("", list)).editItems().push_back(item);
        return isNew;
    };
    const Json before = settings;
    for (const ImportedInput::Item& asset : input.assets)
        if (asset.tree["type"].text() == MappingContext::typeName)
            addOnce("contexts", "context", before, Json::Object{{"context", asset.name}});
    for (const Json& binding : proposeBindings(input))
        if (addOnce("bindings", "action", before, binding))
            console.messages << fmt::format("{} {}, {}: {}\n", isApplied ? "Bound" : "--bind would bind",
                                            binding["action"].text(), binding["event"].text(),
                                            binding["command"].text());
    return settings;
}

} // namespace

ImportedInput readUnrealInput(const std::vector<std::filesystem::path>& packages, const std::filesystem::path& ini,
                              const Console& console) {
    ImportedInput input = importEnhancedInput(packages, [&](size_t done) {
        if (done % 2000 == 0)
            console.messages << fmt::format("Read {} of {} packages.", done, packages.size()) << std::endl;
    });
    if (!input.assets.empty() || ini.empty())
        return input;
    ImportedInput legacy = importLegacyInput(readFile(ini, mostBytesInFile), toUtf8(ini));
    legacy.report.insert(legacy.report.end(), input.report.begin(), input.report.end());
    return legacy;
}

ExitCode writeImportedInput(ImportedInput input, Project& project, const ImportOptions& options,
                            const Console& console) {
    std::map<std::string, AssetFilePtr> replaced; // By path. Null for a new file.
    std::vector<AssetFilePtr> files;
    const auto add = [&](const std::string& path, const Json& tree) {
        replaced[path] = project.atPath(path) ? project.atPath(path)->file : nullptr;
        files.push_back(assetFileFromTree(path, tree));
    };
    for (const ImportedInput::Item& asset : input.assets)
        if (const auto path = placeFor(asset, project, options.replaces, input.report))
            add(*path, asset.tree);
    const size_t imported = files.size();
    const Asset* settings = project.atPath(std::string(projectFileName));
    if (!input.assets.empty() && (!settings || settings->isReadable())) {
        const bool isApplied = !settings || options.binds;
        const Json playing = settingsPlaying(
            input, settings ? settings->canonical.tree : Json::Object{{"type", "project"}}, console, isApplied);
        if (isApplied)
            add(std::string(projectFileName), playing);
    }
    for (const AssetFilePtr& file : files)
        project.put(file);
    project.compile();

    for (const auto& [path, old] : replaced) {
        const Asset& asset = *project.atPath(path);
        saveAssetFile(project.root(), path, writeJson(asset.canonical.tree), old.get());
        console.results << path << '\n';
        for (const Diagnostic& problem : asset.canonical.diagnostics)
            if (problem.code != "unknown-type") // A custom class, which the report has already.
                input.report.push_back(problem);
    }
    for (const Diagnostic& diagnostic : input.report)
        console.messages << toText(diagnostic) << '\n';
    const auto count = [&](Severity severity) {
        return std::ranges::count(input.report, severity, &Diagnostic::severity);
    };
    console.messages << fmt::format("Assets imported: {}. Approximated or left out: {}. Errors: {}.{}\n", imported,
                                    count(Severity::warning), count(Severity::error),
                                    input.assets.empty() ? " No input action or mapping context was found."
                                                         : " All else is exact.");
    return hasErrors(input.report) || input.assets.empty() ? ExitCode::badContent : ExitCode::fine;
}

} // namespace stirrup
