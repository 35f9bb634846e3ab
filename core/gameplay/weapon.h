#pragma once

#include "core/animation/weapon_look.h"
#include "core/gameplay/weapon_pin.h"
#include <optional>

namespace stirrup {

/// No timer repeats faster, in seconds.
inline constexpr double shortestInterval = 0.001;
inline constexpr int mostPellets = 64;

struct Weapon {
    static constexpr std::string_view typeName = "weapon";
    static constexpr std::string_view help = "A gun or a bow: how it fires, kicks and reloads";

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
    int pellets = 1;
    int burst = 1;
    double burstInterval = 0.06;
    double equipTime = 0;
    std::vector<Vec2> falloff;
    double headMultiplier = 1;
    double projectileSpeed = 0;
    double projectileGravityScale = 1;
    std::optional<double> aimSpread;
    double bloom = 0;
    double maxBloom = 5;
    double bloomRecovery = 10;
    std::vector<Vec2> recoil;
    double recoilRecovery = 20;
    double recoveryDelay = 0.15;
    WeaponLook look = WeaponLook::rifle;
    std::vector<WeaponPin> expect;

    bool firesProjectiles() const { return projectileSpeed > 0; }
    /// The share of its damage that is left after a way of this length.
    double shareAt(double distance) const;
    /// That of a round of a spray, counted from 0.
    Vec2 kickOf(int round) const;

    void check(Checker& checker) const;

    static constexpr std::string_view sectionHelp = "Its section. Without it, the first";
    static constexpr auto fields = FieldList{
        descriptionField(&Weapon::description),
        field("damage", &Weapon::damage, "The health that one hit takes. Each pellet does all of it")
            .atLeast(0)
            .step(0.1)
            .startsGroup("Firing"),
        field(
            "fireInterval", &Weapon::fireInterval,
            "The time from one round to the next, or from a burst's last round to the next burst. Tapping is no faster")
            .seconds()
            .between(shortestInterval, 600)
            .step(0.001),
        field("automatic", &Weapon::automatic, "Fires for as long as it is held. Otherwise once for each press"),
        field("pellets", &Weapon::pellets, "The shots that one round fires at once, as from a shotgun")
            .between(1, mostPellets),
        field("burst", &Weapon::burst, "The rounds that one press fires, however short it is").between(1, 1000),
        field("burstInterval", &Weapon::burstInterval, "The time between the rounds of a burst")
            .seconds()
            .between(shortestInterval, 600)
            .step(0.001),
        field("equipTime", &Weapon::equipTime, "How long after switching to it the weapon can fire")
            .seconds()
            .between(0, 600),

        field("range", &Weapon::range, "How far a shot goes")
            .centimetres()
            .between(0, 1e6)
            .step(10)
            .startsGroup("Reach"),
        field("projectileSpeed", &Weapon::projectileSpeed, "How fast a shot flies. At 0 it hits at once, along a ray")
            .speed()
            .between(0, 1e7)
            .step(10),
        field("projectileGravityScale", &Weapon::projectileGravityScale,
              "Multiplies gravity, which is 980 cm/s², for a shot that flies")
            .between(0, 100)
            .step(0.01),
        field("headMultiplier", &Weapon::headMultiplier, "Multiplies the damage of a hit on the head")
            .between(0, 1000)
            .step(0.01),
        field("falloff", &Weapon::falloff,
              "Points of a distance in cm and the share of the damage there, nearest first. Lines join them, and past "
              "the ends it stays flat")
            .atLeast(0)
            .axes("Distance Share")
            .mostItems(1000),

        field("spread", &Weapon::spread, "How far a shot can stray from the crosshair")
            .degrees()
            .between(0, 90)
            .step(0.02)
            .startsGroup("Accuracy"),
        field("aimSpread", &Weapon::aimSpread, "The spread while aiming")
            .degrees()
            .between(0, 90)
            .step(0.02)
            .whenUnset("The same"),
        field("bloom", &Weapon::bloom, "What each round adds to the spread").degrees().between(0, 90).step(0.01),
        field("maxBloom", &Weapon::maxBloom, "The most that bloom adds").degrees().between(0, 90).step(0.02),
        field("bloomRecovery", &Weapon::bloomRecovery, "How fast bloom fades").in("°/s").atLeast(0).step(0.1),
        field("recoilRecovery", &Weapon::recoilRecovery, "How fast the view comes back from recoil. At 0 it stays")
            .in("°/s")
            .atLeast(0)
            .step(0.1),
        field("recoveryDelay", &Weapon::recoveryDelay,
              "How long after a round the bloom and the view start to come back")
            .seconds()
            .between(0, 600),
        field("recoil", &Weapon::recoil,
              "How far each round of a spray kicks the view, to the right and up. The last kick repeats")
            .degrees()
            .between(-45, 45)
            .step(0.01)
            .axes("Right Up")
            .mostItems(1000),

        field("maxAmmo", &Weapon::maxAmmo, "The rounds in a full magazine").between(1, 1e6).startsGroup("Ammunition"),
        field("reserveAmmo", &Weapon::reserveAmmo,
              "The rounds carried for reloading. Without it, there is no end to them")
            .whenUnset("Unlimited")
            .between(0, 1e6),
        field("reloadTime", &Weapon::reloadTime, "How long a reload takes").seconds().between(0, 600),
        field("autoReload", &Weapon::autoReload, "Reloads by itself when the magazine is empty"),
        field("look", &Weapon::look, "Its built-in model, which a rider's attachment can replace")
            .startsGroup("Look and feel"),
        field("thirdPersonMontage", &Weapon::thirdPersonMontage, "What the upper body does at each shot")
            .refersTo("montage")
            .sectionIn("thirdPersonSection")
            .mayBeMissing(),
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
        field("expect", &Weapon::expect, "The limits of its figures, which stirrup test checks")
            .forTheTeam()
            .mostItems(100),
    };
};

} // namespace stirrup
