// Starting, refusing and ending abilities.
#include "core/gameplay/abilities/performance.h"
#include "core/gameplay/on_foot.h"
#include "core/movement/impulses.h"

namespace stirrup {

void noteOccurrence(AbilityState& state, Occurrence occurrence, std::span<const AssetRef> listed,
                    const AbilityBook& book) {
    for (const AssetRef& ability : listed)
        if (ability.index >= 0 && book.abilities[ability.index].occurrence == occurrence &&
            std::ranges::count(state.due, ability.index, &DueStart::ability) == 0)
            state.due.push_back({ability.index, DueStart::Manner::over});
}

Event removeAbility(Performer& actor, int ability, bool isCanceled, const AbilityBook& book) {
    AbilityState& state = actor.abilities;
    const bool ownsSection = state.sectionOwner == ability;
    const auto isIts = [&](const auto& part) {
        return part.ability == ability || (ownsSection && part.ability == ofTheSection);
    };
    for (const OpenWindow& open : state.open)
        if (isIts(open))
            leave(book.windowOf(open, state), open, actor.character);
    std::erase_if(state.open, isIts);
    std::erase_if(state.struck, isIts);
    std::erase_if(state.running, isIts);
    if (ownsSection) {
        actor.animator.playing.isStopping = true;
        state.sectionOwner = state.montage = state.section = -1;
        state.sectionTime = 0;
    }
    std::erase_if(state.cooldowns, isIts);
    if (const double cooldown = book.abilities[ability].cooldown; cooldown > 0)
        state.cooldowns.push_back({ability, cooldown});
    return {.type = EventType::abilityEnded, .ability = ability, .isCanceled = isCanceled};
}

Obstacle Performance::obstacleTo(int index, bool isForced) const {
    using enum Obstacle::Reason;
    const Ability& ability = book_.abilities[index];
    if (!actor_.isAlive() && ability.occurrence != Occurrence::died && !startsEvenIfDead_)
        return {dead};
    if (isForced)
        return {};
    if (state_.find(index) && leaving_ != index)
        return {running};
    if (const int lacking = firstHeld(ability.requiredTags, false); lacking >= 0)
        return {lacksTag, lacking};
    if (const int blocking = firstHeld(ability.blockedBy, true); blocking >= 0)
        return {blocked, blocking};
    if (const int lacking = purse().firstLacking(ability.cost); lacking >= 0)
        return {cost, lacking};
    if (std::ranges::count(state_.cooldowns, index, &Cooldown::ability) > 0 ||
        (leaving_ == index && ability.cooldown > 0))
        return {cooldown};
    return {};
}

Obstacle Performance::choose(int index, Choosing& choosing) {
    const Ability& ability = book_.abilities[index];
    const Rules& rules = turn_.rules;
    if (ability.table.index < 0) {
        choosing.playing = rules.find(ability.montage, ability.section);
        choosing.playing.blendInTime = ability.blendInTime;
        return {};
    }
    const Senses senses{asked_, turn_.character, rules, *place_, turn_.toggles, this, turn_.given};
    const Decision& decision = choosing.decision.emplace(consult(ability.table, senseOnFoot(actor_, senses), senses));
    const TableResult* result = rules.tables[decision.table]->table->resultOf(decision.row);
    if (!result)
        return {Obstacle::Reason::noRow};
    choosing.playing = rules.find(*result, decision.isMirrored);
    return {};
}

Obstacle Performance::tryStart(int ability, std::optional<int> replaced, bool isForced) {
    leaving_ = replaced;
    Choosing choosing;
    Obstacle obstacle = obstacleTo(ability, isForced);
    if (!obstacle)
        obstacle = choose(ability, choosing);
    leaving_.reset();
    if (obstacle)
        return obstacle;
    if (replaced == ofTheSection)
        cutSection();
    else if (replaced)
        end(*replaced, Ending::canceled);
    start(ability, choosing);
    return {};
}

void Performance::start(int index, const Choosing& choosing) {
    const Ability& ability = book_.abilities[index];
    const auto isCanceled = [&](const RunningAbility& other) {
        return std::ranges::any_of(book_.abilities[other.ability].tags, [&](const NameRef& own) {
            return std::ranges::any_of(ability.cancels,
                                       [&](const NameRef& tag) { return book_.tags.matches(own.index, tag.index); });
        });
    };
    for (size_t place = 0; place < state_.running.size();) {
        if (isCanceled(state_.running[place]))
            end(state_.running[place].ability, Ending::canceled);
        else
            ++place;
    }
    purse().pay(ability.cost);
    state_.running.push_back(
        {.ability = index, .montage = choosing.playing.montage, .section = choosing.playing.section});
    Event started{.type = EventType::abilityStarted, .ability = index};
    if (choosing.decision) {
        started.decision = static_cast<int>(turn_.decisions.size());
        turn_.decisions.push_back(*choosing.decision);
    }
    report(started);
    playFor(index, choosing.playing);
    openWindows(index, 0, -1);
    if (state_.sectionOwner == index)
        followSection(0);
}

/// A rider's legs belong to the horse, and so does the whole of one who is getting off.
void Performance::playFor(int ability, const Playing& playing) {
    const Section* section = playing.in(turn_.rules.montages);
    const Riding::Phase phase = actor_.riding.phase;
    if (!section || phase == Riding::Phase::descending ||
        (phase == Riding::Phase::seated && !section->settings().upperBodyOnly))
        return;
    closeAll(ofTheSection);
    state_.montage = state_.section = -1;
    state_.sectionOwner = ability;
    play(actor_.animator, playing);
    actor_.animator.playing.isCosmetic = section->settings().upperBodyOnly;
    if (phase != Riding::Phase::seated) {
        actor_.lockLeft = 0;
        actor_.riding = {};
    }
}

void Performance::end(int ability, Ending ending) {
    closeAll(ability);
    if (state_.sectionOwner == ability)
        closeAll(ofTheSection);
    if (const int next = book_.abilities[ability].next.index; next >= 0 && ending == Ending::completed)
        state_.due.push_back({next, DueStart::Manner::plain, state_.find(ability)->time});
    report(removeAbility(actor_, ability, ending == Ending::canceled, book_));
    forgetLostTags();
}

/// For a section that no ability plays. A dismount cannot be left in mid-air.
void Performance::cutSection() {
    if (actor_.riding.phase == Riding::Phase::descending)
        return;
    actor_.animator.playing.isStopping = true;
    actor_.lockLeft = 0;
    followSection(0);
}

Obstacle Performance::tryRequest(int ability) {
    Obstacle ofCancel;
    for (size_t place = 0; place < state_.open.size(); ++place) { // Starting one changes the list.
        const OpenWindow& open = state_.open[place];
        const auto* cancel = std::get_if<CancelWindow>(&book_.windowOf(open, state_));
        if (!cancel || cancel->on.index != ability)
            continue;
        Obstacle obstacle =
            tryStart(cancel->leadsTo(), open.ability == ofTheSection ? state_.sectionOwner : open.ability);
        if (!obstacle)
            return {};
        obstacle.ability = cancel->leadsTo();
        ofCancel = ofCancel ? ofCancel : obstacle;
    }
    const Obstacle own = tryStart(ability);
    return own && ofCancel ? ofCancel : own;
}

void Performance::refuse(int ability, const Obstacle& obstacle) const {
    report({.type = EventType::abilityRefused, .ability = ability, .obstacle = obstacle});
}

void Performance::request(int ability) {
    const size_t firstEvent = turn_.events.size();
    const Obstacle obstacle = tryRequest(ability);
    if (!obstacle) {
        // An older press was meant for what this one has just canceled. A lock-on beside it leaves it waiting.
        if (state_.buffered.ability == ability ||
            std::ranges::any_of(std::span(turn_.events).subspan(firstEvent), &Event::isCanceled))
            dropBuffered();
        return;
    }
    if (book_.abilities[ability].bufferTime < turn_.dt - microsecond)
        return refuse(ability, obstacle);
    dropBuffered();
    state_.buffered = {ability, 0, obstacle};
}

void Performance::dropBuffered() {
    if (const BufferedStart dropped = std::exchange(state_.buffered, {}); dropped.ability >= 0)
        refuse(dropped.ability, dropped.obstacle);
}

void Performance::tryBuffered() {
    BufferedStart& buffered = state_.buffered;
    if (buffered.ability < 0 || isStopped_) // It ages by the time of the ability that it waits for.
        return;
    buffered.age += turn_.dt;
    buffered.obstacle = tryRequest(buffered.ability);
    const bool isLastTry = buffered.age + turn_.dt > book_.abilities[buffered.ability].bufferTime + microsecond;
    if (buffered.obstacle && isLastTry)
        refuse(buffered.ability, buffered.obstacle);
    if (!buffered.obstacle || isLastTry)
        buffered = {};
}

void Performance::stop(int ability) {
    if (!book_.abilities[ability].untilStopped)
        return;
    if (state_.buffered.ability == ability)
        dropBuffered();
    if (state_.find(ability))
        end(ability, Ending::completed);
}

/// No ability is given up for a command that would then be refused.
bool Performance::couldAct(Command command) const {
    if (command == Command::jump)
        return actor_.riding.phase == Riding::Phase::seated || canJump(actor_.character, turn_.character);
    if (command == Command::dodge)
        return actor_.character.dodge.cooldownLeft <= microsecond;
    return true;
}

void Performance::cancelByCommands() {
    if (isStopped_)
        return;
    const bool isJumpWaiting = state_.jumpWait >= turn_.dt - microsecond;
    state_.jumpWait = isJumpWaiting ? std::max(state_.jumpWait - turn_.dt, 0.0) : 0;
    if (asked_.asks(Command::jump) && (!state_.running.empty() || state_.section >= 0))
        state_.jumpWait = turn_.character.jumpBufferTime;
    CommandSet left = asked_.requests;
    left.set(Command::jump, isJumpWaiting || asked_.asks(Command::jump));
    left.set(Command::move, !isZero(asked_.move));
    for (size_t place = 0; place < state_.open.size() && !left.isEmpty();) {
        const OpenWindow& open = state_.open[place++];
        const auto* cancel = std::get_if<CancelWindow>(&book_.windowOf(open, state_));
        if (!cancel || !cancel->command || !left.has(*cancel->command) || namesAnAbility(*cancel->command))
            continue;
        const Command command = *cancel->command;
        const bool letsThrough = cancel->into.index < 0;
        const int owner = open.ability == ofTheSection ? state_.sectionOwner : open.ability;
        if (letsThrough ? !couldAct(command) : static_cast<bool>(tryStart(cancel->into.index, owner)))
            continue;
        if (letsThrough && owner >= 0)
            end(owner, Ending::canceled);
        else if (letsThrough)
            cutSection();
        if (command != Command::move)
            commands_.requests.set(command, letsThrough);
        if (command == Command::jump)
            state_.jumpWait = 0;
        left.set(command, false);
        place = 0;
    }
}

/// Only those that are due as it begins, so that abilities which start each other take a tick each.
void Performance::startDue() {
    for (size_t count = state_.due.size(); count > 0; --count) {
        const DueStart due = state_.due.front();
        state_.due.erase(state_.due.begin());
        // Dying empties the list, so on a corpse a plain start follows an ability of its death.
        const int trigger = book_.abilities[due.ability].on.index;
        startsEvenIfDead_ = due.manner == DueStart::Manner::plain ||
                            (trigger >= 0 && book_.tags[trigger].gameTags == 1U << static_cast<int>(GameTag::dead));
        const bool startsOver = due.manner != DueStart::Manner::plain && state_.find(due.ability);
        heldTime_ = due.heldTime;
        const Obstacle obstacle = tryStart(due.ability, startsOver ? std::optional(due.ability) : std::nullopt,
                                           due.manner == DueStart::Manner::forced);
        heldTime_ = 0;
        startsEvenIfDead_ = false;
        if (obstacle)
            refuse(due.ability, obstacle);
    }
}

} // namespace stirrup
