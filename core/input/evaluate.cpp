// One tick of input, in the order that docs/input.md gives.
#include "core/input/mapping_list.h"
#include "core/input/options.h"

#include <utility>

namespace stirrup {
namespace {

using NoteKind = InputLog::Note::Kind;

struct Tick {
    InputInstance& input;
    const InputDefinitions& definitions;
    const InputFrame& frame;
    InputLog* log;
    std::span<const PlayerOption> options;

    MappingOptions optionsOf(int mapping) const {
        return options.empty() ? MappingOptions{}
                               : optionsFor(options, definitions.mappingSlots[mapping], input.mappings[mapping].key);
    }
    bool isPausedFor(int action) const { return frame.isPaused && !definitions.actions[action]->triggerWhenPaused; }

    void note(NoteKind kind, int subject, int other = -1) const {
        if (log)
            log->notes.push_back({kind, subject, other});
    }
};

struct RawKey {
    Vec3 value;
    bool isDown;
    bool wasDown;
};

void beginAction(const Tick& tick, size_t index) {
    ActionState& action = tick.input.actions[index];
    action.earlierEvents = action.lastEvents;
    action.lastEvents = action.events;
    action.merged = {};

    const StackSlot& stacks = tick.definitions.actionSlots[index].stacks;
    tick.input.tallies[index] = {.isSmoothing = action.isLive &&
                                                isStillSmoothing(stacks.modifiers, modifierMemory(tick.input, stacks),
                                                                 tick.definitions.actions[index]->valueType)};

    if (FedKey& fed = tick.input.fedKeys[index]; fed.isUsed) {
        fed.wasDown = isNonZero(fed.value);
        fed.value = isNonZero(fed.given) ? fed.given : fed.pressedSinceTick;
        fed.pressedSinceTick = {};
    }
}

RawKey readKey(const InputInstance& input, const MappingSlot& slot, Key key) {
    if (slot.context < 0) {
        const FedKey& fed = input.fedKeys[slot.action];
        return {fed.value, isNonZero(fed.value), fed.wasDown};
    }
    return {input.keys.valueOf(key), input.keys.isDown[indexOf(key)], input.keys.wasDown[indexOf(key)]};
}

/// For the editors only.
void noteToggles(InputInstance& input, const StackSlot& stacks, const Latch& latch) {
    for (size_t i = 0; i < stacks.triggers.size(); ++i)
        if (std::holds_alternative<ToggleTrigger>(stacks.triggers[i]))
            triggerMemory(input, stacks)[i].state = latch.isOn ? TriggerState::triggered : TriggerState::none;
}

/// Most mappings in most ticks: nothing of theirs has run in the last tick, or would in this one.
bool liesIdle(const InputInstance& input, const MappingSlot& slot, const MappingState& mapping) {
    const int key = indexOf(mapping.key);
    return !mapping.isLive && !input.keys.isDown[key] && !input.keys.wasDown[key] && slot.context >= 0 &&
           !slot.runsWithoutKey && !mapping.latch.isOn;
}

void rest(MappingState& mapping) {
    mapping.state = TriggerState::none;
    mapping.value = {};
    mapping.latch = {};
}

void runMapping(const Tick& tick, int index) {
    InputInstance& input = tick.input;
    const MappingSlot& slot = tick.definitions.mappingSlots[index];
    const ValueType valueType = tick.definitions.actions[slot.action]->valueType;
    const auto modifiers = modifierMemory(input, slot.stacks);
    MappingState& mapping = input.mappings[index];
    InputInstance::Tally& tally = input.tallies[slot.action];

    const RawKey key = readKey(input, slot, mapping.key);
    mapping.sitsOut = mapping.sitsOut && !(key.isDown && !key.wasDown);
    const bool wasLive = mapping.isLive;
    const bool isLiveItself = key.isDown || key.wasDown || slot.runsWithoutKey || mapping.latch.isOn ||
                              (wasLive && isStillSmoothing(slot.stacks.modifiers, modifiers, valueType));
    mapping.isLive = !mapping.sitsOut && (isLiveItself || (wasLive && tally.isSmoothing));
    mapping.isBlocked = false;
    mapping.isJustReleased = mapping.state == TriggerState::triggered && key.wasDown && !key.isDown;
    if (!mapping.isLive) {
        if (mapping.sitsOut && key.isDown)
            tick.note(NoteKind::sitsOut, index);
        if (wasLive)
            resetStacks(input, slot.stacks);
        return rest(mapping);
    }

    // While only its action's `smooth` keeps it live it gives zero, or a curve with an offset would never let go.
    mapping.value = isLiveItself ? runModifiers(slot.stacks.modifiers, modifiers, narrow(key.value, valueType),
                                                valueType, tick.frame)
                                 : Vec3{};
    const auto state = runTriggers(slot.stacks.triggers, triggerMemory(input, slot.stacks), mapping.value,
                                   tick.frame.dt, input.actions);
    mapping.hasTrigger = state.has_value();
    mapping.state = state.value_or(isNonZero(mapping.value) ? TriggerState::triggered : TriggerState::none);
    tally.opensChords = tally.opensChords || mapping.state == TriggerState::triggered || mapping.latch.isOn;
}

bool isChordMet(const InputInstance& input, int action) {
    return action >= 0 && (input.tallies[action].opensChords || input.actions[action].latch.isOn);
}

/// Records each chord's state, for the editors only.
void noteChords(InputInstance& input, const StackSlot& stacks) {
    for (size_t i = 0; i < stacks.triggers.size(); ++i)
        if (const auto* chord = std::get_if<ChordAction>(&stacks.triggers[i]); chord && !chord->onlyAtPress)
            triggerMemory(input, stacks)[i].state =
                isChordMet(input, chord->action.index) ? TriggerState::triggered : TriggerState::none;
}

/// Each such chord remembers whether it was met when the key went down.
void applyChordsAtPress(const Tick& tick, int index) {
    InputInstance& input = tick.input;
    MappingState& mapping = input.mappings[index];
    const StackSlot& stacks = tick.definitions.mappingSlots[index].stacks;
    mapping.hasTrigger = true;
    for (size_t i = 0; i < stacks.triggers.size(); ++i) {
        const auto* chord = std::get_if<ChordAction>(&stacks.triggers[i]);
        if (!chord || !chord->onlyAtPress)
            continue;
        TriggerState& met = triggerMemory(input, stacks)[i].state;
        if (!input.keys.wasDown[indexOf(mapping.key)])
            met = isChordMet(input, chord->action.index) ? TriggerState::triggered : TriggerState::none;
        if (met == TriggerState::none) {
            mapping.state = TriggerState::none;
            mapping.value = {};
            tick.note(NoteKind::chordUnmet, index, chord->action.index);
        }
    }
}

/// Closes the mappings whose chords are unmet, then blocks those outranked on their key by one with more chords.
/// A context at a time, since only the same or an earlier context can block.
void applyChords(const Tick& tick) {
    InputInstance& input = tick.input;
    const auto& slots = tick.definitions.mappingSlots;
    struct Strongest {
        int chords;
        int mapping;
    };
    std::array<Strongest, keyCount> onKey{};
    for (auto first = input.list.begin(); first != input.list.end();) {
        const auto end = std::find_if(first, input.list.end(),
                                      [&](int index) { return slots[index].context != slots[*first].context; });
        for (const int index : std::span(first, end)) {
            MappingState& mapping = input.mappings[index];
            const std::vector<int>& chords = slots[index].chords;
            if (mapping.isLive && slots[index].hasChordAtPress)
                applyChordsAtPress(tick, index);
            if (!mapping.isLive || chords.empty())
                continue;
            noteChords(input, slots[index].stacks);
            Strongest& strongest = onKey[indexOf(mapping.key)];
            if (const auto unmet = std::ranges::find_if(chords, [&](int action) { return !isChordMet(input, action); });
                unmet != chords.end()) {
                mapping.state = TriggerState::none;
                tick.note(NoteKind::chordUnmet, index, *unmet);
            }
            // Blocking lasts through the release, on which a plain tap would fire.
            if ((mapping.state == TriggerState::triggered || mapping.isJustReleased) && mapping.key != Key::None &&
                std::ssize(chords) > strongest.chords)
                strongest = {static_cast<int>(chords.size()), index};
        }
        for (const int index : std::span(first, end)) {
            MappingState& mapping = input.mappings[index];
            if (mapping.isLive && onKey[indexOf(mapping.key)].chords > std::ssize(slots[index].chords) &&
                !input.isNamedByChord[slots[index].action]) {
                tick.note(NoteKind::blocked, index, onKey[indexOf(mapping.key)].mapping);
                mapping.isBlocked = true;
                mapping.state = TriggerState::none;
            }
        }
        first = end;
    }
}

void merge(Vec3& merged, const Vec3& value, Accumulation accumulation) {
    if (accumulation == Accumulation::cumulative)
        merged += value;
    else
        for (int axis = 0; axis < 3; ++axis)
            if (reaches(std::abs(value[axis]), std::abs(merged[axis])))
                merged[axis] = value[axis];
}

/// A mapping's own toggle, unless the player's option or the action's toggle takes its place.
void toggleMapping(const Tick& tick, int index, bool isReplaced) {
    MappingState& mapping = tick.input.mappings[index];
    const MappingSlot& slot = tick.definitions.mappingSlots[index];
    const ToggleTrigger& toggle = *slot.stacks.toggle;
    if (!std::exchange(mapping.hasTrigger, true) && !reaches(length(mapping.value), toggle.actuationThreshold))
        mapping.state = TriggerState::none;
    if (isReplaced)
        mapping.latch = {};
    else
        mapping.state = mapping.latch.update(mapping.state == TriggerState::triggered, !tick.isPausedFor(slot.action),
                                             toggle.isEndedIn(tick.input.actions));
    noteToggles(tick.input, slot.stacks, mapping.latch);
    if (mapping.latch.isOn && tick.definitions.actions[slot.action]->valueType == ValueType::boolean)
        mapping.value = {1, 0, 0};
}

void mergeMapping(const Tick& tick, int index) {
    const MappingState& mapping = tick.input.mappings[index];
    const MappingSlot& slot = tick.definitions.mappingSlots[index];
    InputInstance::Tally& tally = tick.input.tallies[slot.action];
    const MappingOptions options = tick.optionsOf(index);
    const bool isToggleKey = options.activation ? *options.activation == Activation::toggle
                                                : tick.definitions.actionSlots[slot.action].stacks.toggle != nullptr;
    tally.hasToggleKey = tally.hasToggleKey || isToggleKey;
    if (!mapping.isLive)
        return;
    if (slot.stacks.toggle)
        toggleMapping(tick, index, isToggleKey || options.activation);
    if (mapping.state != TriggerState::none || tick.input.keys.wasDown[indexOf(mapping.key)])
        (isToggleKey ? tally.hasBusyToggleKey : tally.hasBusyHoldKey) = true;

    const Accumulation accumulation = tick.definitions.actions[slot.action]->accumulation;
    merge(tick.input.actions[slot.action].merged, mapping.value, accumulation);
    if (!tick.options.empty()) {
        merge(tally.scaled, mapping.value * options.scale, accumulation);
        if (length(mapping.value) >= tally.longest) // Also at zero, while the action's smoothing runs out.
            std::tie(tally.longest, tally.scale) = std::pair(length(mapping.value), options.scale);
    }

    const bool gates = mapping.hasTrigger || !slot.chords.empty() || mapping.isBlocked;
    if (mapping.state >= tally.highest)
        tally.isGated = gates || (tally.isGated && mapping.state == tally.highest);
    tally.highest = std::max(tally.highest, mapping.state);
    tally.isLive = true;
}

TriggerState runAction(const Tick& tick, size_t index) {
    InputInstance& input = tick.input;
    ActionState& action = input.actions[index];
    const InputInstance::Tally& tally = input.tallies[index];
    const StackSlot& stacks = tick.definitions.actionSlots[index].stacks;
    if (action.isLive && !tally.isLive)
        resetStacks(input, stacks);
    action.isLive = tally.isLive;
    if (!action.isLive) {
        action.value = {};
        return TriggerState::none;
    }

    action.value = runModifiers(stacks.modifiers, modifierMemory(input, stacks), action.merged,
                                tick.definitions.actions[index]->valueType, tick.frame);
    noteChords(input, stacks);
    if (const auto own =
            runTriggers(stacks.triggers, triggerMemory(input, stacks), action.value, tick.frame.dt, input.actions)) {
        if (!tally.isGated || *own <= tally.highest)
            return *own;
        tick.note(NoteKind::heldBackByMapping, static_cast<int>(index));
        return tally.highest;
    }
    if (!tally.isGated && differs(action.value, action.merged))
        return isNonZero(action.value) ? TriggerState::triggered : TriggerState::none;
    return tally.highest;
}

/// After its triggers: the action's toggle, or the one that the player has made of it.
TriggerState toggleAction(const Tick& tick, int index, TriggerState state) {
    ActionState& action = tick.input.actions[index];
    const InputInstance::Tally& tally = tick.input.tallies[index];
    const StackSlot& stacks = tick.definitions.actionSlots[index].stacks;
    if (!tally.hasToggleKey || action.isInterrupted) {
        action.latch = {};
        return state;
    }
    static const ToggleTrigger usual;
    const ToggleTrigger& toggle = stacks.toggle ? *stacks.toggle : usual;
    const bool isByHoldKey = tally.hasBusyHoldKey && !tally.hasBusyToggleKey;
    const bool isFarEnough = tally.isGated || std::ranges::any_of(stacks.triggers, firesByItself) ||
                             reaches(length(action.value), toggle.actuationThreshold);
    const bool isPressed = state == TriggerState::triggered && isFarEnough && !isByHoldKey;
    const TriggerState latched =
        action.latch.update(isPressed, !tick.isPausedFor(index), toggle.isEndedIn(tick.input.actions));
    noteToggles(tick.input, stacks, action.latch);
    if (action.latch.isOn && tick.definitions.actions[index]->valueType == ValueType::boolean)
        action.value = {1, 0, 0};
    return isByHoldKey ? std::max(latched, state) : latched;
}

/// An action's own modifiers must see what the keys gave, so with any of those the strongest key's option counts.
void scaleByOptions(const Tick& tick, int index) {
    const InputAction& asset = *tick.definitions.actions[index].asset;
    const InputInstance::Tally& tally = tick.input.tallies[index];
    if (findIn<FlickStick>(std::span(asset.modifiers))) // It gives angles, which must stay exact.
        return;
    if (Vec3& value = tick.input.actions[index].value; asset.valueType != ValueType::boolean)
        value = glm::clamp(asset.modifiers.empty() ? tally.scaled : value * tally.scale, -largestNumber, largestNumber);
}

void enterState(ActionState& action, TriggerState state, double dt) {
    action.events = {};
    if (action.state == TriggerState::none) {
        action.elapsedTime = action.triggeredTime = 0;
        if (state != TriggerState::none)
            action.events.add(TriggerEvent::started);
    } else if (state != TriggerState::triggered) {
        const TriggerEvent end =
            action.state == TriggerState::triggered ? TriggerEvent::completed : TriggerEvent::canceled;
        action.events.add(state == TriggerState::ongoing ? TriggerEvent::ongoing : end);
    }
    if (state == TriggerState::triggered) {
        action.events.add(TriggerEvent::triggered);
        action.triggeredTime += dt;
    }
    if (state != TriggerState::none)
        action.elapsedTime += dt;
    action.state = state;
    action.isInterrupted = false;
}

/// The actions that a triggered chord names send no `triggered` event.
void silenceChordedActions(const Tick& tick) {
    InputInstance& input = tick.input;
    for (const int index : input.list) {
        const MappingSlot& slot = tick.definitions.mappingSlots[index];
        if (slot.chords.empty() || input.mappings[index].state != TriggerState::triggered ||
            input.actions[slot.action].state != TriggerState::triggered)
            continue;
        for (const int named : slot.chords) {
            if (TriggerEvents& events = input.actions[named].events;
                named != slot.action && events.has(TriggerEvent::triggered)) {
                events.remove(TriggerEvent::triggered);
                tick.note(NoteKind::silencedByChord, named, index);
            }
        }
    }
}

} // namespace

void evaluate(InputInstance& input, const InputDefinitions& definitions, const InputFrame& frame, InputLog* log) {
    Tick tick{input, definitions, frame, log};
    if (input.profile >= 0)
        tick.options = definitions.profiles[input.profile]->options;
    input.keys.advance();
    if (input.isListStale || log) // A list that is up to date comes out the same.
        rebuildList(input, definitions, log);

    for (size_t action = 0; action < input.actions.size(); ++action)
        beginAction(tick, action);
    bool hasChords = false;
    for (const int index : input.list) {
        const MappingSlot& slot = definitions.mappingSlots[index];
        if (MappingState& mapping = input.mappings[index]; liesIdle(input, slot, mapping)) {
            mapping.isBlocked = mapping.isJustReleased = false;
            rest(mapping);
        } else {
            runMapping(tick, index);
            hasChords = hasChords || !slot.chords.empty() || slot.hasChordAtPress;
        }
    }
    if (hasChords)
        applyChords(tick);
    for (const int index : input.list)
        if (input.mappings[index].isLive || !tick.options.empty() ||
            definitions.actionSlots[definitions.mappingSlots[index].action].stacks.toggle)
            mergeMapping(tick, index);

    for (size_t index = 0; index < input.actions.size(); ++index) {
        ActionState& action = input.actions[index];
        const TriggerState state = toggleAction(tick, static_cast<int>(index), runAction(tick, index));
        if (!tick.options.empty())
            scaleByOptions(tick, static_cast<int>(index));
        const bool isHeldBack = action.isInterrupted || tick.isPausedFor(static_cast<int>(index));
        if (isHeldBack && action.isLive)
            tick.note(action.isInterrupted ? NoteKind::interrupted : NoteKind::paused, static_cast<int>(index));
        enterState(action, isHeldBack ? TriggerState::none : state, frame.dt);
    }
    if (frame.onlyTriggerLastActionInChord && hasChords)
        silenceChordedActions(tick);
}

} // namespace stirrup
