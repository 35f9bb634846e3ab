#include "core/project/project.h"

#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/gameplay/abilities/ability.h"
#include "core/gameplay/montage.h"
#include "core/project/broken_files.h"
#include "core/project/cross_checks.h"
#include "core/project/look_checks.h"
#include "core/tables/coverage.h"

#include <fmt/format.h>

#include <set>
#include <utility>

namespace stirrup {
namespace {

/// With more assets than this, advice would take a noticeable part of a frame.
constexpr size_t mostAssetsForQuickAdvice = 300;

bool isReadByAdviser(const Asset& asset) {
    return isInput(asset) || asset.file->path == projectFileName || asset.isOfType(Mount::typeName) ||
           asset.isOfType(Level::typeName) || asset.isOfType(ConditionTable::typeName) ||
           asset.isOfType(Character::typeName) || asset.isOfType(Ability::typeName) ||
           asset.isOfType(Montage::typeName);
}

/// Advice is mostly about what nothing uses, and a file that cannot be read may well use it.
bool isAdviceBlind(const Project& project) {
    return hasUnreadable(project,
                         {ProjectSettings::typeName, InputAction::typeName, MappingContext::typeName, Mount::typeName,
                          Level::typeName, ConditionTable::typeName, Character::typeName, Ability::typeName});
}

/// Whether a record's check only complains about a value that has already been refused, and so was not loaded.
bool followsFrom(const Diagnostic& check, std::span<const Diagnostic> earlier) {
    const std::string record = pointer::parent(check.pointer);
    return std::ranges::any_of(earlier, [&](const Diagnostic& cause) {
        return cause.severity == Severity::error &&
               (pointer::parent(cause.pointer) == record || pointer::contains(check.pointer, cause.pointer));
    });
}

} // namespace

bool isInput(const Asset& asset) {
    return asset.isOfType(InputAction::typeName) || asset.isOfType(MappingContext::typeName) ||
           asset.isOfType(Rebinds::typeName);
}

Project Project::open(const std::filesystem::path& root, const FileLoaders& loaders) {
    Project project;
    project.root_ = root;
    project.models_ = ModelCache(root, loaders.model);
    project.clips_ = ClipLibrary(root, loaders.figure, loaders.defersFigures);
    project.sounds_ = SoundFiles(root);
    FolderListing listing = listProjectFolder(root);
    project.folderDiagnostics_ = std::move(listing.diagnostics);
    for (std::string& path : listing.files)
        project.put(readAssetFile(root, std::move(path)));
    project.compile();
    return project;
}

Project Project::ofBundle(std::span<const AssetFilePtr> files, const std::shared_ptr<const Embedded>& embedded) {
    Project project;
    project.isBundle_ = true;
    project.models_ = ModelCache(embedded);
    project.clips_ = ClipLibrary(embedded);
    for (const AssetFilePtr& file : files)
        project.put(file);
    project.compile();
    return project;
}

void Project::put(const AssetFilePtr& file) {
    if (file->isForeign())
        return erase(file->path);
    Asset& asset = assets_[file->path];
    const bool keepsType = !file->type && hasErrors(file->diagnostics);
    if (!asset.file || (!keepsType && asset.type != file->type)) {
        asset = {};
        asset.name = file->name();
        asset.type = file->type;
        haveNamesChanged_ = true;
    } else if (asset.file->formerNames != file->formerNames) {
        haveNamesChanged_ = true;
    }
    asset.file = file;
    stale_.insert(file->path);
}

void Project::erase(const std::string& path) {
    if (auto gone = assets_.extract(path)) {
        erased_.push_back(std::move(gone.mapped()));
        stale_.erase(path);
        haveNamesChanged_ = true;
    }
}

/// A rename is an erase and a put. The new file inherits the old one's last good version.
void Project::followRenames() {
    for (const Asset& old : std::exchange(erased_, {}))
        for (auto& [path, asset] : assets_)
            if (!asset.lastGoodFile_ && asset.type == old.type &&
                (std::ranges::count(asset.file->formerNames, old.name) > 0 ||
                 std::ranges::count(old.file->formerNames, asset.name) > 0))
                asset.lastGoodFile_ = old.lastGoodFile_;
}

void Project::rebuildCatalog() {
    withDiagnostics_.clear();
    beingChecked_.clear();
    dependents_ = {};
    ++diagnosticsRevision_;
    std::vector<Catalog::Entry> entries;
    for (auto& [path, asset] : assets_) {
        stale_.insert(stale_.end(), path);
        if (asset.type || hasErrors(asset.file->diagnostics))
            entries.push_back(
                {asset.name, path, asset.type ? asset.type->name() : "",
                 (asset.lastGoodFile_ && !asset.file->type ? asset.lastGoodFile_ : asset.file)->formerNames});
    }
    catalog_ = Catalog(std::move(entries));
}

void Project::compileOwn(Asset& asset) const {
    const AssetFile& file = *asset.file;
    asset.canonical = file.type ? canonicalize(file.tree, *file.type->shape, catalog_) : CanonicalAsset{};
    Diagnostics& found = asset.ownDiagnostics_;
    found = file.diagnostics;
    found.insert(found.end(), asset.canonical.diagnostics.begin(), asset.canonical.diagnostics.end());

    Diagnostics checks;
    asset.latest_ = asset.type ? asset.type->load(asset.canonical.tree, catalog_, checks) : nullptr;
    if (asset.isOfType(Level::typeName))
        models_.modelsOf(*std::static_pointer_cast<const Level>(asset.latest_), file.path, checks);
    for (Diagnostic& check : checks)
        if (file.type && !followsFrom(check, asset.canonical.diagnostics))
            found.push_back(std::move(check));

    asset.linkDiagnostics_.clear();
    asset.isBeingChecked_ = false;
    if (const auto table = isBundle_ || hasErrors(found) ? nullptr : asset.latest<ConditionTable>()) {
        // Beyond a few hundred rows, even setting the search up takes too long.
        const Coverage coverage =
            table->rows.size() <= 300 ? measureCoverage(*table, quickWork) : Coverage{.isComplete = false};
        asset.isBeingChecked_ = !coverage.isComplete;
        if (coverage.isComplete)
            std::ranges::move(describeCoverage(*table, coverage), std::back_inserter(found));
    }
}

void Project::checkNameIsUnique(Asset& asset) const {
    for (const Catalog::Entry* other : catalog_.allNamed(asset.name)) {
        if (other->file != asset.file->path) {
            asset.ownDiagnostics_.push_back({Severity::error,
                                             "duplicate-name",
                                             {},
                                             {},
                                             1,
                                             fmt::format("{} has the same name, {}, so references to it are ambiguous. "
                                                         "Rename or delete one of them.",
                                                         other->file, inQuotes(asset.name))});
            break;
        }
    }
}

void Project::gatherDiagnostics(Asset& asset) {
    Diagnostics& all = asset.canonical.diagnostics;
    all = asset.ownDiagnostics_;
    all.insert(all.end(), asset.linkDiagnostics_.begin(), asset.linkDiagnostics_.end());
    all.insert(all.end(), asset.advice_.begin(), asset.advice_.end());
    for (Diagnostic& diagnostic : all) {
        diagnostic.file = asset.file->path;
        if (diagnostic.line == 0)
            diagnostic.line = pointer::lineOf(asset.canonical.tree, diagnostic.pointer);
    }
    std::ranges::stable_sort(all, {}, &Diagnostic::line);
}

void Project::chooseRunning(Asset& asset) const {
    if (asset.type && !stirrup::hasErrors(asset.ownDiagnostics_) && !stirrup::hasErrors(asset.linkDiagnostics_))
        asset.lastGoodFile_ = asset.file;
    if (!asset.lastGoodFile_ || asset.lastGoodFile_ == asset.file) {
        asset.running = asset.latest_;
    } else if (haveNamesChanged_) { // Its references hold indices, which have moved.
        Diagnostics ignored;
        const Json tree = canonicalize(asset.lastGoodFile_->tree, *asset.type->shape, catalog_).tree;
        asset.running = asset.type->load(tree, catalog_, ignored);
    }
}

/// After any change to an asset or to its diagnostics.
void Project::publish(Asset& asset) {
    const std::string& path = asset.file->path;
    gatherDiagnostics(asset);
    changes_.note(path);
    if (withDiagnostics_.erase(path) > 0 || !asset.canonical.diagnostics.empty())
        ++diagnosticsRevision_;
    if (!asset.canonical.diagnostics.empty())
        withDiagnostics_.insert(path);
    if (asset.isBeingChecked_)
        beingChecked_.insert(path);
    else
        beingChecked_.erase(path);
}

void Project::setAdviser(Adviser adviser) {
    adviser_ = adviser;
    advise();
}

void Project::advise() {
    isAdviceDue_ = false;
    std::map<std::string, Diagnostics> byPath;
    for (Diagnostic& found : adviser_ && !isAdviceBlind(*this) ? adviser_(*this) : Diagnostics())
        byPath[found.file].push_back(std::move(found));
    for (const std::string& path : withDiagnostics_)
        byPath.try_emplace(path);
    for (auto& [path, advice] : byPath) {
        if (const auto entry = assets_.find(path); entry != assets_.end() && entry->second.advice_ != advice) {
            entry->second.advice_ = std::move(advice);
            publish(entry->second);
        }
    }
}

void Project::compile() {
    followRenames();
    if (haveNamesChanged_)
        rebuildCatalog();
    std::vector<Asset*> editedInput;
    std::vector<Asset*> editedOthers;
    for (const std::string& path : std::exchange(stale_, {})) {
        Asset& asset = assets_.at(path);
        compileOwn(asset);
        if (asset.type)
            checkNameIsUnique(asset);
        isAdviceDue_ = isAdviceDue_ || isReadByAdviser(asset);
        (isInput(asset) ? editedInput : editedOthers).push_back(&asset);
        if (!isInput(asset)) {
            chooseRunning(asset);
            publish(asset);
        }
    }
    if (haveNamesChanged_ || !editedInput.empty())
        linkInput(editedInput);

    const Asset* settings = atPath(std::string(projectFileName));
    definitions_.settings = settings && settings->type ? settings->as<ProjectSettings>() : defaults_.settings;
    const AssetRef& character = definitions_.settings->character;
    definitions_.character = character.index >= 0 ? named(character.name)->as<Character>() : defaults_.character;
    linkGameplay(editedOthers);
    const auto oldStage = std::exchange(definitions_.stage, stageOf(definitions_.settings->level));
    if (!isBundle_) {
        for (const Asset* asset : editedInput)
            dependents_.set(asset->file->path, needsOf(*asset, catalog_));
        checkAcross(editedOthers, *oldStage);
    }
    if (adviser_ && (haveNamesChanged_ || (isAdviceDue_ && assets_.size() <= mostAssetsForQuickAdvice)))
        advise();
    if (std::exchange(haveNamesChanged_, false))
        changes_.noteEverything();
}

bool Project::refreshModels() {
    const bool haveMeshesChanged = models_.forgetChanged();
    const bool haveClipsChanged = clips_.forgetChanged();
    const bool haveSoundsChanged = sounds_.forgetChanged();
    if (haveMeshesChanged)
        ++loadedRevision_;
    if (haveClipsChanged)
        noteChangedFigures();
    for (auto& [path, asset] : assets_) {
        if (haveMeshesChanged && asset.isOfType(Level::typeName)) {
            stale_.insert(path);
            asset.stage_.reset();
        }
        if (haveSoundsChanged && canNameSounds(asset))
            stale_.insert(path);
    }
    return haveMeshesChanged || haveClipsChanged || haveSoundsChanged;
}

Project Project::withOnlyLoadedFiles() const {
    Project project;
    project.root_ = root_;
    project.isBundle_ = isBundle_;
    project.models_ = models_;
    project.clips_ = clips_;
    project.sounds_ = sounds_;
    project.loadedRevision_ = loadedRevision_;
    return project;
}

void Project::noteChangedFigures() {
    ++loadedRevision_;
    haveFiguresChanged_ = true;
    for (const auto& [path, asset] : assets_)
        if (asset.isOfType(Rider::typeName) || asset.isOfType(ClipFolder::typeName) || asset.isOfType(Mount::typeName))
            stale_.insert(path);
}

void Project::takeIn(const ClipLibrary::Awaited& awaited, ClipLibrary::File file) {
    clips_.put(awaited, std::move(file));
    if (!haveFiguresChanged_)
        noteChangedFigures();
}

void Project::readAwaited() {
    for (auto awaited = clips_.awaited(); !awaited.empty(); awaited = clips_.awaited()) {
        for (const ClipLibrary::Awaited& one : awaited)
            takeIn(one, one.read());
        compile();
    }
}

std::vector<std::filesystem::path> Project::modelFiles() const {
    std::vector<std::filesystem::path> files;
    models_.listFiles(files);
    clips_.listFiles(files);
    sounds_.listFiles(files);
    return files;
}

Diagnostics LongCheck::run(const std::atomic<bool>* stop) const {
    return describeCoverage(*table, measureCoverage(*table, fullWork, stop));
}

std::vector<LongCheck> Project::longChecks() const {
    std::vector<LongCheck> checks;
    checks.reserve(beingChecked_.size());
    for (const std::string& path : beingChecked_)
        checks.push_back({path, assets_.at(path).latest<ConditionTable>()});
    return checks;
}

bool Project::finish(const LongCheck& check, const Diagnostics& found) {
    const auto entry = assets_.find(check.path);
    if (entry == assets_.end() || entry->second.latest_ != check.table || !entry->second.isBeingChecked_)
        return false;
    Asset& asset = entry->second;
    asset.isBeingChecked_ = false;
    asset.ownDiagnostics_.insert(asset.ownDiagnostics_.end(), found.begin(), found.end());
    publish(asset);
    return true;
}

Asset Project::compileAlone(const AssetFilePtr& file) const {
    Asset asset;
    asset.file = file;
    asset.name = file->name();
    asset.type = file->type;
    compileOwn(asset);
    chooseRunning(asset);
    gatherDiagnostics(asset);
    if (asset.isReadable()) {
        asset.linkDiagnostics_ = checkAgainstOthers(asset, *this);
        gatherDiagnostics(asset);
    }
    return asset;
}

std::shared_ptr<const Stage> Project::stageOf(const AssetRef& level) const {
    const Asset* asset = level.name.empty() ? nullptr : named(level.name);
    if (!asset || !asset->isOfType(Level::typeName))
        return defaults_.stage;
    if (!asset->stage_ || asset->stage_->level != asset->running) {
        Diagnostics alreadyReported;
        const auto models = models_.modelsOf(*asset->as<Level>(), asset->file->path, alreadyReported);
        asset->stage_ = std::make_shared<Stage>(buildStage(*catalog_.find(level.name), asset->as<Level>(), models));
    }
    return asset->stage_;
}

Definitions Project::definitionsIn(const AssetRef& level) const {
    Definitions definitions = definitions_;
    if (!level.name.empty())
        definitions.stage = stageOf(level);
    return definitions;
}

const Asset* Project::atPath(const std::string& path) const {
    const auto found = assets_.find(path);
    return found != assets_.end() ? &found->second : nullptr;
}

const Asset* Project::named(std::string_view name) const {
    const Catalog::Entry* entry = catalog_.find(name);
    return entry ? atPath(entry->file) : nullptr;
}

Diagnostics Project::diagnostics() const {
    Diagnostics all = folderDiagnostics_;
    if (!atPath(std::string(projectFileName)))
        all.push_back({Severity::error,
                       "not-a-project",
                       std::string(projectFileName),
                       {},
                       0,
                       "the folder has no project.json, so it is not a project. Check the path, or make a project "
                       "with \"stirrup new\"."});
    for (const std::string& path : withDiagnostics_)
        std::ranges::copy(assets_.at(path).canonical.diagnostics, std::back_inserter(all));
    return all;
}

std::vector<const Asset*> Project::dependentsOf(const Asset& asset) const {
    std::vector<const Asset*> dependents;
    for (const std::string& path : dependents_.of(asset.name))
        dependents.push_back(&assets_.at(path));
    return dependents;
}

std::vector<const Asset*> Project::dependenciesOf(const Asset& asset) const {
    std::vector<const Asset*> found{&asset};
    std::set<const Asset*> seen{&asset, nullptr};
    for (size_t i = 0; i < found.size(); ++i)
        for (const Reference& reference : found[i]->canonical.references)
            if (const Asset* other = named(reference.name); seen.insert(other).second)
                found.push_back(other);
    return found;
}

} // namespace stirrup
