#include "core/replay/history.h"

#include "core/replay/footprint.h"

#include <algorithm>
#include <utility>

namespace stirrup {

namespace {

constexpr double segmentSeconds = 1;

/// Going to a tick compiles those since the snapshot before it.
constexpr size_t mostEditsInASegment = 32;
/// Definitions that have run for longer are kept after a drag begins, so that going back there compiles nothing.
constexpr std::ptrdiff_t mostSegmentsLetGo = 10;

} // namespace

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

void History::charge(Segment& segment, size_t bytes) {
    segment.bytes += bytes;
    bytes_ += bytes;
}

/// A save is no edit.
void History::markEdits(size_t firstEntry) {
    for (size_t index = firstEntry; index < edits_.entries().size(); ++index) {
        const EditLog::Entry& entry = edits_.entries()[index];
        const bool isSame = entry.before && entry.after && entry.before->base == entry.after->base &&
                            entry.before->changes == entry.after->changes;
        if (!isSame)
            lanes_.mark(end_, Lanes::Group::edit, {}, entry.base().name());
    }
}

/// At an edit that can be done again: the latest snapshots need not keep what it has replaced.
void History::letGoOfDefinitions(const Definitions& now) {
    if (segments_.back().loaded)
        return;
    const Definitions old = segments_.back().start.definitions;
    auto end = std::find_if(segments_.rbegin(), segments_.rend(),
                            [&](const Segment& segment) { return segment.start.definitions != old; });
    if (end - segments_.rbegin() > mostSegmentsLetGo) {
        end = std::next(segments_.rbegin());
        charge(*end, bytesOnlyIn(old, now));
    }
    for (auto segment = segments_.rbegin(); segment != end; ++segment) {
        segment->start.definitions = {nullptr, nullptr, nullptr, nullptr, nullptr};
        segment->loaded = edits_.loaded();
    }
}

void History::startSegment(const Moment& moment, bool isBreak) {
    // What an edit has replaced lives on for the sake of the segment before it.
    if (!segments_.empty() && !segments_.back().loaded)
        charge(segments_.back(), bytesOnlyIn(segments_.back().start.definitions, moment.definitions));
    charge(segments_.emplace_back(Segment{end_, moment, isBreak}), sizeof(Segment) + bytesOf(moment));

    const auto isTooLong = [&] { return seconds_ - segments_.front().seconds >= limits_.seconds; };
    while (segments_.size() > 1 && (isTooLong() || bytes() > limits_.bytes)) {
        seconds_ -= segments_.front().seconds;
        bytes_ -= segments_.front().bytes;
        segments_.pop_front();
        edits_.dropUpTo(first());
        lanes_.keep(first(), end_ + 1);
    }
}

void History::run(Moment& moment, std::span<const TakeEvent> events, const Followed& followed, bool isBreak,
                  StepLog* log) {
    bool needsSnapshot = segments_.empty() || isBreak || segments_.back().seconds >= segmentSeconds;
    if (followed.project) {
        const size_t known = edits_.entries().size();
        const bool canBeRedone = edits_.note(end_, followed) && !segments_.empty();
        markEdits(known);
        if (canBeRedone)
            letGoOfDefinitions(moment.definitions);
        needsSnapshot = needsSnapshot || !canBeRedone ||
                        edits_.entries().size() - edits_.firstAfter(segments_.back().first) > mostEditsInASegment;
    }
    if (needsSnapshot)
        startSegment(moment, isBreak);
    Segment& segment = segments_.back();
    for (const TakeEvent& event : events) {
        const size_t bytes = 2 * (event.key ? sizeof(Segment::KeyEvent) : sizeof event); // Vectors double.
        if (event.key)
            segment.keys.push_back({end_, event.player, *event.key, Vec2(event.value.value)});
        else
            segment.others.emplace_back(end_, event);
        charge(segment, bytes);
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
        seconds_ -= segments_.back().seconds;
        bytes_ -= segments_.back().bytes;
    }
    end_ = end;
    edits_.truncate(end);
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

long long History::quickStartFor(long long tick, long long earliest) const {
    const long long start = std::max(earliest, first());
    const bool isQuick = edits_.firstAfter(tick) - edits_.firstAfter(segmentAt(start).first) <= mostEditsInASegment;
    return isQuick ? start : std::max(start, segmentAt(tick).first);
}

Moment History::startOf(long long tick) const {
    const Segment& segment = segmentAt(tick);
    Moment moment = segment.start;
    if (segment.loaded)
        moment.definitions = edits_.definitionsAt(segment.first, moment.level, segment.loaded);
    for (long long at = segment.first; at < tick; ++at) {
        for (const TakeEvent& event : segment.eventsAt(at))
            moment.apply(event);
        moment.tick();
        edits_.follow(moment, at + 1, segment.loaded);
    }
    return moment;
}

Moment History::before(long long tick) const {
    Moment moment = startOf(tick);
    for (const TakeEvent& event : segmentAt(tick).eventsAt(tick))
        moment.apply(event);
    return moment;
}

void History::replay(long long first, long long last, Moment& moment, const TickLog& log,
                     const std::function<void()>& after) const {
    for (long long tick = first; tick <= last; ++tick) {
        const Segment& segment = segmentAt(tick);
        if (tick == first || tick == segment.first)
            moment = startOf(tick);
        else
            edits_.follow(moment, tick, segment.loaded);
        for (const TakeEvent& event : segment.eventsAt(tick))
            moment.apply(event);
        moment.tick(log);
        after();
    }
}

} // namespace stirrup
