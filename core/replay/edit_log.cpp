#include "core/replay/edit_log.h"

#include "core/replay/footprint.h"

#include <algorithm>
#include <utility>

namespace stirrup {

namespace {

/// More come of a drag while the clock is stopped, and one snapshot is then smaller.
constexpr size_t mostStepsInATick = 8;

AssetFilePtr playedVersionOf(const Asset* asset) {
    return asset && asset->runningFile()->type && !asset->isOfType(Take::typeName) ? asset->runningFile() : nullptr;
}

size_t bytesOf(const EditLog::Entry& entry) {
    const bool replacesBase = entry.before && (!entry.after || entry.after->base != entry.before->base);
    return sizeof entry + (entry.after ? entry.after->bytes() : 0) +
           (replacesBase ? 200 + 3 * bytesOf(entry.before->base->tree) : 0); // With what was compiled of it.
}

} // namespace

RunningFiles filesOf(const Project& project) {
    RunningFiles files;
    for (const auto& [path, asset] : project.assets())
        if (AssetFilePtr file = playedVersionOf(&asset))
            files.emplace_hint(files.end(), path, std::move(file));
    return files;
}

void Followed::add(const Project& now, const std::optional<std::set<std::string>>& paths) {
    if (!std::exchange(project, &now))
        steps.emplace();
    if (!paths || !steps || steps->size() == mostStepsInATick)
        return steps.reset();
    RunningFiles& step = steps->emplace_back();
    for (const std::string& path : *paths)
        step[path] = playedVersionOf(now.atPath(path));
}

bool EditLog::noteStep(long long tick, const RunningFiles& files, bool isFirst) {
    const size_t known = entries_.size();
    bool areNumbers = true;
    for (const auto& [path, file] : files) {
        const auto old = files_.find(path);
        if (file == (old != files_.end() ? old->second : nullptr))
            continue;
        const AssetVersionPtr before = versions_[path];
        AssetVersionPtr after = before && file ? asChangesTo(before->base, *file) : nullptr;
        areNumbers = areNumbers && after;
        if (file) {
            files_[path] = file;
            versions_[path] = after = after ? after : std::make_shared<AssetVersion>(AssetVersion{file});
        } else {
            files_.erase(path);
            versions_.erase(path);
        }
        if (!isFirst)
            bytes_ += bytesOf(entries_.emplace_back(Entry{tick, before, after, false}));
    }
    if (entries_.size() == known)
        return false;
    entries_.back().endsStep = true;
    return areNumbers;
}

bool EditLog::note(long long tick, const Followed& followed) {
    const Project& project = *followed.project;
    bool canBeRedone = std::exchange(loadedRevision_, project.loadedRevision()) == project.loadedRevision();
    if (followed.steps) {
        for (const RunningFiles& step : *followed.steps)
            canBeRedone = noteStep(tick, step, false) && canBeRedone;
    } else {
        RunningFiles all = filesOf(project);
        for (const auto& [path, file] : files_)
            all.try_emplace(path);
        noteStep(tick, all, files_.empty());
        canBeRedone = false;
    }
    if (!canBeRedone)
        loaded_.reset();
    else if (!loaded_)
        loaded_ = std::make_shared<Project>(project.withOnlyLoadedFiles());
    return canBeRedone;
}

void EditLog::truncate(long long end) {
    for (; !entries_.empty() && entries_.back().tick >= end; entries_.pop_back()) {
        const Entry& entry = entries_.back();
        const std::string& path = entry.base().path;
        bytes_ -= bytesOf(entry);
        if (entry.before) {
            versions_[path] = entry.before;
            // Only compared by its address. Whatever runs next is noted as an edit, unless it is this very file.
            files_[path] = entry.before->changes.empty() ? entry.before->base : std::make_shared<AssetFile>();
        } else {
            versions_.erase(path);
            files_.erase(path);
        }
    }
}

void EditLog::dropUpTo(long long tick) {
    for (; !entries_.empty() && entries_.front().tick <= tick; entries_.pop_front())
        bytes_ -= bytesOf(entries_.front());
}

size_t EditLog::firstAfter(long long tick) const {
    return static_cast<size_t>(std::ranges::upper_bound(entries_, tick, {}, &Entry::tick) - entries_.begin());
}

EditLog::Versions EditLog::versionsAt(long long tick) const {
    Versions versions = versions_;
    for (auto entry = entries_.rbegin(); entry != entries_.rend() && entry->tick > tick; ++entry)
        versions[entry->base().path] = entry->before;
    std::erase_if(versions, [](const auto& version) { return !version.second; });
    return versions;
}

RunningFiles EditLog::filesAt(long long tick) const {
    RunningFiles files;
    for (const auto& [path, version] : versionsAt(tick))
        files.emplace_hint(files.end(), path, version->file());
    return files;
}

Definitions EditLog::definitionsAt(long long tick, const std::string& level,
                                   const std::shared_ptr<const Project>& loaded) const {
    const Versions wanted = versionsAt(tick);
    const auto isOfSameBases = [](const auto& a, const auto& b) { return a.second->base == b.second->base; };
    if (!rebuilt_ || rebuilt_->loaded != loaded || !std::ranges::equal(wanted, rebuilt_->versions, isOfSameBases))
        rebuilt_ = {loaded, *loaded};
    const auto catchUp = [&](Rebuilt& rebuilt) {
        std::vector<AssetFilePtr> files;
        for (const auto& [path, version] : wanted)
            if (rebuilt.versions[path] != version)
                rebuilt.project.put(files.emplace_back(version->file()));
        rebuilt.versions = wanted;
        rebuilt.project.compile();
        return std::ranges::all_of(
            files, [&](const AssetFilePtr& file) { return rebuilt.project.atPath(file->path)->runningFile() == file; });
    };
    // A version with an error ran only where there had been no good one.
    if (!catchUp(*rebuilt_))
        catchUp(rebuilt_.emplace(Rebuilt{loaded, *loaded}));
    return rebuilt_->project.definitionsIn({level});
}

void EditLog::follow(Moment& moment, long long tick, const std::shared_ptr<const Project>& loaded) const {
    for (size_t index = firstAfter(tick - 1); index < entries_.size() && entries_[index].tick == tick; ++index) {
        const Entry& entry = entries_[index];
        // Adopting tells what has changed by its address, so both sides must be of the rebuilt project.
        if (const bool isFirst = index == 0 || entries_[index - 1].tick != tick;
            isFirst && (!rebuilt_ || rebuilt_->project.definitionsIn({moment.level}) != moment.definitions))
            moment.definitions = definitionsAt(tick - 1, moment.level, loaded);
        Rebuilt& rebuilt = rebuilt_.value();
        rebuilt.versions[entry.base().path] = entry.after;
        rebuilt.project.put(entry.after->file());
        if (entry.endsStep) {
            rebuilt.project.compile();
            moment.follow(rebuilt.project);
        }
    }
}

} // namespace stirrup
