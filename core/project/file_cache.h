#pragma once

#include "core/assets/files.h"
#include "core/assets/names.h"

#include <algorithm>
#include <map>
#include <memory>
#include <vector>

namespace stirrup {

/// Loads each file that assets point to once, until it changes. `Settings` are whatever else the result depends on.
template <class Settings, class Content>
class FileCache {
public:
    struct Entry {
        FileStamp stamp;
        std::shared_ptr<const Content> content; ///< Null if there is a problem.
        std::string problem;
    };

    /// `load` throws FileError.
    template <class Load>
    const Entry& get(const std::filesystem::path& file, const Settings& settings, Load load) {
        const auto [place, isNew] = entries_.try_emplace({file, settings});
        Entry& entry = place->second;
        if (!isNew)
            return entry;
        entry.stamp = stampOf(file);
        try {
            entry.content = std::make_shared<Content>(load());
        } catch (const FileError& error) {
            entry.problem = error.what();
        }
        return entry;
    }

    /// By a path as an asset gives it: from the asset's own folder, or else from the project's.
    template <class Load>
    const Entry& find(const std::filesystem::path& root, const std::string& assetPath, std::string_view given,
                      const Settings& settings, Load load) {
        const auto at = [&](const std::filesystem::path& file) -> const Entry& {
            return get(file, settings, [&] { return load(file); });
        };
        const Entry& beside = at((root / toPath(assetPath)).parent_path() / givenPath(given));
        return beside.stamp ? beside : at(root / givenPath(given));
    }

    /// Returns whether any file had changed, appeared or gone.
    bool forgetChanged() {
        return std::erase_if(entries_, [](const auto& one) { return stampOf(one.first.first) != one.second.stamp; }) >
               0;
    }

    void listFiles(std::vector<std::filesystem::path>& files) const {
        for (const auto& [key, entry] : entries_)
            if (entry.stamp)
                files.push_back(key.first);
    }

private:
    std::map<std::pair<std::filesystem::path, Settings>, Entry> entries_;
};

} // namespace stirrup
