#include "core/project/bundle.h"

#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/gameplay/montage.h"
#include "core/project/shipped_tree.h"
#include "core/project/take.h"

#include <climits>
#include <fmt/format.h>
#include <xxhash.h>

namespace stirrup {

namespace {

constexpr int bundleVersion = 1;
constexpr JsonLimits bundleLimits{size_t{4095} << 20, LLONG_MAX, mostNesting + 3};

/// Of the values, and not of the text, whose line ends a version control tool may change.
XXH64_hash_t hashOf(const Json& value, XXH64_hash_t hash) {
    const auto add = [&](std::string_view bytes) { hash = XXH64(bytes.data(), bytes.size(), hash); };
    add(value.isText() ? value.text() : value.isArray() ? "[" : value.isObject() ? "{" : writeJsonLine(value));
    for (const Json& item : value.items())
        hash = hashOf(item, hash);
    XXH64_hash_t members = 0; // In any order.
    for (const Json::Member& member : value.members())
        members += hashOf(member.value, XXH64(member.name.data(), member.name.size(), 0));
    hash += members;
    return hash;
}

std::string checksumOf(const Json& bundle) {
    return fmt::format("{:016x}", hashOf(bundle["embedded"], hashOf(bundle["assets"], 0)));
}

Embedded gatherEmbedded(const Project& project) {
    Embedded embedded;
    const auto addClip = [&](std::string_view name) {
        if (auto clip = project.clips().find(name).clip; clip != ClipLibrary().find(name).clip)
            embedded.clips[foldName(name)] = std::move(clip);
    };
    for (const Choice& motion : choicesOf(Motion{}))
        addClip(motion.name);
    for (const auto& [path, asset] : project.assets()) {
        if (asset.isOfType(Level::typeName)) {
            const auto stage = project.definitionsIn({asset.name}).stage;
            for (int object = 0; object < std::ssize(stage->placed); ++object)
                if (stage->placed[object].model)
                    embedded.models[{path, object}] = stage->placed[object].model;
        } else if (const auto montage = asset.as<Montage>()) {
            for (const MontageSection& section : montage->sections)
                addClip(section.standIn.empty() || project.clips().has(section.clip) ? section.clip : section.standIn);
        } else if (const auto space = asset.as<BlendSpace>()) {
            std::ranges::for_each(space->samples, addClip, &BlendSample::clip);
        } else if (const auto rider = asset.as<Rider>()) {
            embedded.offers[path] = project.clips().offerFor(path);
            const ClipPlan plan = planClips(*rider, embedded.offers[path]);
            std::ranges::for_each(plan.motions, addClip);
            for (const auto* samples : {&plan.standing, &plan.crouching})
                std::ranges::for_each(*samples, addClip, &BlendSample::clip);
            if (auto figure = project.clips().figureOf(*rider, path))
                embedded.figures[path] = std::move(figure);
        }
    }
    return embedded;
}

Project readParsed(Json& bundle) {
    if (bundle["checksum"].isText() && bundle["checksum"].text() != checksumOf(bundle))
        throw FileError("its content does not match its checksum.");
    if (bundle["assets"].items().size() > mostAssets)
        throw FileError("it holds more than 100,000 assets.");
    std::vector<AssetFilePtr> files;
    for (Json& entry : pointer::make(bundle, "/assets").editItems()) {
        const std::string path = entry["path"].text();
        if (!files.emplace_back(assetFileFromTree(path, std::move(pointer::make(entry, "/asset"))))->type)
            throw FileError(fmt::format("{} is no asset that this release knows.", inQuotes(path)));
    }
    Project project = Project::ofBundle(files, std::make_shared<Embedded>(readEmbedded(bundle["embedded"])));
    for (const Diagnostic& diagnostic : project.diagnostics())
        if (diagnostic.severity == Severity::error)
            throw FileError(fmt::format("in {}, {}", diagnostic.file, diagnostic.message));
    return project;
}

} // namespace

std::string writeBundle(const Project& project) {
    Json::Array assets;
    for (const auto& [path, asset] : project.assets()) {
        if (!asset.isReadable() || asset.isOfType(Take::typeName))
            continue;
        assets.emplace_back(
            Json::Object{{"path", path}, {"asset", shippedTree(asset.canonical.tree, *asset.type->shape)}});
    }
    Json bundle = Json::Object{{"type", "bundle"}, {"version", bundleVersion}, {"checksum", ""}};
    bundle.set("assets", std::move(assets));
    bundle.set("embedded", writeEmbedded(gatherEmbedded(project)));
    bundle.set("checksum", checksumOf(bundle));
    return writeJson(bundle);
}

Project readBundle(std::string_view bytes) {
    ParsedJson parsed = parseJson(bytes, bundleLimits);
    for (const Diagnostic& problem : parsed.diagnostics)
        if (problem.severity == Severity::error)
            throw FileError(fmt::format("the bundle cannot be read at line {}: {} If in doubt, export it again.",
                                        problem.line, problem.message));
    Json bundle = std::move(parsed.tree).value_or(Json());
    if (bundle["type"].text() != "bundle")
        throw FileError(fmt::format("this is not a bundle. Give the {} that \"stirrup export --to runtime\" writes.",
                                    bundleFileName));
    if (const double version = asNumber(bundle["version"]).value_or(1); version > bundleVersion)
        throw FileError(
            fmt::format("the bundle has version {}, but this release reads up to version {}. Update Stirrup's library.",
                        writeNumber(version), bundleVersion));
    try {
        return readParsed(bundle);
    } catch (const FileError& cause) {
        throw FileError(fmt::format("the bundle is damaged: {} Export it again.", cause.what()));
    }
}

Project openBundle(const std::filesystem::path& file) {
    std::error_code ignored;
    return readBundle(readFile(is_directory(file, ignored) ? file / bundleFileName : file, bundleLimits.bytes));
}

} // namespace stirrup
