#include "core/replay/session.h"
#include "core/world/systems.h"

#include <algorithm>
#include <utility>

namespace stirrup {

namespace {

/// Links start from just what a state holds, so that a take cut from here on replays exactly.
void connectAfresh(Moment& moment, const std::optional<LinkSettings>& link) {
    if (!link)
        return;
    rebuildFromState(moment.world, moment.definitions);
    moment.connect(link);
}

} // namespace

Session::Session(const Project& project, const History::Limits& limits) : project_(&project), history_(limits) {
    restart();
}

void Session::restart() {
    script_.reset();
    pending_.clear();
    Moment fresh{.definitions = project_->definitions()};
    std::vector<PlayerStart> starts;
    for (int index = 0; index < std::ssize(moment_.world.players); ++index) {
        const int profile = moment_.seenBy(index).players[index].input.profile;
        starts.push_back(startOfSeat(index, fresh.definitions));
        if (profile >= 0)
            starts.back().rebinds.index =
                findByName(fresh.definitions.input->profiles, moment_.definitions.input->profiles[profile].name);
    }
    fresh.world = makeWorld(fresh.definitions, moment_.world.tickRate, starts);
    fresh.world.toggles = std::move(moment_.world.toggles);
    fresh.connect(moment_.link());
    moment_ = std::move(fresh);
    projectsLevel_ = moment_.definitions.settings->level.name;
    shownTick_ = history_.end() - 1;
    followed_ = {project_};
    followedRevision_ = project_->changes().revision();
    isBroken_ = true;
    isBehind_ = false;
}

void Session::play(std::shared_ptr<const Take> take) {
    restart();
    moment_ = script_.emplace(std::move(take), *project_).start();
    if (&project() != project_)
        followedRevision_ = -1;
}

void Session::endTake() {
    if (!script_)
        return;
    const bool hadEdits = !script_->take().edits.empty();
    script_.reset();
    if (hadEdits)
        follow();
}

void Session::follow() {
    // A take's own level stays until a restart, or until another is chosen.
    if (const std::string& level = project_->definitions().settings->level.name;
        std::exchange(projectsLevel_, level) != level)
        moment_.level.clear();
    if (script_)
        script_->reapplyEdits();
    moment_.follow(project());
    // A take's edits are made in a copy, which has a log of its own.
    const bool isOwn = &project() == project_;
    followed_.add(project(), isOwn && !isBehind_ ? project_->changes().since(followedRevision_) : std::nullopt);
    followedRevision_ = isOwn ? project_->changes().revision() : -1;
    isBehind_ = false;
}

void Session::send(TakeEvent event) {
    // An axis can change hundreds of times in a tick.
    const auto isSameAxis = [&](const TakeEvent& other) {
        return other.key == event.key && other.player == event.player;
    };
    const auto earlier = event.key && kindOf(*event.key) == KeyKind::axis1d ? std::ranges::find_if(pending_, isSameAxis)
                                                                            : pending_.end();
    if (earlier == pending_.end())
        pending_.push_back(std::move(event));
    else
        earlier->value.value =
            event.value.value + (deviceOf(*event.key) == Device::mouse ? earlier->value.value : Vec3{});
}

/// Leaves one world, on the latest definitions, that need not follow from the tick before.
void Session::breakOff() {
    if (isBehind_)
        follow();
    moment_.connect({});
    isBroken_ = true;
}

void Session::setContextActive(const std::string& name, bool isActive) {
    const InputInstance& input = moment_.seenBy(0).players.front().input;
    for (const ActiveContext& active : input.contexts)
        for (int i = 0; i < active.registrations && moment_.definitions.input->contexts[active.context].name == name;
             ++i)
            send({.removeContext = {name}});
    if (isActive)
        send({.addContext = {name}, .priority = priorityAboveAll(input)});
}

void Session::intervene(const std::function<void(World&, const Definitions&)>& change) {
    const std::optional<LinkSettings> link = moment_.link();
    breakOff();
    change(moment_.world, moment_.definitions);
    connectAfresh(moment_, link);
}

void Session::setLink(const std::optional<LinkSettings>& settings) {
    if (settings && moment_.network)
        return send({.network = settings});
    breakOff();
    connectAfresh(moment_, settings);
}

void Session::tick() {
    history_.truncate(shownTick_ + 1);
    if (isBehind_)
        follow();
    if (script_) {
        Script::Cue cue = script_->cue(moment_);
        if (cue.isEdited) {
            followed_.add(project(), std::nullopt);
            followedRevision_ = -1;
        }
        isBroken_ = isBroken_ || cue.isReplaced;
        std::ranges::move(cue.events, std::back_inserter(pending_));
    }
    if (followed_.project)
        followed_.project = &project();
    history_.run(moment_, pending_, std::exchange(followed_, {}), std::exchange(isBroken_, false), &stepLog_);
    pending_.clear();
    ++shownTick_;
}

void Session::show(long long tick, long long leadUp, const std::function<void()>& onTheWay) {
    if (history_.first() == history_.end())
        return;
    script_.reset();
    shownTick_ = std::clamp(tick, history_.first(), history_.end() - 1);
    history_.replay(history_.quickStartFor(shownTick_, shownTick_ - leadUp), shownTick_, moment_, {&stepLog_},
                    onTheWay);
    isBroken_ = false;
    isBehind_ = true;
}

} // namespace stirrup
