#pragma once

#include "core/input/input_definitions.h"
#include "core/input/input_log.h"
#include "core/input/key_state.h"

namespace stirrup {

struct ActiveContext {
    int context = -1;
    int priority = 0;
    int registrations = 1;
    /// How it was added, until the list has been rebuilt.
    std::optional<bool> ignoreHeldKeys;
};

struct MappingState {
    Key key = Key::None; ///< After rebinds.
    bool isListed = false;
    bool sitsOut = false; ///< Its key was already down when it joined the list.
    bool isLive = false;
    bool isBlocked = false;
    bool hasTrigger = false;
    bool isJustReleased = false; ///< It was Triggered on the last tick, and its key has come up in this one.
    TriggerState state = TriggerState::none;
    Vec3 value{};
    Latch latch;
};

/// The plain key that stands behind an action when it is fed directly.
struct FedKey {
    bool isUsed = false;
    bool wasDown = false;
    Vec3 given{};
    Vec3 pressedSinceTick{};
    Vec3 value{};
};

/// All the running input state of one player, or of an object with no player. A plain value.
/// Its vectors line up with those of the InputDefinitions that it was made for, or last adopted.
struct InputInstance {
    KeyState keys;
    int profile = -1;
    std::vector<ActiveContext> contexts; ///< In the order added.

    std::vector<int> list;            ///< The mappings to evaluate, in order.
    std::vector<bool> isNamedByChord; ///< Per action: whether a chord in the list names it.
    bool isListStale = false;
    bool ignoreHeldKeys = true; ///< For the mappings that the pending changes uncover.

    std::vector<ActionState> actions;
    std::vector<FedKey> fedKeys;
    std::vector<MappingState> mappings;
    std::vector<ModifierMemory> modifiers;
    std::vector<TriggerMemory> triggers;

    /// What a tick gathers for each action from its mappings. Kept here only so that a tick allocates nothing.
    struct Tally {
        TriggerState highest = TriggerState::none;
        bool isLive = false;
        bool isGated = false;
        bool opensChords = false;
        bool isSmoothing = false;
        // With a player's options.
        Vec3 scaled{};               ///< The mappings' values, each by its own, merged.
        Vec3 scale{1, 1, 1};         ///< That of the mapping with the longest value...
        double longest = 0;          ///< ...and that length.
        bool hasToggleKey = false;   ///< One of its listed keys switches the action's latch.
        bool hasBusyHoldKey = false; ///< A key that does not is Ongoing or Triggered.
        bool hasBusyToggleKey = false;
    };
    std::vector<Tally> tallies;
};

InputInstance makeInputInstance(const InputDefinitions& definitions);

// These take effect before the next tick is evaluated. An index of -1, a missing asset, is ignored.
void addContext(InputInstance& input, const InputDefinitions& definitions, int context, int priority,
                bool ignoreHeldKeys = true);
void removeContext(InputInstance& input, int context, bool ignoreHeldKeys = true);
void feedAction(InputInstance& input, int action, const Vec3& value);
/// -1 is the assets' own keys.
void useProfile(InputInstance& input, int profile);

/// A priority that puts a context above all the active ones.
int priorityAboveAll(const InputInstance& input);

/// Evaluates one tick. Read the result from `input.actions`.
void evaluate(InputInstance& input, const InputDefinitions& definitions, const InputFrame& frame,
              InputLog* log = nullptr);

/// Carries the state over to edited definitions, by name.
void adopt(InputInstance& input, const InputDefinitions& old, const InputDefinitions& now);

/// A stack's share of an instance's `modifiers` or `triggers`.
template <class Instance>
auto modifierMemory(Instance& input, const StackSlot& slot) {
    return std::span(input.modifiers).subspan(slot.firstModifier, slot.modifiers.size());
}
template <class Instance>
auto triggerMemory(Instance& input, const StackSlot& slot) {
    return std::span(input.triggers).subspan(slot.firstTrigger, slot.triggers.size());
}

void resetStacks(InputInstance& input, const StackSlot& slot);

} // namespace stirrup
