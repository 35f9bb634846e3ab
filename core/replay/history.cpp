#include "core/replay/history.h"

#include "core/replay/footprint.h"

#include <algorithm>
#include <utility>

namespace stirrup {

namespace {

constexpr double segmentSeconds = 1;

AssetFilePtr playedVersionOf(const Asset* asset) {
    return asset && asset->runningFile()->type && !asset->isOfType(Take::typeName) ? asset->runningFile() : nullptr;
}

} // namespace

History::Files filesOf(const Project& project) {
    History::Files files;
    for (const auto& [path, asset] : project.assets())
        if (AssetFilePtr file = playedVersionOf(&asset))
            files.emplace_hint(files.end(), path, std::move(file));
    return files;
}

std::vector<TakeEvent> History::Segment::eventsAt(long long tick) const {
    std::vector<TakeEvent> events;
    for (auto key = std::ranges::lower_bound(keys, tick, {}, &KeyEvent::tick); key != keys.end() && key->tick == tick;
         ++key)
        events.push_back({.player = key->player, .key = key->key, .value = {{key->value, 0}}});
    for (const auto& [at, event] : others)
        if (at == tick)
            events.push_back(event);
    return events;
}

History::Files History::followFiles(const Edited& edited) {
    std::set<std::string> paths = edited.paths.value_or(std::set<std::string>());
    if (!edited.paths) {
        for (const auto& [path, file] : files_)
            paths.insert(paths.end(), path);
        for (const auto& [path, asset] : edited.project->assets())
            paths.insert(path);
    }
    Files replaced;
    for (const std::string& path : paths) {
        const AssetFilePtr now = playedVersionOf(edited.project->atPath(path));
        if (const AssetFilePtr old = std::exchange(files_[path], now); old != now)
            replaced[path] = old;
        if (!now)
            files_.erase(path);
    }
    return replaced;
}

void History::startSegment(const Moment& moment, const Edited& edited, bool isBreak) {
    Segment segment{end_, moment, isBreak, edited.project ? followFiles(edited) : Files()};
    // What an edit has replaced lives on for the sake of the segment before it.
    size_t replacedBytes = segments_.empty() ? 0 : bytesOnlyIn(segments_.back().start.definitions, moment.definitions);
    for (const auto& [path, file] : segment.replaced) {
        replacedBytes += 200 + (file ? 3 * bytesOf(file->tree) : 0); // With what was compiled of it.
        const AssetFilePtr& either = files_.contains(path) ? files_.at(path) : file;
        if (!segments_.empty() && (!file || !files_.contains(path) || !either->bytes || either->tree != file->tree))
            lanes_.mark(end_, Lanes::Group::edit, {}, either->name());
    }
    if (!segments_.empty()) {
        segments_.back().bytes += replacedBytes;
        bytes_ += replacedBytes;
    }
    bytes_ += segment.bytes = sizeof segment + bytesOf(moment);
    segments_.push_back(std::move(segment));

    const auto isTooLong = [&] { return seconds_ - segments_.front().seconds >= limits_.seconds; };
    while (segments_.size() > 1 && (isTooLong() || bytes() > limits_.bytes)) {
        seconds_ -= segments_.front().seconds;
        bytes_ -= segments_.front().bytes;
        segments_.pop_front();
        segments_.front().replaced.clear();
        lanes_.keep(first(), end_ + 1);
    }
}

void History::run(Moment& moment, std::span<const TakeEvent> events, const Edited& edited, bool isBreak, StepLog* log) {
    if (segments_.empty() || edited.project || isBreak || segments_.back().seconds >= segmentSeconds)
        startSegment(moment, edited, isBreak);
    Segment& segment = segments_.back();
    for (const TakeEvent& event : events) {
        const size_t bytes = 2 * (event.key ? sizeof(Segment::KeyEvent) : sizeof event); // Vectors double.
        if (event.key)
            segment.keys.push_back({end_, event.player, *event.key, Vec2(event.value.value)});
        else
            segment.others.emplace_back(end_, event);
        segment.bytes += bytes;
        bytes_ += bytes;
        moment.apply(event);
    }
    const auto corrections = [&] { return moment.network ? moment.network->clients.front().corrections : 0; };
    const long long known = corrections();
    moment.tick({log});
    if (corrections() > known)
        lanes_.mark(end_, Lanes::Group::correction, {});
    segment.seconds += moment.world.dt();
    seconds_ += moment.world.dt();
    lanes_.note(end_++, moment, log);
}

void History::truncate(long long end) {
    if (end >= end_)
        return;
    for (; !segments_.empty() && segments_.back().first >= end; segments_.pop_back()) {
        for (const auto& [path, file] : segments_.back().replaced) {
            if (file)
                files_[path] = file;
            else
                files_.erase(path);
        }
        seconds_ -= segments_.back().seconds;
        bytes_ -= segments_.back().bytes;
    }
    end_ = end;
    lanes_.keep(first(), end_);
    if (segments_.empty())
        return;
    Segment& last = segments_.back();
    std::erase_if(last.keys, [&](const Segment::KeyEvent& event) { return event.tick >= end; });
    std::erase_if(last.others, [&](const auto& event) { return event.first >= end; });
    seconds_ -= last.seconds;
    seconds_ += last.seconds = static_cast<double>(end - last.first) * last.start.world.dt();
}

const History::Segment& History::segmentAt(long long tick) const {
    return *std::prev(std::ranges::upper_bound(segments_, tick, {}, &Segment::first));
}

Moment History::before(long long tick) const {
    const Segment& segment = segmentAt(tick);
    Moment moment = segment.start;
    for (long long at = segment.first;; ++at) {
        for (const TakeEvent& event : segment.eventsAt(at))
            moment.apply(event);
        if (at == tick)
            return moment;
        moment.tick();
    }
}

void History::replay(long long first, long long last, Moment& moment, const TickLog& log,
                     const std::function<void()>& after) const {
    for (long long tick = first; tick <= last; ++tick) {
        if (const Segment& segment = segmentAt(tick); tick == first || tick == segment.first)
            moment = before(tick);
        else
            for (const TakeEvent& event : segment.eventsAt(tick))
                moment.apply(event);
        moment.tick(log);
        after();
    }
}

} // namespace stirrup
