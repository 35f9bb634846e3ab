#include "core/replay/script.h"

#include "core/project/take_edits.h"
#include "core/state/state_marks.h"
#include "core/state/world_state.h"

#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

namespace {

/// An asset with an error would play on with its earlier values.
void reportRefused(const Asset* edited, size_t edit, Diagnostics& problems) {
    if (!edited || edited->isOfType(Take::typeName))
        return;
    const Diagnostics& found = edited->canonical.diagnostics;
    const auto error = std::ranges::find(found, Severity::error, &Diagnostic::severity);
    const auto reason = edited->isReadable() ? error : found.begin();
    if (reason != found.end())
        Checker(problems, fmt::format("/edits/{}", edit))
            .error("value", "edit-does-not-fit", fmt::format("in {}: {}", edited->name, reason->message));
}

void warnOfMissing(const Json& state, const std::string& place, const Project& project, Diagnostics& problems) {
    if (state.isNull())
        return;
    Diagnostics found;
    const Definitions definitions = project.definitionsIn({state["level"].text()});
    readState(followMarks(state, definitions), definitions, project.catalog(), Checker(found, place));
    std::ranges::copy_if(found, std::back_inserter(problems),
                         [](const Diagnostic& problem) { return problem.code == "missing-state"; });
}

} // namespace

Script::Script(std::shared_ptr<const Take> take, const Project& project, std::optional<int> tickRate)
    : take_(std::move(take)), project_(&project), tickRate_(tickRate), length_(scaled(take_->length())) {
    events_.reserve(take_->events.size());
    for (int index = 0; index < std::ssize(take_->events); ++index)
        events_.push_back({take_->events[index].tick, index});
    std::sort(events_.begin(), events_.end());
    for (Timed& timed : events_)
        timed.tick = scaled(static_cast<int>(timed.tick));
}

void Script::reschedule(std::span<const Timed> moved) {
    const auto toCome = events_.begin() + static_cast<std::ptrdiff_t>(eventsDone_);
    const auto free = std::remove_if(toCome, events_.end(), [&](const Timed& timed) {
        return std::ranges::binary_search(moved, timed.event, {}, &Timed::event);
    });
    std::ranges::copy(moved, free);
    std::sort(free, events_.end());
    std::inplace_merge(toCome, free, events_.end());
}

long long Script::scaled(int tick) const {
    return tickRate_ ? (2LL * tick * *tickRate_ + take_->tickRate) / (2LL * take_->tickRate) : tick;
}

bool Script::applyEditsUpTo(long long tick, Diagnostics* problems) {
    struct Edited {
        Json tree;
        size_t lastEdit = 0;
    };
    editedUpTo_ = tick;
    std::map<std::string, Edited> byPath;
    for (; editsDone_ < take_->edits.size() && scaled(take_->edits[editsDone_].tick) <= tick; ++editsDone_) {
        const TakeEdit& edit = take_->edits[editsDone_];
        const Asset* asset = project().named(edit.asset);
        const auto [entry, isNew] = byPath.try_emplace(asset ? asset->file->path : edit.asset + ".json");
        if (isNew && asset)
            entry->second.tree = asset->canonical.tree;
        entry->second.lastEdit = editsDone_;
        const EditPlace place = applyEdit(entry->second.tree, edit, project().catalog());
        if (problems && !place.problem.empty())
            reportLostEdit(take_->edits, editsDone_, place, Checker(*problems, ""));
    }
    if (byPath.empty())
        return false;
    if (!edited_)
        edited_.emplace(*project_).setAdviser(nullptr);
    for (auto& [path, edited] : byPath)
        edited_->put(assetFileFromTree(path, std::move(edited.tree)));
    edited_->compile();
    edited_->readAwaited();
    if (problems)
        for (const auto& [path, edited] : byPath)
            reportRefused(edited_->atPath(path), edited.lastEdit, *problems);
    return true;
}

Diagnostics Script::rehearse() {
    Diagnostics problems;
    edited_.reset();
    editsDone_ = 0;
    const auto editUpTo = [&](long long tick) {
        while (editsDone_ < take_->edits.size() && scaled(take_->edits[editsDone_].tick) <= tick &&
               !hasErrors(problems))
            applyEditsUpTo(scaled(take_->edits[editsDone_].tick), &problems);
    };
    // Without such edits, the take's own checks have told.
    if (addsNames(take_->edits)) {
        editUpTo(0);
        warnOfMissing(take_->start, "/start", project(), problems);
        for (const auto& [tick, event] : events_) {
            editUpTo(tick);
            if (!hasErrors(problems))
                warnOfMissing(take_->events[event].state, fmt::format("/events/{}/state", event), project(), problems);
        }
    }
    editUpTo(length_);
    return problems;
}

void Script::reapplyEdits() {
    edited_.reset();
    editsDone_ = 0;
    applyEditsUpTo(editedUpTo_);
}

Moment Script::restore(const Json& state, long long tick) const {
    Diagnostics alreadyReported;
    Moment moment{.definitions = project().definitionsIn({state["level"].text()}), .level = state["level"].text()};
    moment.world = readState(followMarks(state, moment.definitions), moment.definitions, project().catalog(),
                             Checker(alreadyReported, ""));
    moment.world.firstTick = moment.world.ticksDone - tick;
    if (const int rate = tickRate_.value_or(tick == 0 ? take_->tickRate : moment.world.tickRate);
        rate != moment.world.tickRate)
        moment.world.setTickRate(rate);
    moment.connect(tick == 0 ? take_->network : linkIn(state["network"]));
    return moment;
}

Moment Script::start() {
    eventsDone_ = 0;
    editedUpTo_ = 0;
    reapplyEdits();
    if (!take_->start.isNull())
        return restore(take_->start, 0);
    Moment moment{.definitions = project().definitionsIn(take_->level), .level = take_->level.name};
    std::vector<PlayerStart> starts = take_->players;
    for (PlayerStart& start : starts) {
        start.rebinds.index =
            findByName(moment.definitions.input->profiles, start.rebinds.name); // An edit can have moved it.
        start.joinTick = static_cast<int>(scaled(start.joinTick));
    }
    moment.world = makeWorld(moment.definitions, tickRate_.value_or(take_->tickRate), starts);
    moment.world.seed = take_->seed;
    moment.connect(take_->network);
    return moment;
}

Script::Cue Script::cue(Moment& moment) {
    const long long tick = moment.world.nextTick();
    Cue cue{.isEdited = applyEditsUpTo(tick)};
    if (cue.isEdited)
        moment.follow(project());
    for (; eventsDone_ < events_.size() && events_[eventsDone_].tick <= tick; ++eventsDone_) {
        if (const TakeEvent& event = take_->events[events_[eventsDone_].event]; event.state.isNull()) {
            cue.events.push_back(event);
        } else {
            moment = restore(event.state, tick);
            cue.isReplaced = true;
            cue.events.clear();
        }
    }
    return cue;
}

} // namespace stirrup
