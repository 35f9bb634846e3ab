#pragma once

#include "core/assets/fields.h"

#include <cstdint>
#include <unordered_map>

namespace stirrup {

/// The tags that the game itself grants.
enum class GameTag {
    walking,
    navWalking,
    falling,
    flying,
    swimming,
    climbing,
    riding,
    dismounting,
    noMode,
    crouched,
    sprinting,
    aiming,
    inSaddle,
    reloading,
    dead,
    rising,
    wallAhead,
    wallLeft,
    wallRight,
    wallBeside,
    ledge,
    aimPoint,
    target,
};

inline constexpr auto gameTags = std::to_array<Choice>({
    {"Mode.Walking", "On the ground"},
    {"Mode.NavWalking", "On the ground, following it by a ray"},
    {"Mode.Falling", "In a jump or a fall"},
    {"Mode.Flying", "In flight"},
    {"Mode.Swimming", "In water"},
    {"Mode.Climbing", "Climbing onto a ledge"},
    {"Mode.Riding", "In the saddle"},
    {"Mode.Dismounting", "Getting off a horse"},
    {"Mode.None", "With a character that does not move"},
    {"State.Crouched", "Crouched"},
    {"State.Sprinting", "Moving with sprint held"},
    {"State.Aiming", "Aiming"},
    {"State.Riding", "In the saddle"},
    {"State.Reloading", "Reloading"},
    {"State.Dead", "At zero health"},
    {"State.Rising", "In the air, and going up"},
    {"Near.WallAhead", "A wall is within reach in front"},
    {"Near.WallLeft", "A wall is within reach on the left"},
    {"Near.WallRight", "A wall is within reach on the right"},
    {"Near.WallBeside", "A wall is within reach on either side"},
    {"Near.Ledge", "A ledge with room to stand is within reach in front"},
    {"Near.AimPoint", "The view's centre is on something solid within reach"},
    {"Near.Target", "An enemy is within reach and in sight"},
});

inline constexpr std::string_view invulnerableTag = "Invulnerable";

/// Every tag that a project names, with the tags above each: "Attacking" is above "Attacking.Light".
class TagTable {
public:
    struct Tag {
        std::string name; ///< As it was first written.
        int parent = -1;
        std::uint32_t gameTags = 0; ///< A bit for each that it is, or is above.
        bool startsAbilities = false;
    };

    /// With the game's own.
    TagTable();

    /// Its number, whatever its letter case. -1 for no name.
    int add(std::string_view name);
    int find(std::string_view name) const;
    void noteTrigger(int tag);

    const std::vector<Tag>& all() const { return tags_; }
    const Tag& operator[](int tag) const { return tags_[tag]; }
    int invulnerable() const { return invulnerable_; }
    /// Those that start an ability, and that the game grants.
    const std::vector<int>& gameTriggers() const { return gameTriggers_; }

    /// Whether holding the first answers a question for the second.
    bool matches(int held, int asked) const {
        while (held >= 0 && held != asked)
            held = tags_[held].parent;
        return held >= 0;
    }

private:
    std::vector<Tag> tags_;
    std::unordered_map<std::string, int> byFoldedName_;
    std::vector<int> gameTriggers_;
    int invulnerable_ = -1;
};

} // namespace stirrup
