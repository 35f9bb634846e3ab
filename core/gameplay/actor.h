#pragma once

#include "core/gameplay/events.h"
#include "core/gameplay/rules.h"
#include "core/gameplay/weapon_state.h"

namespace stirrup {

/// The way from a saddle to the ground.
struct Descent {
    Vec3 start{}; ///< Where the root motion counts from: the saddle, until the rider lets go.
    double yaw = 0;
    Vec3 correction{}; ///< What the root motion lacks to end on the free spot.
    double lift = 0;   ///< How far it may rise to get there.
    double time = 0;
    double duration = 0;
    double letGoTime = 0;
    /// Level, and over the horse's floor: the horse's, then the rider's own in the air, and then what is left of it.
    Vec3 velocity{};
    double replaced = 0; ///< The share of the clip's own forward travel that this velocity stands in for.
};

struct Riding {
    enum class Phase { onFoot, seated, descending, recovering };

    Phase phase = Phase::onFoot;
    int horse = -1; ///< While seated or descending.
    /// The capsule is in the saddle at once. The figure and the camera get there from this far off, in `mountTime`.
    Vec3 mountedFrom{};
    double mountingLeft = 0;
    Descent descent;

    static constexpr double mountTime = 0.5;
};

/// Of a body that a game moves itself. Abilities and montages run, and only say what they would have it do.
struct GameMovement {
    bool isOn = false;
    StepEvents told; ///< For the next tick to report.

    // What the latest tick wanted. No state.
    bool hasRun = false;   ///< It was not in a hit stop or a pause.
    bool isDriven = false; ///< A window or root motion has set the level velocity.
    Vec3 move{};
    CommandSet held;
    CommandSet requests;
    double maxWalkSpeed = 0;
    double gravityScale = 0;
};

/// A character in play.
struct Actor {
    CharacterState character;
    Animator animator;
    Riding riding;
    double lockLeft = 0; ///< Until a montage gives control back.
    double health = 0;
    double sinceHurt = largestNumber;
    double deadTime = 0;
    int team = 0;
    WeaponState weapon;
    double aimYaw = 0;
    double aimPitch = 0;
    bool isJumping = false; ///< From take-off until it is no longer falling.
    GameMovement byGame;

    bool isAlive() const { return health > 0; }
    /// Whether it has its weapon up, and faces where that points.
    bool isShooting() const { return isAlive() && (weapon.sinceShot < 1.2 || weapon.phase != WeaponPhase::idle); }
};

/// Runs a timer down. What rounding would leave of it counts as nothing.
inline void countDown(double& left, double dt) {
    left = left > dt + 1e-6 ? left - dt : 0;
}

/// The movement mode, or the name of the custom one: "riding" or "dismounting".
std::string_view modeOf(const Actor& actor);

/// Against the standard rider.
inline double scaleOf(const Character& character) {
    return 2 * character.capsuleHalfHeight / standardHeight;
}

/// Where its shots start.
Vec3 eyeOf(const Actor& actor, const Character& character);

/// Aims, and steps its weapon. Returns how many rounds that fires.
int handleWeapon(Actor& actor, const Weapon& weapon, const TickCommands& commands, double dt);

/// Whether it can fire and reload.
bool hasHandsFree(const Actor& actor);

/// What sensing an actor's conditions takes, besides its state.
struct Senses {
    const TickCommands& commands;
    const Character& character;
    const Rules& rules;
    const Place& place;
    std::span<const Toggle> toggles;
    Sensor* sensor = nullptr;
    std::span<const GivenCondition> given;
};

/// What an actor's step takes, and where it reports.
struct Turn : Senses {
    int player;
    double dt;
    std::vector<Event>& events;
    std::vector<Decision>& decisions;
    // What abilities impose.
    std::optional<Vec3> levelVelocity;
    bool keepsSection = false; ///< One of them plays it, so neither input nor a landing cuts it short.
};

/// Sets the conditions that are the character's own. The obstacles must have been sensed.
void senseActor(Conditions& conditions, const Actor& actor, const Thresholds& thresholds, const Senses& senses);

/// Asks a table, if there is one.
Decision consult(const AssetRef& table, const Conditions& conditions, const Senses& senses);

/// Starts a section and takes control away for as long as it says, or as `controlReturnTime` does.
void startSection(Actor& actor, const Playing& playing, std::optional<double> controlReturnTime, const Rules& rules);

/// Starts what a table has answered, and reports it with `event`.
void obey(Actor& actor, const Decision& decision, Event event, const Turn& turn);

} // namespace stirrup
