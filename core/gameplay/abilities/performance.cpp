// The course of a tick, and its windows.
#include "core/gameplay/abilities/performance.h"
#include "core/movement/impulses.h"

namespace stirrup {

namespace {

/// More than nearly any actor has at once, so that a steady tick allocates nothing.
void makeRoom(AbilityState& state) {
    constexpr size_t few = 8;
    constexpr size_t many = 32;
    state.running.reserve(few);
    state.open.reserve(many);
    state.struck.reserve(many);
    state.cooldowns.reserve(many);
    state.due.reserve(few);
    state.triggerTags.reserve(few);
}

} // namespace

Performance::Performance(Performer& actor, const Cast& cast, const Turn& turn, Arena& arena, Character& room)
    : actor_(actor), state_(actor.abilities), cast_(cast), turn_(turn), place_(&turn.place), book_(*turn.rules.book),
      arena_(arena), room_(room), asked_(turn.commands), commands_(turn.commands) {}

void Performance::report(Event event) const {
    event.player = turn_.player;
    event.source = cast_.self;
    turn_.events.push_back(event);
}

Character& Performance::tuned() {
    if (!std::exchange(isTuned_, true))
        room_ = turn_.character;
    return room_;
}

Target Performance::enemy() const {
    return sees().enemy(book_.lockedTarget(state_));
}

Turn Performance::turnIn(const Place& place) {
    place_ = &place;
    return {{commands_, isTuned_ ? room_ : turn_.character, turn_.rules, place, turn_.toggles, this, turn_.given},
            turn_.player,
            turn_.dt,
            turn_.events,
            turn_.decisions,
            guidance_.levelVelocity,
            state_.sectionOwner >= 0};
}

WindowRun Performance::runOf(OpenWindow& open) {
    const WindowSpan& span = spanOf(book_.windowOf(open, state_));
    const Montages& montages = turn_.rules.montages;
    const RunningAbility* running = state_.find(open.ability);
    const double time = running ? running->time : state_.sectionTime;
    const double length = running
                              ? lengthOf(book_.abilities[open.ability], running->montage, running->section, montages)
                              : montages[state_.montage]->sections[state_.section].length();
    return {*this,
            actor_,
            open,
            guidance_,
            asked_,
            turn_.character,
            turn_.rules,
            turn_.dt,
            time,
            span.from,
            std::min(span.to.value_or(forEver), length)};
}

void Performance::closeWindows(int ability, double time, double previous) {
    for (auto open = state_.open.begin(); open != state_.open.end();) {
        const Window& window = book_.windowOf(*open, state_);
        if (open->ability != ability || spanOf(window).isOpenAt(time, previous)) {
            ++open;
            continue;
        }
        const auto close = [&](const auto& one) {
            if constexpr (requires { one.close(runOf(*open)); })
                one.close(runOf(*open));
        };
        std::visit(close, window);
        leave(window, *open, actor_.character);
        std::erase_if(state_.struck,
                      [&](const Struck& hit) { return hit.ability == ability && hit.window == open->window; });
        open = state_.open.erase(open);
    }
}

void Performance::openWindows(int ability, double time, double previous) {
    const std::span<const Window> windows = book_.windowsOf(ability, state_);
    for (int index = 0; index < std::ssize(windows); ++index) {
        const auto isIt = [&](const OpenWindow& open) { return open.ability == ability && open.window == index; };
        if (!spanOf(windows[index]).isOpenAt(time, previous) || std::ranges::any_of(state_.open, isIt))
            continue;
        OpenWindow& memory = state_.open.emplace_back(OpenWindow{ability, index});
        const auto open = [&](const auto& one) {
            if constexpr (requires { one.open(runOf(memory)); })
                one.open(runOf(memory));
        };
        std::visit(open, windows[index]);
    }
}

/// One that has looped or begun again opens its windows afresh.
void Performance::followSection(double time) {
    const Playing& playing = actor_.animator.playing;
    const Section* section = playing.isStopping ? nullptr : playing.in(turn_.rules.montages);
    const bool isPlaying = section && (time == 0 || time < section->length() - microsecond);
    const bool goesOn = isPlaying && playing.montage == state_.montage && playing.section == state_.section &&
                        time >= state_.sectionTime;
    const double previous = goesOn ? state_.sectionTime : -1;
    if (goesOn) {
        state_.sectionTime = time;
        closeWindows(ofTheSection, time, previous);
    } else {
        closeAll(ofTheSection);
        state_.montage = isPlaying ? playing.montage : -1;
        state_.section = isPlaying ? playing.section : -1;
        state_.sectionTime = isPlaying ? time : 0;
    }
    if (isPlaying)
        openWindows(ofTheSection, time, previous);
    else
        state_.sectionOwner = -1;
}

void Performance::runTimers() {
    purse().regenerate(turn_.dt);
    for (Cooldown& cooldown : state_.cooldowns)
        countDown(cooldown.left, turn_.dt);
    std::erase_if(state_.cooldowns, [](const Cooldown& cooldown) { return cooldown.left == 0; });
}

void Performance::endAbilities() {
    for (RunningAbility& running : state_.running) {
        const Ability& ability = book_.abilities[running.ability];
        if (!std::exchange(running.hasMoved, false))
            continue;
        running.time += turn_.dt;
        if (firstHeld(ability.endsWithout, false) >= 0 || firstHeld(ability.endsWith, true) >= 0)
            running.ending = Ending::canceled;
        else if (running.ending == Ending::none &&
                 (running.time >=
                      lengthOf(ability, running.montage, running.section, turn_.rules.montages) - microsecond ||
                  firstHeld(ability.completesWith, true) >= 0))
            running.ending = Ending::completed;
    }
    for (size_t index = 0; index < state_.running.size();) {
        if (const RunningAbility running = state_.running[index]; running.ending != Ending::none)
            end(running.ability, running.ending);
        else
            ++index;
    }
}

/// A built-in move that is asked for in a hit stop comes when that is over.
void Performance::carryOverStop() {
    if (!isStopped_) {
        asked_.requests.bits |= std::exchange(state_.askedInStop, {}).bits;
        commands_.requests = asked_.requests;
        return;
    }
    for (const CommandInfo& info : commandTable)
        if (asked_.asks(info.command) && !needsMore(info.command))
            state_.askedInStop.set(info.command);
    if (asked_.asks(Command::equip))
        state_.weaponAsked = asked_.weapon;
}

void Performance::obeyRequests() {
    tryBuffered();
    for (const AbilityRequest& asked : asked_.abilities) {
        if (asked.ability < 0)
            break;
        const bool isWanted = state_.find(asked.ability) || state_.buffered.ability == asked.ability;
        const bool isOn = isWanted && book_.abilities[asked.ability].untilStopped;
        if (asked.command == Command::stopAbility || (asked.command == Command::toggleAbility && isOn))
            stop(asked.ability);
        else
            request(asked.ability);
        startDue();
    }
    cancelByCommands();
}

void Performance::beforeMoving() {
    makeRoom(state_);
    isStopped_ = state_.stopLeft > 0;
    carryOverStop();
    runTimers();
    if (!std::exchange(state_.hasSpawned, true))
        noteOccurrence(state_, Occurrence::spawned, cast_.listed, book_);

    if (isStopped_) {
        countDown(state_.stopLeft, turn_.dt);
        followFloor(actor_.character, *place_, turn_.dt);
    } else {
        endAbilities();
        for (const RunningAbility& running : state_.running)
            closeWindows(running.ability, running.time, running.time - turn_.dt);
        followSection(actor_.animator.playing.time);
        for (const RunningAbility& running : state_.running)
            openWindows(running.ability, running.time, running.time - turn_.dt);
    }
    startDue();
    obeyRequests();
    if (isStopped_)
        return;
    if (const Vec3 knockback = std::exchange(state_.blow.knockback, {}); !isZero(knockback))
        knockBack(actor_.character, knockback, *place_, turn_.dt);
    guide();
}

void Performance::guide() {
    for (RunningAbility& running : state_.running) {
        const Amounts& drain = book_.abilities[running.ability].drain;
        purse().pay(drain, turn_.dt);
        const auto isSpent = [&](const auto& entry) { return entry.second > 0 && purse().valueOf(entry.first) == 0; };
        if (running.ending == Ending::none && std::ranges::any_of(drain, isSpent))
            running.ending = Ending::completed;
        running.hasMoved = true;
    }
    for (OpenWindow& open : state_.open) {
        const auto tune = [&](const auto& one) {
            if constexpr (requires { one.tune(runOf(open)); })
                one.tune(runOf(open));
        };
        std::visit(tune, book_.windowOf(open, state_));
    }
    for (OpenWindow& open : state_.open) {
        const auto tick = [&](const auto& one) {
            if constexpr (requires { one.tick(runOf(open)); })
                one.tick(runOf(open));
        };
        std::visit(tick, book_.windowOf(open, state_));
    }
    steerBody();
    applyLocks();
    given_ = std::exchange(state_.givenByWindows, {});
    for (const CommandInfo& info : given_.isEmpty() ? std::span<const CommandInfo>() : commandTable)
        if (given_.has(info.command) && !needsMore(info.command))
            commands_.note(info.command);
    if (state_.weaponAsked >= 0) {
        commands_.note(Command::equip);
        commands_.weapon = std::exchange(state_.weaponAsked, -1);
    }
}

void Performance::steerBody() {
    CharacterState& body = actor_.character;
    const bool isLocked = guidance_.locked.has(Command::move);
    if (!isLocked && !guidance_.faces && !guidance_.setsFacing)
        return;
    const double rate = isLocked ? guidance_.turnRate : (isTuned_ ? room_ : turn_.character).turnRate();
    if (!isLocked) // Or the input would turn it back.
        tuned().rotationRate = 0;
    if (const Character& own = turn_.character; own.useControllerRotationYaw || own.useControllerDesiredRotation)
        tuned().useControllerRotationYaw = tuned().useControllerDesiredRotation = false; // Or the view would.
    const Vec3 toward = horizontal(guidance_.faces ? *guidance_.faces - body.position : asked_.move);
    if (guidance_.setsFacing || isZero(toward) || body.mode == MovementMode::custom || !actor_.isAlive())
        return;
    const double lacking = math::wrapAngle(math::atan2(toward.y, toward.x) - body.facing);
    body.facing = math::wrapAngle(body.facing + std::clamp(lacking, -rate * turn_.dt, rate * turn_.dt));
}

void Performance::applyLocks() {
    using enum Command;
    CommandSet& locked = guidance_.locked;
    if (locked.has(interact))
        locked.bits |= CommandSet{dismount, dismountLeft, dismountRight}.bits;
    if (locked.has(equip))
        locked.bits |= CommandSet{nextWeapon, previousWeapon}.bits;
    commands_.requests.bits &= ~locked.bits;
    if (locked.has(move))
        commands_.move = {};
    if (locked.has(jump)) // One that was asked for too early must not go off either.
        actor_.character.jump.bufferLeft = 0;
    if (locked.has(crouch))
        commands_.held.set(crouch, actor_.character.isCrouched);
    for (const Command command : {sprint, startFire})
        if (locked.has(command))
            commands_.held.set(command, false);
}

void Performance::afterMoving(size_t firstEvent) {
    using enum Command;
    for (const Command command : {jump, dodge, climb, toggleFly, startFire, reload, interact, playMontage, dismount,
                                  equip, nextWeapon, previousWeapon})
        if (guidance_.locked.has(command))
            place_->refuse(asked_, {command}, Refusal::Reason::lockWindow);

    bool hasNewSection = commands_.asks(playMontage);
    for (const Event& event : std::span(turn_.events).subspan(firstEvent)) {
        if (event.type == EventType::landed)
            noteOccurrence(state_, Occurrence::landed, cast_.listed, book_);
        else if (event.type == EventType::jumped)
            noteOccurrence(state_, Occurrence::jumped, cast_.listed, book_);
        else if (event.type == EventType::dismount)
            noteOccurrence(state_, Occurrence::dismount, cast_.listed, book_);
        if (event.type == EventType::jumped)
            state_.jumpWait = 0;
        hasNewSection = hasNewSection || event.decision >= 0 || event.type == EventType::dodged;
    }
    const Playing& playing = actor_.animator.playing;
    if (hasNewSection && (playing.montage != state_.montage || playing.section != state_.section)) {
        state_.sectionOwner = -1;
        followSection(0);
    }
    noteGainedTags();
    for (OpenWindow& open : state_.open) {
        const auto land = [&](const auto& one) {
            if constexpr (requires { one.land(runOf(open)); })
                one.land(runOf(open));
        };
        std::visit(land, book_.windowOf(open, state_));
    }
}

} // namespace stirrup
