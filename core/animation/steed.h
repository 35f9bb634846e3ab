// How a mount looks. None of it changes a result.
#pragma once

#include "core/animation/compiled_rider.h"
#include "core/animation/figure_file.h"

namespace stirrup {

enum class MountMotion { stand, walk, trot, gallop, jump };

constexpr auto choicesOf(MountMotion) {
    return std::to_array<Choice>({
        {"stand", "Still"},
        {"walk", "Under its walking speed"},
        {"trot", "Under its running speed"},
        {"gallop", "Faster"},
        {"jump", "In the air"},
    });
}

inline constexpr size_t mountMotionCount = choicesOf(MountMotion{}).size();

struct MountClip {
    MountMotion motion = MountMotion::stand;
    std::string clip;

    static constexpr auto fields = FieldList{
        field("motion", &MountClip::motion, "What the mount is doing").required().headline(),
        field("clip", &MountClip::clip, "One of the clips in its file").names("ownClip").headline(),
    };
};

struct MountLook {
    std::string file;
    std::vector<MountClip> motions;
    std::string saddleBone;
    double fileYaw = 0;
    std::vector<std::string> hiddenParts;
    std::string footstepSound;

    static constexpr auto fields = FieldList{
        field("file", &MountLook::file,
              "A glTF, GLB or FBX file, by its path from this asset's folder or else from the project's. It is scaled "
              "to the saddle's height. Without it, the built-in horse")
            .file()
            .forTheTeam()
            .startsGroup("Look"),
        field("saddleBone", &MountLook::saddleBone,
              "The bone that carries the saddle. Without it, the one under the middle of the back")
            .names("bone")
            .whenUnset("Found by its place")
            .forTheTeam(),
        field("fileYaw", &MountLook::fileYaw, "Turns the model, if it does not face the way that it goes")
            .degrees()
            .between(-180, 180)
            .forTheTeam(),
        field("hiddenParts", &MountLook::hiddenParts, "Meshes of its file that are not drawn")
            .names("part")
            .seldomSet()
            .forTheTeam(),
        soundField("footstepSound", &MountLook::footstepSound, "Plays as its feet come down"),
        field("motions", &MountLook::motions, "Only the motions whose clip is not named like them need to be listed")
            .forTheTeam(),
    };
};

/// A mount's figure and clips, ready to pose.
struct Steed {
    /// One clip, or a blend of its neighbours' for a motion that has none.
    struct Pace {
        std::array<NamedClip, 2> clips;
        double share = 0;  ///< Of the second.
        double stride = 0; ///< In the figure's lengths. With 0 it plays by the clock.
    };

    static constexpr size_t girthSteps = 16;

    std::shared_ptr<const Figure> figure;
    ShownParts shown;
    std::array<Pace, mountMotionCount> paces;
    Quat toAhead = noTurn;
    Vec3 saddle{}; ///< The top of its back, where the skin has it.
    int saddleBone = 0;
    /// Half of its greatest width from the saddle down to each of some even steps, the last of which is at the
    /// stirrups.
    std::array<double, girthSteps> girth{};

    /// How far the stirrups hang under the saddle, in the figure's lengths.
    double stirrupDepth() const { return saddle.z * 55 / 150; }
    bool isBuiltIn() const;
};

const std::shared_ptr<const Steed>& builtInSteed();

/// `file` must have a figure.
Steed compileSteed(const MountLook& look, const FigureFile& file);

/// The place among a file's clips of one that a mount names, with or without its file's name before it, or -1.
int findOwnClip(const FigureFile& file, std::string_view name);

} // namespace stirrup
