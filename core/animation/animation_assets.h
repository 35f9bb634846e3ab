#pragma once

#include "core/animation/humanoid.h"

namespace stirrup {

inline constexpr std::string_view boneMapHelp =
    "Only the bones whose names are not Mixamo's, Unreal's, Unity's or Blender's need to be listed";

struct MontageSection {
    std::string name;
    std::string clip;
    double start = 0;
    std::optional<double> end;
    double playRate = 1;
    bool rootMotion = false;
    bool mirrored = false;
    bool upperBodyOnly = false;
    std::optional<double> controlReturnTime;
    std::optional<double> letGoTime;
    bool loop = false;
    std::string next;

    void check(Checker& checker) const;

    static constexpr auto fields = FieldList{
        field("name", &MontageSection::name, "What tables and bindings call it").names("new").required().headline(),
        field("clip", &MontageSection::clip, "A built-in clip, or a file of a clip folder").names("clip").headline(),
        field("start", &MontageSection::start, "Where in the clip it starts").seconds().between(0, 600),
        field("end", &MontageSection::end, "Where in the clip it ends. Without it, at the clip's end")
            .seconds()
            .between(0, 600),
        field("playRate", &MontageSection::playRate, "2 plays it twice as fast").between(0.01, 100).step(0.01),
        field("rootMotion", &MontageSection::rootMotion,
              "The travel of the hips moves the character. Otherwise it plays on the spot"),
        field("mirrored", &MontageSection::mirrored, "Swaps left and right, so that one clip serves both sides"),
        field("upperBodyOnly", &MontageSection::upperBodyOnly,
              "Plays from the spine up, and leaves the legs and the control to the player"),
        field("loop", &MontageSection::loop, "It starts again at its end, until something stops it"),
        field("next", &MontageSection::next, "Another section of this montage, which plays at its end")
            .names("ownSection"),
        field("controlReturnTime", &MontageSection::controlReturnTime,
              "How long after its start the player has control again. Without it, at its end")
            .seconds()
            .between(0, 600),
        field("letGoTime", &MontageSection::letGoTime,
              "In a dismount, how long after its start the rider leaves the horse. Without it, when the hips are "
              "clear of the saddle")
            .seconds()
            .between(0, 600),
    };
};

struct ClipFolder {
    static constexpr std::string_view typeName = "clipFolder";
    static constexpr std::string_view help =
        "A folder of your own glTF, GLB or FBX clips. Each is named by its file, and replaces a built-in of that name";

    std::string description;
    std::string folder;
    std::vector<BoneName> bones;

    static constexpr auto fields = FieldList{
        descriptionField(&ClipFolder::description),
        field("folder", &ClipFolder::folder, "Its path from this asset's folder, or else from the project's").folder(),
        field("bones", &ClipFolder::bones, boneMapHelp),
    };
};

/// What a rider does outside montages. Each plays the clip of its own name, unless the rider names another.
enum class Motion {
    idle,
    walk,
    run,
    jump,
    fall,
    crouch,
    crouchWalk,
    swim,
    tread,
    climb,
    mount,
    ride,
    rideFast,
    aim,
    die
};

constexpr auto choicesOf(Motion) {
    return std::to_array<Choice>({
        {"idle", "Standing"},
        {"walk", "Slowly on foot"},
        {"run", "Fast on foot"},
        {"jump", "Rising"},
        {"fall", "Falling or flying"},
        {"crouch", "Crouched and still"},
        {"crouchWalk", "Crouched and moving"},
        {"swim", "Moving through water"},
        {"tread", "Still in water"},
        {"climb", "Onto a ledge"},
        {"mount", "Into the saddle"},
        {"ride", "In the saddle"},
        {"rideFast", "At a gallop"},
        {"aim", "The upper body, while aiming"},
        {"die", "At zero health"},
    });
}

inline constexpr size_t motionCount = choicesOf(Motion{}).size();

struct MotionClip {
    Motion motion = Motion::idle;
    std::string clip;

    static constexpr auto fields = FieldList{
        field("motion", &MotionClip::motion, "What the rider is doing").required().headline(),
        field("clip", &MotionClip::clip, "The clip for it").names("clip").headline(),
    };
};

struct Rider {
    static constexpr std::string_view typeName = "rider";
    static constexpr std::string_view help = "How a character looks: your own skinned humanoid, and its everyday clips";

    std::string description;
    std::string file;
    std::vector<BoneName> bones;
    std::vector<MotionClip> motions;

    static constexpr auto fields = FieldList{
        descriptionField(&Rider::description),
        field("file", &Rider::file,
              "A skinned glTF, GLB or FBX file, by its path from this asset's folder or else from the project's. "
              "Without it, the built-in rider")
            .file(),
        field("bones", &Rider::bones, boneMapHelp),
        field("motions", &Rider::motions, "Only the motions whose clip is not named after them need to be listed"),
    };
};

} // namespace stirrup
