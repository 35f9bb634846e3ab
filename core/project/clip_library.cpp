#include "core/project/clip_library.h"

#include "core/animation/built_in.h"

#include <fmt/core.h>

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

} // namespace

void ClipLibrary::clearFolders() {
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

    for (const fs::path& file : files) {
        const std::string name(trim(toUtf8(file.stem())));
        if (const int other = indexOfName(sources_, name, &Source::name); other < 0)
            sources_.push_back({name, file, folder.bones, assetPath});
        else if (sources_[other].file != file)
            checker.warning("folder", "duplicate-clip",
                            fmt::format("{} is left out, since {} has the same name. Rename one of them.",
                                        toUtf8(file.filename()),
                                        toUtf8(sources_[other].file.lexically_relative(root_))));
    }
}

HumanoidFile ClipLibrary::read(const fs::path& file, const std::vector<BoneName>& bones) const {
    if (!loader_)
        throw FileError("this program cannot read mesh files.");
    return loader_(file, bones);
}

const ClipLibrary::File& ClipLibrary::fileOf(const Source& source) {
    return files_.get(source.file, source.bones, [&] { return read(source.file, source.bones); });
}

const ClipLibrary::File& ClipLibrary::fileOf(const Rider& rider, const std::string& assetPath) {
    return files_.find(root_, assetPath, rider.file, rider.bones,
                       [&](const fs::path& file) { return read(file, rider.bones); });
}

std::shared_ptr<const Figure> ClipLibrary::figureOf(const Rider& rider, const std::string& assetPath) {
    if (embedded_)
        return embedded_->figures.contains(assetPath) ? embedded_->figures.at(assetPath) : nullptr;
    const auto file = trim(rider.file).empty() ? nullptr : fileOf(rider, assetPath).content;
    return file ? file->figure : nullptr;
}

const ClipLibrary::File* ClipLibrary::sampleOf(const std::string& folderAssetPath) {
    const auto first = std::ranges::find(sources_, folderAssetPath, &Source::assetPath);
    return first != sources_.end() ? &fileOf(*first) : nullptr;
}

ClipLibrary::Found ClipLibrary::find(std::string_view name) {
    if (embedded_ && embedded_->clips.contains(foldName(name)))
        return {embedded_->clips.at(foldName(name))};
    const size_t slash = name.find('/');
    if (const int index = indexOfName(sources_, name.substr(0, slash), &Source::name); index >= 0) {
        Source& source = sources_[index];
        const File& file = fileOf(source);
        std::string problem = file.content ? file.content->problem : file.problem;
        if (problem.empty() && file.content->clips.empty())
            problem = "it has no animation. Check what was selected for the export.";
        if (!problem.empty())
            return {nullptr, fmt::format("{} cannot be used: {}", toUtf8(source.file.filename()), problem)};

        const auto& clips = file.content->clips;
        const auto takes = namesIn(clips, &HumanoidFile::NamedClip::name);
        if (takes.size() > 1)
            source.takes.assign(takes.begin(), takes.end());
        const std::string_view take = slash == std::string_view::npos ? takes.front() : name.substr(slash + 1);
        if (const int found = indexOfName(takes, take); found >= 0)
            return {clips[found].clip};
        return {nullptr, fmt::format("{} has no animation named {}.{}", toUtf8(source.file.filename()), inQuotes(take),
                                     suggestOrList(take, takes))};
    }
    for (const auto& [known, clip] : builtInRider().clips)
        if (sameName(known, name))
            return {clip};
    const std::vector<Listed> all = list();
    return {nullptr, fmt::format("there is no clip named {}.{}", inQuotes(name),
                                 suggestOrList(name, namesIn(all, &Listed::name)))};
}

std::vector<ClipLibrary::Listed> ClipLibrary::list() const {
    std::vector<Listed> all;
    for (const Source& source : sources_) {
        const std::string file = toUtf8(source.file.lexically_relative(root_));
        all.push_back({source.name, file, source.assetPath});
        for (const std::string& take : source.takes)
            all.push_back({source.name + '/' + take, file, source.assetPath});
    }
    for (const auto& [name, clip] : builtInRider().clips)
        if (indexOfName(sources_, name, &Source::name) < 0)
            all.push_back({name});
    return all;
}

bool ClipLibrary::forgetChanged() {
    const bool hasFileChanged = files_.forgetChanged();
    return hasFileChanged || std::ranges::any_of(listings_, [](const auto& listing) {
               return clipFilesIn(listing.first) != listing.second;
           });
}

} // namespace stirrup
