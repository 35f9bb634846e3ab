#pragma once

#include "core/animation/humanoid.h"

namespace stirrup {

inline constexpr std::string_view boneMapHelp =
    "Only the bones that are not found by their names or by the skeleton's shape need to be listed";

struct MontageSection {
    std::string name;
    std::string clip;
    double start = 0;
    std::optional<double> end;
    double playRate = 1;
    bool rootMotion = false;
    bool rootMotionTurns = false;
    bool mirrored = false;
    bool upperBodyOnly = false;
    std::optional<double> controlReturnTime;
    std::optional<double> letGoTime;
    bool loop = false;
    std::string next;
    bool reversed = false;
    std::string standIn;

    void check(Checker& checker) const;

    static constexpr auto fields = FieldList{
        field("name", &MontageSection::name, "What tables and bindings call it").names("new").required().headline(),
        field("clip", &MontageSection::clip, "A built-in clip, a clip folder's, or a rider's own")
            .names("clip")
            .headline(),
        field("standIn", &MontageSection::standIn,
              "A clip that plays, stretched from Start to End, for as long as the project lacks the section's own")
            .names("clip")
            .whenUnset("None"),
        field("start", &MontageSection::start, "Where in the clip it starts").seconds().between(0, 600),
        field("end", &MontageSection::end, "Where in the clip it ends. Without it, at the clip's end")
            .seconds()
            .between(0, 600),
        field("playRate", &MontageSection::playRate, "2 plays it twice as fast").between(0.01, 100).step(0.01),
        field("reversed", &MontageSection::reversed, "Plays the clip backward, from End to Start"),
        field("rootMotion", &MontageSection::rootMotion,
              "The travel of the hips moves the character. Otherwise it plays on the spot"),
        field("rootMotionTurns", &MontageSection::rootMotionTurns,
              "With root motion, the turn of the hips turns the character too. Otherwise it stays in the pose"),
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

struct FileBones {
    std::string file;
    std::vector<BoneName> bones;

    static constexpr auto fields = FieldList{
        field("file", &FileBones::file, "One of the folder's files").names("folderFile").headline(),
        field("bones", &FileBones::bones, boneMapHelp),
    };
};

struct ClipFolder {
    static constexpr std::string_view typeName = "clipFolder";
    static constexpr std::string_view help =
        "A folder of your own glTF, GLB or FBX clips. Each is named by its file, and replaces a built-in of that name";

    std::string description;
    std::string folder;
    std::vector<FileBones> files;
    std::vector<BoneName> bones;

    static constexpr auto fields = FieldList{
        descriptionField(&ClipFolder::description),
        field("folder", &ClipFolder::folder, "Its path from this asset's folder, or else from the project's").folder(),
        field("files", &ClipFolder::files, "Bone names for one file at a time"),
        field("bones", &ClipFolder::bones, "Bone names for each of its files that has a bone of that name"),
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

struct Attachment {
    std::string file;
    std::string socket = "rightHand";
    bool isWeapon = false;
    Vec3 offset{};
    Vec3 rotation{};
    double scale = 1;
    AssetRef weapon;

    static constexpr auto fields = FieldList{
        field("file", &Attachment::file,
              "A glTF, GLB, FBX or OBJ file, by its path from this asset's folder or else from the project's. Without "
              "it, the weapon's built-in look")
            .file(),
        field("socket", &Attachment::socket, "Any bone of the rider's file, or one of the humanoid skeleton")
            .names("socket")
            .headline(),
        field("isWeapon", &Attachment::isWeapon,
              "It is the weapon that fires: it shows while the character is armed, and its X points along the aim"),
        field("weapon", &Attachment::weapon, "It is this weapon alone, and shows while that is in hand")
            .refersTo("weapon")
            .whenUnset("Any"),
        field("offset", &Attachment::offset, "From the socket").centimetres().between(-1000, 1000).step(0.2),
        field("rotation", &Attachment::rotation, "Roll, pitch and yaw").degrees().between(-360, 360),
        field("scale", &Attachment::scale, "Multiplies its size").between(0.0001, 10'000).step(0.01),
    };
};

enum class BuiltInLook { cowboy, mannequin };

constexpr auto choicesOf(BuiltInLook) {
    return std::to_array<Choice>({{"cowboy", "With a hat and boots"}, {"mannequin", "Plain, to suit any game"}});
}

struct Rider {
    static constexpr std::string_view typeName = "rider";
    static constexpr std::string_view help = "How a character looks: your own humanoid, and its everyday clips";

    std::string description;
    std::string file;
    BuiltInLook builtIn = BuiltInLook::cowboy;
    AssetRef blendSpace;
    AssetRef crouchBlendSpace;
    std::vector<MotionClip> motions;
    std::vector<std::string> hiddenParts;
    std::vector<std::string> shownParts;
    Vec3 seatOffset{};
    bool fitsFeet = true;
    std::vector<Attachment> attachments;
    std::string footstepSound;
    std::string hitSound;
    std::vector<BoneName> bones;

    static constexpr auto fields = FieldList{
        descriptionField(&Rider::description),
        field("file", &Rider::file,
              "A glTF, GLB or FBX file, by its path from this asset's folder or else from the project's. Without it, "
              "a built-in figure")
            .file(),
        field("builtIn", &Rider::builtIn, "The figure that it has with no file").forTheTeam(),
        field("blendSpace", &Rider::blendSpace, "Its clips for walking and running in every direction")
            .refersTo("blendSpace")
            .whenUnset("Made of its motions")
            .startsGroup("Clips"),
        field("crouchBlendSpace", &Rider::crouchBlendSpace, "The same while it is crouched")
            .refersTo("blendSpace")
            .whenUnset("Made of its motions"),
        field("motions", &Rider::motions, "Only the motions whose clip is not named like them need to be listed"),
        field("hiddenParts", &Rider::hiddenParts, "Meshes of its file that are not drawn")
            .names("part")
            .seldomSet()
            .forTheTeam(),
        field("shownParts", &Rider::shownParts,
              "Things in its hands that are always drawn. Otherwise each hand shows only its first, and none beside a "
              "weapon")
            .names("part")
            .seldomSet()
            .forTheTeam(),
        field("seatOffset", &Rider::seatOffset, "Moves the figure in the saddle: ahead, to the right and up")
            .centimetres()
            .between(-500, 500)
            .step(0.2)
            .forTheTeam()
            .startsGroup("Fitting"),
        field("fitsFeet", &Rider::fitsFeet,
              "Bends its legs, so that its feet stay planted, follow slopes and stairs, and find the stirrups")
            .forTheTeam(),
        soundField("footstepSound", &Rider::footstepSound, "Plays as a foot comes down, and on landing"),
        soundField("hitSound", &Rider::hitSound, "Plays when it is hurt"),
        field("attachments", &Rider::attachments, "Weapons and props on its bones").mostItems(32).forTheTeam(),
        field("bones", &Rider::bones, boneMapHelp),
    };
};

} // namespace stirrup
