#pragma once

#include "core/assets/fields.h"
#include "core/commands/controller.h"
#include "core/math/random_stream.h"
#include <optional>

namespace stirrup {

/// No timer repeats faster, in seconds.
inline constexpr double shortestInterval = 0.001;

struct Weapon {
    static constexpr std::string_view typeName = "weapon";
    static constexpr std::string_view help = "A weapon that hits at once along a ray";

    std::string description;
    double damage = 10;
    double fireInterval = 0.1;
    bool automatic = true;
    double range = 1000;
    double spread = 0;
    int maxAmmo = 25;
    std::optional<int> reserveAmmo;
    double reloadTime = 1.5;
    bool autoReload = false;
    AssetRef thirdPersonMontage;
    std::string thirdPersonSection;
    AssetRef firstPersonMontage;
    std::string firstPersonSection;
    AssetRef reloadMontage;
    std::string reloadSection;
    AssetRef impactEffect;
    double rumble = 0.35;
    std::string shotSound;
    std::string impactSound;

    static constexpr std::string_view sectionHelp = "Its section. Without it, the first";
    static constexpr auto fields = FieldList{
        descriptionField(&Weapon::description),
        field("damage", &Weapon::damage, "The health that one hit takes").atLeast(0).step(0.1).startsGroup("Firing"),
        field("fireInterval", &Weapon::fireInterval, "The time from one shot to the next. Tapping is no faster")
            .seconds()
            .between(shortestInterval, 600)
            .step(0.001),
        field("automatic", &Weapon::automatic, "Fires for as long as it is held. Otherwise once for each press"),
        field("range", &Weapon::range, "How far from the eye a shot reaches").centimetres().between(0, 1e6).step(10),
        field("spread", &Weapon::spread, "How far a shot can stray from the crosshair")
            .degrees()
            .between(0, 90)
            .step(0.02),
        field("maxAmmo", &Weapon::maxAmmo, "The shots in a full magazine").between(1, 1e6).startsGroup("Ammunition"),
        field("reserveAmmo", &Weapon::reserveAmmo,
              "The shots carried for reloading. Without it, there is no end to them")
            .whenUnset("Unlimited")
            .between(0, 1e6),
        field("reloadTime", &Weapon::reloadTime, "How long a reload takes").seconds().between(0, 600),
        field("autoReload", &Weapon::autoReload, "Reloads by itself when the magazine is empty"),
        field("thirdPersonMontage", &Weapon::thirdPersonMontage, "What the upper body does at each shot")
            .refersTo("montage")
            .sectionIn("thirdPersonSection")
            .mayBeMissing()
            .startsGroup("Look and feel"),
        field("thirdPersonSection", &Weapon::thirdPersonSection, sectionHelp).names("section"),
        field("firstPersonMontage", &Weapon::firstPersonMontage,
              "What the owner's arms do at each shot, in first person")
            .refersTo("montage")
            .sectionIn("firstPersonSection")
            .mayBeMissing(),
        field("firstPersonSection", &Weapon::firstPersonSection, sectionHelp).names("section"),
        field("reloadMontage", &Weapon::reloadMontage, "Stretched to the reload time")
            .refersTo("montage")
            .sectionIn("reloadSection")
            .mayBeMissing(),
        field("reloadSection", &Weapon::reloadSection, sectionHelp).names("section"),
        field("impactEffect", &Weapon::impactEffect, "Plays where a shot lands").refersTo("effect"),
        field("rumble", &Weapon::rumble, "How hard each shot shakes the pad").between(0, 1),
        soundField("shotSound", &Weapon::shotSound, "Plays at each shot"),
        soundField("impactSound", &Weapon::impactSound, "Plays where a shot lands"),
    };
};

enum class WeaponPhase { idle, firing, reloading };

constexpr std::string_view nameOf(WeaponPhase phase) {
    return std::array{"idle", "firing", "reloading"}[static_cast<size_t>(phase)];
}

struct WeaponState {
    WeaponPhase phase = WeaponPhase::idle;
    int ammo = 0;
    int reserve = 0;     ///< Counts only if the weapon has a limit.
    double cooldown = 0; ///< Until it may fire again. What a tick overshoots is carried on, so that it never drifts.
    double reloadLeft = 0;
    bool wasAsked = false; ///< To start firing, in the tick before.
    bool isPressUnused = false;
    long long shotsFired = 0;
    double sinceShot = largestNumber;
};

WeaponState loadedWeapon(const Weapon& weapon);

/// One tick. Returns the number of shots to trace. A weapon that is not `isUsable` stops whatever it was doing.
int stepWeapon(WeaponState& state, const Weapon& weapon, const TickCommands& commands, bool isUsable, double dt);

/// Into the reserve or, if that has no limit, the magazine.
void addAmmo(WeaponState& state, const Weapon& weapon, int amount);

void adopt(WeaponState& state, const Weapon& old, const Weapon& now);

/// A unit vector, uniform within `degrees` of the unit vector `axis`.
Vec3 randomWithin(const Vec3& axis, double degrees, RandomStream& random);

} // namespace stirrup
