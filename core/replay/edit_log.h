#pragma once

#include "core/replay/asset_version.h"
#include "core/replay/moment.h"

#include <deque>

namespace stirrup {

/// The versions of assets that ran, by path. Null is an asset that is not there.
using RunningFiles = std::map<std::string, AssetFilePtr>;

/// The running version of each asset that play depends on.
RunningFiles filesOf(const Project& project);

/// The project that a moment has followed since the tick before, if any.
struct Followed {
    const Project* project = nullptr;
    /// The assets that may have changed, each time that it followed. Without them, any may have.
    std::optional<std::vector<RunningFiles>> steps;

    /// After the moment has followed once more. `paths` are those that have changed since the last time, if known.
    void add(const Project& now, const std::optional<std::set<std::string>>& paths);
};

/// The edits that were made during play. From those that only change numbers it can compile again what ran, so that no
/// one has to keep it.
class EditLog {
public:
    struct Entry {
        long long tick; ///< It was adopted just before this one.
        AssetVersionPtr before;
        AssetVersionPtr after;
        bool endsStep = true; ///< The world adopted it together with those since the last such one.

        const AssetFile& base() const { return *(after ? after : before)->base; }
    };

    /// Returns whether `follow` can do again just what the moment did.
    bool note(long long tick, const Followed& followed);
    /// Forgets the edits from `end` on, as if they had not been made.
    void truncate(long long end);
    /// Forgets those up to and with `tick`.
    void dropUpTo(long long tick);

    const std::deque<Entry>& entries() const { return entries_; }
    /// The place of the first one after this tick.
    size_t firstAfter(long long tick) const;
    RunningFiles filesAt(long long tick) const;
    size_t bytes() const { return bytes_; }

    /// The meshes and clips that were loaded at the latest edit which can be done again.
    const std::shared_ptr<const Project>& loaded() const { return loaded_; }
    /// As they were for `tick`, with what was `loaded` then.
    Definitions definitionsAt(long long tick, const std::string& level,
                              const std::shared_ptr<const Project>& loaded) const;
    /// Has a moment adopt the edits that came just before `tick`.
    void follow(Moment& moment, long long tick, const std::shared_ptr<const Project>& loaded) const;

private:
    using Versions = std::map<std::string, AssetVersionPtr>;

    /// A project of the past.
    struct Rebuilt {
        std::shared_ptr<const Project> loaded;
        Project project;
        Versions versions;
    };

    bool noteStep(long long tick, const RunningFiles& files, bool isFirst);
    Versions versionsAt(long long tick) const;

    std::deque<Entry> entries_;
    RunningFiles files_; ///< The latest, to tell what has changed.
    Versions versions_;
    size_t bytes_ = 0;
    long long loadedRevision_ = -1;
    std::shared_ptr<const Project> loaded_;
    mutable std::optional<Rebuilt> rebuilt_;
};

} // namespace stirrup
