#pragma once

#include "core/gameplay/abilities/ability.h"
#include "core/gameplay/abilities/tags.h"

namespace stirrup {

inline constexpr std::string_view healthAttribute = "health";

/// A project's abilities, the windows of its sections and its character's attributes, joined up: tags have numbers, and
/// attributes their declared spelling. A project with none of those has no book, and pays nothing.
struct AbilityBook {
    TagTable tags;
    std::vector<Attribute> attributes;
    std::vector<Ability> abilities;                         ///< As in `Rules::abilities`.
    std::vector<std::vector<std::vector<Window>>> sections; ///< By montage, and then by section.
    std::vector<std::vector<NameRef>> tableSubjects;        ///< By table and input: its tag or its attribute.
    std::vector<CueWindow> cues;
    std::vector<WheelWindow> wheels;
    std::vector<std::string> abilityNames;
    bool overridesCamera = false;
    bool hasLockOn = false;

    /// Of an ability, or `ofTheSection`.
    std::span<const Window> windowsOf(int ability, const AbilityState& state) const {
        if (ability >= 0)
            return abilities[ability].windows;
        return state.section >= 0 ? sections[state.montage][state.section] : std::span<const Window>();
    }

    const Window& windowOf(const OpenWindow& open, const AbilityState& state) const {
        return windowsOf(open.ability, state)[open.window];
    }

    /// Calls `visit(window, memory)` for those of a type, in the order of opening.
    template <class Type, class State, class Visit>
    void forEachOpen(State& state, Visit visit) const {
        for (auto& open : state.open)
            if (const Type* window = std::get_if<Type>(&windowOf(open, state)))
                visit(*window, open);
    }

    /// That of the latest lock-on window, if one is open.
    Target lockedTarget(const AbilityState& state) const {
        Target locked;
        forEachOpen<LockOnWindow>(state, [&](const LockOnWindow&, const OpenWindow& open) { locked = open.target; });
        return locked;
    }

    /// Calls `visit(tag, ability)` for each grant, of which there can be several for a tag.
    template <class Visit>
    void forEachGranted(const AbilityState& state, Visit visit) const {
        for (const RunningAbility& running : state.running)
            for (const NameRef& tag : abilities[running.ability].tags)
                visit(tag.index, running.ability);
        for (const int tag : state.givenTags)
            visit(tag, ofTheGame);
        forEachOpen<TagWindow>(state, [&](const TagWindow& window, const OpenWindow& open) {
            visit(window.tag.index, open.ability == ofTheSection ? state.sectionOwner : open.ability);
        });
    }

    /// Whether an ability or a window grants it. What `without` grants does not count.
    bool isGranted(int tag, const AbilityState& state, std::optional<int> without = {}) const {
        bool isFound = false;
        forEachGranted(
            state, [&](int granted, int by) { isFound = isFound || (by != without && tags.matches(granted, tag)); });
        return isFound;
    }
};

/// Null if there is nothing to put in it.
std::shared_ptr<const AbilityBook> makeBook(const Rules& rules, const Character& character);

/// How long a section plays with those that follow it, once through.
double lengthFrom(int montage, int section, const Montages& montages);
/// `montage` and `section` are what it plays.
double lengthOf(const Ability& ability, int montage, int section, const Montages& montages);

} // namespace stirrup
