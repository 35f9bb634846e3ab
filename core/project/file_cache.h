#pragma once

#include "core/assets/files.h"
#include "core/assets/names.h"

#include <algorithm>
#include <map>
#include <memory>
#include <vector>

namespace stirrup {

/// Loads each file that assets point to once, until it or one of its `sideFiles` changes. `Settings` are whatever else
/// the result depends on.
template <class Settings, class Content>
class FileCache {
public:
    using Key = std::pair<std::filesystem::path, Settings>;

    struct Entry {
        FileStamp stamp;
        std::shared_ptr<const Content> content; ///< Null if there is a problem, or while it is awaited.
        std::string problem;
        bool isAwaited = false;
        std::vector<std::pair<std::filesystem::path, FileStamp>> sideFiles;
        bool isUsed = true;
    };

    /// Files are not read when they are asked for, but listed as `awaited` until they are `put`.
    bool defers = false;

    /// `load` throws FileError. It touches no cache, so any thread can call it.
    template <class Load>
    static Entry read(const std::filesystem::path& file, Load load) {
        Entry entry{stampOf(file)};
        try {
            entry.content = std::make_shared<Content>(load(file));
            if constexpr (requires { entry.content->sideFiles; })
                for (const std::filesystem::path& other : entry.content->sideFiles)
                    entry.sideFiles.emplace_back(other, stampOf(other));
        } catch (const FileError& error) {
            entry.problem = error.what();
        }
        return entry;
    }

    template <class Load>
    const Entry& get(const std::filesystem::path& file, const Settings& settings, Load load) {
        const auto [place, isNew] = entries_.try_emplace({normalPath(file), settings});
        if (const FileStamp stamp = isNew && defers ? stampOf(file) : std::nullopt)
            place->second = {.stamp = stamp, .isAwaited = true};
        else if (isNew)
            place->second = read(file, load);
        place->second.isUsed = true;
        return place->second;
    }

    /// By a path as an asset gives it: from the asset's own folder, or else from the project's.
    template <class Load>
    const Entry& find(const std::filesystem::path& root, const std::string& assetPath, std::string_view given,
                      const Settings& settings, Load load) {
        const Entry& beside = get((root / toPath(assetPath)).parent_path() / givenPath(given), settings, load);
        return beside.stamp ? beside : get(root / givenPath(given), settings, load);
    }

    std::vector<Key> awaited() const {
        std::vector<Key> keys;
        for (const auto& [key, entry] : entries_)
            if (entry.isAwaited)
                keys.push_back(key);
        return keys;
    }
    void put(const Key& key, Entry entry) { entries_[key] = std::move(entry); }

    /// Those that have not been asked for since the last call.
    void forgetUnused() {
        std::erase_if(entries_, [](const auto& one) { return !one.second.isUsed; });
        for (auto& [key, entry] : entries_)
            entry.isUsed = false;
    }

    /// Returns whether any file had changed, appeared or gone.
    bool forgetChanged() {
        const auto hasChanged = [](const auto& stamped) { return stampOf(stamped.first) != stamped.second; };
        return std::erase_if(entries_, [&](const auto& one) {
                   return hasChanged(std::pair(one.first.first, one.second.stamp)) ||
                          std::ranges::any_of(one.second.sideFiles, hasChanged);
               }) > 0;
    }

    void listFiles(std::vector<std::filesystem::path>& files) const {
        for (const auto& [key, entry] : entries_) {
            if (entry.stamp)
                files.push_back(key.first);
            for (const auto& [other, stamp] : entry.sideFiles)
                if (stamp)
                    files.push_back(other);
        }
    }

private:
    std::map<Key, Entry> entries_;
};

} // namespace stirrup
