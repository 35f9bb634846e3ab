#include "core/project/clip_library.h"

#include "core/animation/built_in.h"

#include <fmt/format.h>

namespace stirrup {

namespace fs = std::filesystem;

namespace {

std::vector<fs::path> clipFilesIn(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const std::string extension = foldName(toUtf8(entry->path().extension()));
        if (!toUtf8(entry->path().filename()).starts_with('.') &&
            (extension == ".fbx" || extension == ".glb" || extension == ".gltf"))
            files.push_back(entry->path());
    }
    std::ranges::sort(files);
    return files;
}

FigureFile loadWith(FigureLoader loader, const fs::path& file, const FigureSettings& settings) {
    if (!loader)
        throw FileError("this program cannot read mesh files.");
    return loader(file, settings);
}

bool namesFile(std::string_view given, const fs::path& file) {
    return sameName(given, toUtf8(file.filename())) || sameName(given, toUtf8(file.stem()));
}

FigureSettings settingsFor(const ClipFolder& folder, const fs::path& file) {
    FigureSettings settings{.bones = folder.bones};
    for (BoneName& bone : settings.bones)
        bone.mayBeAbsent = true;
    for (const FileBones& own : folder.files)
        if (namesFile(own.file, file))
            settings.bones.insert(settings.bones.end(), own.bones.begin(), own.bones.end());
    return settings;
}

} // namespace

std::string figureProblemOf(const ClipLibrary::File& file) {
    if (!file.content)
        return file.problem;
    return file.content->problem.empty() ? file.content->skinProblem : file.content->problem;
}

ClipLibrary::ClipLibrary(fs::path root, FigureLoader loader, bool defers) : root_(std::move(root)), loader_(loader) {
    files_.defers = defers;
}

void ClipLibrary::clearSources() {
    files_.forgetUnused();
    sources_.clear();
    listings_.clear();
}

void ClipLibrary::addFolder(const ClipFolder& folder, const std::string& assetPath, Checker checker) {
    if (trim(folder.folder).empty())
        return checker.warning("folder", "bad-folder", "it names no folder, and so has no clips. Choose one.");
    const fs::path beside = (root_ / toPath(assetPath)).parent_path() / givenPath(folder.folder);
    listings_[beside] = clipFilesIn(beside);
    std::error_code ignored;
    const fs::path place = is_directory(beside, ignored) ? beside : root_ / givenPath(folder.folder);
    const std::vector<fs::path>& files = listings_[place] = clipFilesIn(place);
    if (!is_directory(place, ignored))
        checker.warning("folder", "bad-folder",
                        fmt::format("there is no folder {}, beside this asset or in the project's folder. Check its "
                                    "name, and its letter case.",
                                    inQuotes(folder.folder)));
    else if (files.empty())
        checker.warning(
            "folder", "bad-folder",
            fmt::format("{} holds no glTF, GLB or FBX file. Copy your clips into it.", inQuotes(folder.folder)));
    else if (isOutsideProject(assetPath, folder.folder))
        checker.warning(
            "folder", "mesh-outside",
            fmt::format("{} is outside the project, so others will not have it. Copy it in.", inQuotes(folder.folder)));

    for (size_t index = 0; index < folder.files.size(); ++index)
        if (const std::string& given = folder.files[index].file;
            std::ranges::none_of(files, [&](const fs::path& file) { return namesFile(given, file); }))
            checker.warning(fmt::format("files/{}/file", index), "bad-folder",
                            fmt::format("the folder has no file named {}. Choose one of its files.", inQuotes(given)));

    for (const fs::path& file : files) {
        const std::string name(trim(toUtf8(file.stem())));
        if (const int other = indexOfName(sources_, name, &Source::name); other < 0)
            sources_.push_back({name, toUtf8(file), settingsFor(folder, file), assetPath});
        else if (toPath(sources_[other].file) != file)
            checker.warning("folder", "duplicate-clip",
                            fmt::format("{} is left out, since {} has the same name. Rename one of them.",
                                        toUtf8(file.filename()), shownPathOf(sources_[other])));
    }
}

void ClipLibrary::addRider(const Rider& rider, const std::string& name, const std::string& assetPath) {
    if (trim(rider.file).empty())
        return;
    // Its file's name stands for it, unless another has taken that.
    std::string prefix(trim(toUtf8(givenPath(rider.file).stem())));
    for (std::string next = name; indexOfName(sources_, prefix, &Source::name) >= 0; next += "_Rider")
        prefix = next;
    fileOf(sources_.emplace_back(Source{prefix, rider.file, {.bones = rider.bones}, assetPath, name}));
}

bool ClipLibrary::hasRider(const Rider& rider, const std::string& assetPath) const {
    const auto source = std::ranges::find(sources_, assetPath, &Source::assetPath);
    if (source == sources_.end())
        return embedded_ || trim(rider.file).empty();
    return source->file == rider.file && source->settings.bones == rider.bones;
}

std::string ClipLibrary::shownPathOf(const Source& source) const {
    return source.riderName.empty() ? toUtf8(toPath(source.file).lexically_relative(root_)) : source.file;
}

const ClipLibrary::File& ClipLibrary::fileAt(const std::string& given, const std::string& assetPath,
                                             const FigureSettings& settings) {
    return files_.find(root_, assetPath, given, settings,
                       [&](const fs::path& file) { return loadWith(loader_, file, settings); });
}

const ClipLibrary::File& ClipLibrary::fileOf(Source& source) {
    const auto load = [&](const fs::path& path) { return loadWith(loader_, path, source.settings); };
    const File& file = source.riderName.empty() ? files_.get(toPath(source.file), source.settings, load)
                                                : fileAt(source.file, source.assetPath, source.settings);
    if (source.takes.empty() && file.content)
        for (const NamedClip& named : file.content->clips)
            source.takes.push_back(named.name);
    return file;
}

const ClipLibrary::File& ClipLibrary::fileOf(const Rider& rider, const std::string& assetPath) {
    return fileAt(rider.file, assetPath, {.bones = rider.bones});
}

std::shared_ptr<const Figure> ClipLibrary::figureOf(const Rider& rider, const std::string& assetPath) {
    if (embedded_)
        return embedded_->figures.contains(assetPath) ? embedded_->figures.at(assetPath) : nullptr;
    const auto file = trim(rider.file).empty() ? nullptr : fileOf(rider, assetPath).content;
    return file ? file->figure : nullptr;
}

std::vector<std::string> ClipLibrary::filesOf(const std::string& folderAssetPath) const {
    std::vector<std::string> names;
    for (const Source& source : sources_)
        if (source.assetPath == folderAssetPath)
            names.push_back(toUtf8(toPath(source.file).filename()));
    return names;
}

const ClipLibrary::File* ClipLibrary::fileOf(const std::string& folderAssetPath, std::string_view name) {
    for (Source& source : sources_)
        if (source.assetPath == folderAssetPath && (name.empty() || namesFile(name, toPath(source.file))))
            return &fileOf(source);
    return nullptr;
}

ClipOffer ClipLibrary::offerFor(const std::string& riderPath) {
    if (embedded_)
        return embedded_->offers.contains(riderPath) ? embedded_->offers.at(riderPath) : ClipOffer{};
    ClipOffer offer;
    const auto own = std::ranges::find(sources_, riderPath, &Source::assetPath);
    const auto file = own != sources_.end() ? fileOf(*own).content : nullptr;
    if (!file || !file->figure)
        return offer;
    offer.prefix = own->name + '/';
    for (const NamedClip& named : file->clips)
        if (named.clip)
            offer.takes.push_back(named.name);
    for (const Source& source : sources_)
        if (source.riderName.empty() && (indexOfName(choicesOf(Motion{}), source.name, &Choice::name) >= 0 ||
                                         indexOfName(offer.takes, source.name) >= 0))
            offer.replaced.push_back(source.name);
    return offer;
}

ClipLibrary::Found ClipLibrary::findIn(Source& source, std::optional<std::string_view> take) {
    const File& file = fileOf(source);
    if (file.isAwaited)
        return {};
    const std::string name = toUtf8(toPath(source.file).filename());
    std::string problem = file.content ? file.content->problem : file.problem;
    if (problem.empty() && file.content->clips.empty())
        problem = "it has no animation. Check what was selected for the export.";
    if (!problem.empty())
        return {nullptr, fmt::format("{} cannot be used: {}", name, problem)};
    const int found = take ? indexOfName(source.takes, *take) : 0;
    if (found < 0)
        return {nullptr, fmt::format("{} has no animation named {}.{}", name, inQuotes(*take),
                                     suggestOrList(*take, namesIn(source.takes)))};
    const NamedClip& named = file.content->clips[found];
    return {named.clip,
            named.clip ? "" : fmt::format("{} in {} cannot be used: {}", inQuotes(named.name), name, named.problem)};
}

ClipLibrary::Found ClipLibrary::find(std::string_view name) {
    if (embedded_ && embedded_->clips.contains(foldName(name)))
        return {embedded_->clips.at(foldName(name))};
    const size_t slash = name.find('/');
    int source = indexOfName(sources_, name.substr(0, slash), &Source::name);
    if (source < 0 && slash != std::string_view::npos && slash > 0)
        source = indexOfName(sources_, name.substr(0, slash), &Source::riderName);
    if (source >= 0 && slash != std::string_view::npos)
        return findIn(sources_[source], name.substr(slash + 1));
    if (source >= 0 && sources_[source].riderName.empty())
        return findIn(sources_[source], std::nullopt);
    const auto& builtIn = builtInRider().clips;
    if (const auto exact = builtIn.find(std::string(name)); exact != builtIn.end())
        return {exact->second};
    for (const auto& [known, clip] : builtIn)
        if (sameName(known, name))
            return {clip};
    const std::vector<Listed> all = list();
    const auto own = std::ranges::find_if(
        all, [&](const Listed& one) { return sameName(one.name.substr(one.name.find('/') + 1), name); });
    return {nullptr, fmt::format("there is no clip named {}.{}", inQuotes(name),
                                 own != all.end() ? fmt::format(" Did you mean {}?", inQuotes(own->name))
                                                  : suggestOrList(name, namesIn(all, &Listed::name)))};
}

bool ClipLibrary::has(std::string_view name) const {
    const std::string_view file = name.substr(0, name.find('/'));
    return (embedded_ && embedded_->clips.contains(foldName(name))) ||
           indexOfName(sources_, file, &Source::name) >= 0 ||
           (!file.empty() && indexOfName(sources_, file, &Source::riderName) >= 0);
}

std::vector<ClipLibrary::Listed> ClipLibrary::list() const {
    std::vector<Listed> all;
    for (const Source& source : sources_) {
        const bool isOfRider = !source.riderName.empty();
        if (!isOfRider)
            all.push_back({source.name, shownPathOf(source), source.assetPath});
        for (const std::string& take : source.takes)
            if (isOfRider || source.takes.size() > 1)
                all.push_back({source.name + '/' + take, shownPathOf(source), source.assetPath});
    }
    for (const auto& [name, clip] : builtInRider().clips)
        if (const int source = indexOfName(sources_, name, &Source::name);
            source < 0 || !sources_[source].riderName.empty())
            all.push_back({name});
    return all;
}

std::vector<std::string> ClipLibrary::clipsOf(const std::string& assetPath) {
    std::vector<std::string> names;
    for (Source& source : sources_) {
        const auto file = source.assetPath == assetPath ? fileOf(source).content : nullptr;
        std::vector<std::string> takes;
        for (const NamedClip& named : file ? std::span(file->clips) : std::span<const NamedClip>())
            if (named.clip && (named.clip->length > 0.1 || takes.empty())) // The others are poses.
                takes.push_back(named.name);
        for (const std::string& take : takes)
            names.push_back(takes.size() == 1 && take == source.takes.front() && source.riderName.empty()
                                ? source.name
                                : source.name + '/' + take);
    }
    return names;
}

ClipLibrary::File ClipLibrary::Awaited::read() const {
    return Files::read(key.first, [&](const fs::path& file) { return loadWith(loader, file, key.second); });
}

std::vector<ClipLibrary::Awaited> ClipLibrary::awaited() const {
    std::vector<Awaited> all;
    for (Files::Key& key : files_.awaited())
        all.push_back({std::move(key), loader_});
    return all;
}

bool ClipLibrary::forgetChanged() {
    const bool hasFileChanged = files_.forgetChanged();
    return hasFileChanged || std::ranges::any_of(listings_, [](const auto& listing) {
               return clipFilesIn(listing.first) != listing.second;
           });
}

} // namespace stirrup
