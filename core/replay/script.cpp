#include "core/replay/script.h"

#include "core/sim/take_edits.h"
#include "core/sim/world_state.h"

#include <algorithm>

namespace stirrup {

Script::Script(std::shared_ptr<const Take> take, const Project& project, std::optional<int> tickRate)
    : take_(std::move(take)), project_(&project), tickRate_(tickRate), length_(scaled(take_->length())) {
    for (const TakeEvent& event : take_->events)
        events_.push_back(&event);
    std::ranges::stable_sort(events_, {}, &TakeEvent::tick);
}

long long Script::scaled(int tick) const {
    return tickRate_ ? (2LL * tick * *tickRate_ + take_->tickRate) / (2LL * take_->tickRate) : tick;
}

bool Script::applyEditsUpTo(long long tick) {
    editedUpTo_ = tick;
    std::map<std::string, Json> trees;
    for (; editsDone_ < take_->edits.size() && scaled(take_->edits[editsDone_].tick) <= tick; ++editsDone_) {
        const TakeEdit& edit = take_->edits[editsDone_];
        const Asset* asset = project().named(edit.asset);
        Json& tree =
            trees.try_emplace(asset ? asset->file->path : edit.asset + ".json", asset ? asset->canonical.tree : Json())
                .first->second;
        applyEdit(tree, edit);
    }
    if (trees.empty())
        return false;
    if (!edited_)
        edited_.emplace(*project_).setAdviser(nullptr);
    for (auto& [path, tree] : trees)
        edited_->put(assetFileFromTree(path, std::move(tree)));
    edited_->compile();
    return true;
}

void Script::reapplyEdits() {
    edited_.reset();
    editsDone_ = 0;
    applyEditsUpTo(editedUpTo_);
}

Moment Script::restore(const Json& state, long long tick) const {
    Diagnostics alreadyReported;
    Moment moment{.definitions = project().definitionsIn({state["level"].text()}), .level = state["level"].text()};
    moment.world = readState(state, moment.definitions, project().catalog(), Checker(alreadyReported, ""));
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
    for (; eventsDone_ < events_.size() && scaled(events_[eventsDone_]->tick) <= tick; ++eventsDone_) {
        if (const TakeEvent& event = *events_[eventsDone_]; event.state.isNull()) {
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
