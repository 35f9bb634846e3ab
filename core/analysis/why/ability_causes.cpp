#include "core/analysis/why/ability_causes.h"

#include "core/analysis/abilities/ability_links.h"
#include "core/analysis/why/gameplay_causes.h"
#include "core/assets/pointer.h"

#include <fmt/format.h>
#include <set>

namespace stirrup {

namespace {

/// To the hundredth, unless that would make a tick look like nothing.
std::string secondsText(double time) {
    return time > 0 && time < 0.0095 ? fmt::format("{:.3f} s", time) : fmt::format("{:.2f} s", time);
}

class AbilityExplainer {
public:
    AbilityExplainer(const LoggedTick& tick, int ability)
        : tick_(tick), world_(tick.after.seenBy(tick.index)), rules_(*tick.after.definitions.rules),
          book_(*rules_.book), state_(tick.player().abilities), ability_(ability),
          name_(rules_.abilities[ability].name) {}

    std::vector<Cause> run() {
        const auto isOwn = [&](const Event& event) {
            return event.source == Target{Target::Kind::player, tick_.index};
        };
        const Event* previous = nullptr;
        for (const Event& event : world_.events) {
            if (!isOwn(event))
                continue;
            const bool isAfterCancel =
                previous && previous->type == EventType::abilityEnded && previous->isCanceled && previous->ability >= 0;
            if (event.type == EventType::abilityStarted)
                explainStart(event, isAfterCancel ? previous->ability : -1);
            else if (event.ability == ability_ && event.type == EventType::abilityEnded)
                explainEnd(event);
            else if (event.ability == ability_ && event.type == EventType::abilityRefused)
                explainWait(event.obstacle, true);
            previous = &event;
        }
        if (state_.buffered.ability == ability_)
            explainWait(state_.buffered.obstacle, false);
        return std::move(causes_);
    }

private:
    const std::string& nameOfAbility(int ability) const { return rules_.abilities[ability].name; }

    Course courseOfRunning(const RunningAbility& running) const {
        return courseOf(running.ability, {running.montage, running.section}, rules_);
    }

    /// `replaced` was canceled just before it.
    void explainStart(const Event& event, int replaced) {
        const RunningAbility* was = replaced >= 0 ? tick_.abilitiesBefore.find(replaced) : nullptr;
        const Course course = was ? courseOfRunning(*was) : Course{};
        const auto door = std::ranges::find_if(course.windows, [&](const TimedWindow& timed) {
            const auto* cancel = std::get_if<CancelWindow>(timed.window);
            return cancel && cancel->leadsTo() == event.ability &&
                   (event.ability == ability_ || cancel->on.index == ability_);
        });
        const std::string& started = nameOfAbility(event.ability);
        if (door != course.windows.end()) {
            const auto [asset, place] = placeOfWindow(*door, course, rules_);
            causes_.push_back({"ability-started",
                               fmt::format("{} started, by {}'s cancel window", started, nameOfAbility(replaced)),
                               asset, place});
        } else if (event.ability == ability_) {
            causes_.push_back({"ability-started", started + " started", started});
        } else {
            return;
        }
        if (const BufferedStart& buffered = tick_.abilitiesBefore.buffered; buffered.ability == ability_)
            causes_.back().text += fmt::format(", {} after it was pressed", secondsText(buffered.age + world_.dt()));
        if (event.decision >= 0)
            causes_.push_back(
                explainDecision(world_.decisions[event.decision], tick_.after.definitions).causes.front());
    }

    void explainEnd(const Event& event) {
        const auto later = std::span(world_.events).subspan(static_cast<size_t>(&event - world_.events.data()));
        const auto successor = std::ranges::find_if(later, [&](const Event& other) {
            return other.type == EventType::abilityStarted && other.source == event.source;
        });
        const Ability& ability = book_.abilities[ability_];
        Cause cause{"ability-ended", name_ + (event.isCanceled ? " was canceled" : " ended"), name_};
        if (event.isCanceled && !tick_.player().isAlive())
            cause.text += ", since the character died";
        else if (event.isCanceled && successor != later.end())
            cause.text += " as " + nameOfAbility(successor->ability) + " started";
        else if (!event.isCanceled && ability.next.index >= 0)
            cause = {cause.code, fmt::format("{} ended, so {} is next", name_, ability.next.name), name_, "/next"};
        causes_.push_back(std::move(cause));
    }

    std::string holderOf(int tag) const {
        std::string holder;
        book_.forEachGranted(state_, [&](int granted, int by) {
            if (by >= 0 && book_.tags.matches(granted, tag))
                holder = ", which " + nameOfAbility(by) + " grants";
        });
        return holder;
    }

    Cause describeCost(const Ability& ability, int place, const std::string& name) const {
        const auto& [attribute, amount] = *std::next(ability.cost.begin(), place);
        const auto declared = std::ranges::find(book_.attributes, attribute, &Attribute::name);
        const double had = declared != book_.attributes.end()
                               ? state_.attributes[declared - book_.attributes.begin()].value
                               : tick_.player().health;
        return {"cost", fmt::format("{} costs {:.4g} {}, and there was {:.4g}", name, amount, attribute, had), name,
                pointer::child("/cost", attribute)};
    }

    Cause describe(const Obstacle& obstacle) const {
        using enum Obstacle::Reason;
        const int index = obstacle.ability >= 0 ? obstacle.ability : ability_;
        const Ability& ability = book_.abilities[index];
        const std::string& name = nameOfAbility(index);
        const int place = obstacle.place;
        if (obstacle.reason == lacksTag && place < std::ssize(ability.requiredTags))
            return {"requires",
                    fmt::format("{} requires {}, which was not held", name, ability.requiredTags[place].name), name,
                    "/requires"};
        if (obstacle.reason == blocked && place < std::ssize(ability.blockedBy))
            return {"blocked-by-tag",
                    fmt::format("{} is blocked by {}{}", name, ability.blockedBy[place].name,
                                holderOf(ability.blockedBy[place].index)),
                    name, "/blockedBy"};
        if (obstacle.reason == cost && place < std::ssize(ability.cost))
            return describeCost(ability, place, name);
        if (obstacle.reason == cooldown) {
            const auto left = std::ranges::find(state_.cooldowns, index, &Cooldown::ability);
            return {"cooling-down",
                    fmt::format("{} had {} of its cooldown left", name,
                                secondsText(left != state_.cooldowns.end() ? left->left : ability.cooldown)),
                    name, "/cooldown"};
        }
        if (obstacle.reason == noRow)
            return {"no-row", fmt::format("no row of {} matches, and it has no fallback", ability.table.name),
                    ability.table.name, "/fallback"};
        if (obstacle.reason == dead)
            return {"dead", "the character was dead"};
        return {"running", name + " was already running", name};
    }

    void explainWait(const Obstacle& obstacle, bool isGivenUp) {
        const double buffer = book_.abilities[ability_].bufferTime;
        const BufferedStart& before = tick_.abilitiesBefore.buffered;
        const bool wasWaiting = before.ability == ability_;
        if (const BufferedStart& now = state_.buffered; isGivenUp && wasWaiting && now.ability == ability_)
            return causes_.push_back(
                {"buffer-taken", "an earlier press was still waiting, and this one took its place"});
        const double age = isGivenUp ? (wasWaiting ? before.age + world_.dt() : 0) : state_.buffered.age;
        if (obstacle.ability < 0 &&
            (obstacle.reason == Obstacle::Reason::running || obstacle.reason == Obstacle::Reason::blocked))
            explainTiming(age, buffer);
        Cause cause = describe(obstacle);
        cause.text += isGivenUp ? ", so the request was refused"
                                : fmt::format(", so the request waits for up to {}", secondsText(buffer - age));
        cause.isRefusal = isGivenUp;
        causes_.push_back(std::move(cause));
        if (isGivenUp && wasWaiting && state_.buffered.ability >= 0 && state_.buffered.ability != ability_)
            causes_.push_back({"buffer-taken", fmt::format("a newer request, for {}, took its place in the buffer",
                                                           nameOfAbility(state_.buffered.ability))});
    }

    bool standsInTheWay(int other) const {
        const auto grantsIt = [&](const NameRef& tag) {
            bool isGranted = false;
            book_.forEachGranted(state_, [&](int granted, int by) {
                isGranted = isGranted || (by == other && book_.tags.matches(granted, tag.index));
            });
            return isGranted;
        };
        return other == ability_ || std::ranges::any_of(book_.abilities[ability_].blockedBy, grantsIt);
    }

    /// How the press, `age` ago, lies against what is in its way.
    void explainTiming(double age, double buffer) {
        const auto onATick = [&](double time) {
            return static_cast<double>(firstTickAt(time, world_.tickRate)) * world_.dt();
        };
        for (const RunningAbility& running : state_.running) {
            if (!standsInTheWay(running.ability))
                continue;
            const Course course = courseOfRunning(running);
            const std::string& other = nameOfAbility(running.ability);
            const TimedWindow* coming = nullptr;
            const TimedWindow* past = nullptr;
            for (const TimedWindow& timed : course.windows) {
                const auto* cancel = std::get_if<CancelWindow>(timed.window);
                if (!cancel || cancel->on.index != ability_ || timed.from >= course.length)
                    continue;
                if (timed.from <= running.time + microsecond)
                    past = !past || timed.to > past->to ? &timed : past;
                else if (!coming || timed.from < coming->from)
                    coming = &timed;
            }
            const auto tooEarly = [&](std::string code, double opens, const std::string& what) {
                const double gap = onATick(opens) - running.time + age;
                return Cause{std::move(code),
                             fmt::format("{} was pressed {} before {}, and its buffer is {}", name_, secondsText(gap),
                                         what, secondsText(buffer)),
                             name_, "/bufferTime", gap > buffer + microsecond};
            };
            if (coming) {
                causes_.push_back(tooEarly("before-cancel-window", coming->from, other + "'s cancel window"));
            } else if (past) {
                const auto [asset, place] = placeOfWindow(*past, course, rules_);
                const double late = std::max(running.time - age - onATick(past->to), 0.0) + world_.dt();
                causes_.push_back(
                    {"after-cancel-window",
                     fmt::format("{} was pressed {} after {}'s cancel window", name_, secondsText(late), other), asset,
                     place + "/to", true});
            } else if (course.length != forEver) {
                causes_.push_back(tooEarly("before-end", course.length,
                                           "the end of " + other + ", which has no cancel window for it"));
            }
        }
    }

    const LoggedTick& tick_;
    const World& world_;
    const Rules& rules_;
    const AbilityBook& book_;
    const AbilityState& state_;
    int ability_;
    const std::string& name_;
    std::vector<Cause> causes_;
};

/// Empty once the window has struck something.
std::string describeMiss(const LoggedTick& tick, const HitWindow& hit, const OpenWindow& open) {
    const auto isIts = [&](const Struck& struck) {
        return struck.ability == open.ability && struck.window == open.window;
    };
    if (std::ranges::any_of(tick.player().abilities.struck, isIts))
        return {};
    double gap = forEver;
    const auto consider = [&](const Actor& other) {
        const Capsule body = capsuleOf(other.character, *tick.after.definitions.character);
        if (other.isAlive() && other.team != tick.player().team)
            gap = std::min(gap, nearest(Capsule{open.point, hit.radius}, body).gap);
    };
    std::ranges::for_each(tick.after.seenBy(tick.index).players, consider);
    std::ranges::for_each(tick.after.seenBy(tick.index).dummies, consider);
    if (gap == forEver)
        return ", and there is no enemy";
    return gap > 0 ? fmt::format(", and its sphere is {:.0f} cm short of the nearest enemy", gap) : "";
}

} // namespace

std::vector<Cause> causesOfAbility(const LoggedTick& tick, int ability) {
    return ability >= 0 ? AbilityExplainer(tick, ability).run() : std::vector<Cause>();
}

Explanation explainAbility(const LoggedTick& tick, int ability) {
    const Rules& rules = *tick.after.definitions.rules;
    const AbilityState& state = tick.player().abilities;
    const std::string& name = rules.abilities[ability].name;
    const RunningAbility* running = state.find(ability);
    Explanation explanation{running ? fmt::format("{} has run for {}", name, secondsText(running->time))
                                    : name + " is not running",
                            causesOfAbility(tick, ability)};
    const Course course = running ? courseOf(ability, {running->montage, running->section}, rules) : Course{};
    for (const TimedWindow& timed : course.windows) {
        const auto isIt = [&](const OpenWindow& open) { return &rules.book->windowOf(open, state) == timed.window; };
        if (actsOnce(*timed.window) || std::ranges::none_of(state.open, isIt))
            continue;
        const auto [asset, place] = placeOfWindow(timed, course, rules);
        const auto* cancel = std::get_if<CancelWindow>(timed.window);
        std::string text =
            fmt::format("its {} window{} is open", typeOf(*timed.window), cancel ? " on " + cancel->on.name : "");
        if (const auto* hit = std::get_if<HitWindow>(timed.window))
            text += describeMiss(tick, *hit, *std::ranges::find_if(state.open, isIt));
        explanation.causes.push_back({"window-open", std::move(text), asset, place});
    }
    if (const auto cooldown = std::ranges::find(state.cooldowns, ability, &Cooldown::ability);
        cooldown != state.cooldowns.end() && explanation.causes.empty())
        explanation.causes.push_back({"cooling-down",
                                      fmt::format("it has {} of its cooldown left", secondsText(cooldown->left)), name,
                                      "/cooldown"});
    if (!running && explanation.causes.empty())
        explanation.causes.push_back({"not-asked", "nothing asked for it in this tick"});
    return explanation;
}

std::vector<int> abilitiesInQuestion(const LoggedTick& tick) {
    std::set<int> abilities;
    for (const Event& event : tick.after.seenBy(tick.index).events)
        if (event.source == Target{Target::Kind::player, tick.index} && event.ability >= 0 &&
            event.type != EventType::cue && event.type != EventType::hit)
            abilities.insert(event.ability);
    abilities.insert(tick.player().abilities.buffered.ability);
    abilities.erase(-1);
    for (const AbilityRequest& request : tick.player().commands.abilities)
        abilities.erase(request.ability);
    return {abilities.begin(), abilities.end()};
}

Cause describeLock(const LoggedTick& tick, Command command) {
    const Rules& rules = *tick.after.definitions.rules;
    const AbilityState& state = tick.player().abilities;
    Cause cause{"lock-window", "a lock window was open"};
    rules.book->forEachOpen<LockWindow>(state, [&](const LockWindow& lock, const OpenWindow& open) {
        if (!lock.locked.has(command == Command::dismount ? Command::interact : command))
            return;
        const TimedWindow timed{nullptr, open.ability == ofTheSection ? state.section : -1, open.window};
        std::tie(cause.asset, cause.pointer) = placeOfWindow(timed, {open.ability, state.montage}, rules);
        cause.text = fmt::format("a lock window of {} was open", cause.asset);
    });
    return cause;
}

} // namespace stirrup
