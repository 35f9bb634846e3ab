#pragma once

#include "core/assets/fields.h"
#include "core/math/random_stream.h"
#include <optional>

namespace stirrup {

inline constexpr int mostSlots = 64;

/// A kind of supply box.
struct Supply {
    std::string name;
    int ammo = 0;
    double health = 0;
    std::string color = "#d8a66a";
    AssetRef weapon;
    NameRef attribute;
    double amount = 0;

    void check(Checker& checker) const;

    static constexpr auto fields = FieldList{
        field("name", &Supply::name, "What contents and loot call it").names("new").required().headline(),
        field("weapon", &Supply::weapon,
              "A weapon that it gives. Whoever has that already gets its ammo, or else a magazine")
            .refersTo("weapon"),
        field("ammo", &Supply::ammo, "The rounds that it gives: for its own weapon, or else the one in hand")
            .between(0, 1e6),
        field("health", &Supply::health, "The health that it gives").atLeast(0).step(0.2),
        field("attribute", &Supply::attribute, "An attribute that it adds to").names("attribute"),
        field("amount", &Supply::amount, "What it adds to that").atLeast(0).step(0.2),
        field("color", &Supply::color, "Its colour in the viewport").color(),
    };
};

struct Loot {
    std::string kind;
    double weight = 1;

    static constexpr auto fields = FieldList{
        field("kind", &Loot::kind, "ammo, health, or one of the drop's supplies").names("supply").required().headline(),
        field("weight", &Loot::weight, "Its odds are this, divided by the sum of all the weights")
            .atLeast(0)
            .step(0.1)
            .headline(),
    };
};

enum class Counted { box, drop };

constexpr auto choicesOf(Counted) {
    return std::to_array<Choice>({
        {"box", "The share of all boxes that come to rest in the region, or that are of the kind"},
        {"drop", "The share of drops whose every box rests in the region, or that have a box of the kind"},
    });
}

struct ScatterExpectation {
    std::string region;
    Counted per = Counted::box;
    double atLeast = 0;
    double atMost = 1;
    AssetRef level;
    std::string kind;

    void check(Checker& checker) const;

    static constexpr auto fields = FieldList{
        field("region", &ScatterExpectation::region, "A region of the level").names("region").headline(),
        field("kind", &ScatterExpectation::kind, "A kind of box, in place of a region").names("supply").headline(),
        field("per", &ScatterExpectation::per, "What is counted"),
        field("atLeast", &ScatterExpectation::atLeast, "The lowest share allowed").between(0, 1).step(0.002),
        field("atMost", &ScatterExpectation::atMost, "The highest share allowed").between(0, 1).step(0.002),
        field("level", &ScatterExpectation::level, "The level that the drop is placed in. Without it, the project's")
            .refersTo("level"),
    };
};

struct AirDrop {
    static constexpr std::string_view typeName = "airDrop";
    static constexpr std::string_view help =
        "A crate that comes down under a parachute, and scatters its supply boxes when destroyed";
    static constexpr double fastestLaunch = 20'000;

    std::string description;
    double minLaunchSpeed = 800;
    double maxLaunchSpeed = 1200;
    double minUpwardStrength = 800;
    double maxUpwardStrength = 1000;
    Vec2 directionBias{};
    double randomCircleRadius = 1;
    double boxRadius = 25;
    double boxGravityScale = 1;
    double bounciness = 0;
    double health = 100;
    Vec3 size{200, 200, 200};
    double dropHeight = 3000;
    double descentSpeed = 400;
    double callDistance = 600;
    AssetRef destroyEffect;
    int slotCount = 4;
    std::vector<std::string> contents{"ammo", "ammo", "health", "health"};
    int ammoPerBox = 25;
    double healthPerBox = 25;
    double pickupDistance = 150;
    std::vector<Supply> supplies;
    std::vector<Loot> loot;
    std::vector<Vec3> slotOffsets;
    std::vector<ScatterExpectation> expect;

    /// The first slots, which its contents fill. Its loot fills the others.
    int fixedCount() const { return static_cast<int>(std::min<std::ptrdiff_t>(slotCount, std::ssize(contents))); }
    int boxCount() const { return loot.empty() ? fixedCount() : slotCount; }
    /// The height of what is left of it.
    double baseHeight() const { return std::min(12.0, size.z); }
    /// From the middle of its underside to the centre of a box.
    Vec3 offsetOf(int slot) const;
    /// `lot` tells one filling of a crate from another. A slot that an edit has taken away has no kind.
    const std::string& kindIn(int slot, long long seed, int lot) const;
    /// A kind that is not known gives nothing.
    Supply supplyOf(std::string_view kind) const;
    /// Its supplies, ammo and health.
    std::vector<std::string_view> kinds() const;

    void check(Checker& checker) const;

    static constexpr auto fields = FieldList{
        field("minLaunchSpeed", &AirDrop::minLaunchSpeed, "The lowest sideways speed of a box")
            .speed()
            .between(0, fastestLaunch)
            .startsGroup("Launch"),
        field("maxLaunchSpeed", &AirDrop::maxLaunchSpeed, "The highest sideways speed")
            .speed()
            .between(0, fastestLaunch),
        field("minUpwardStrength", &AirDrop::minUpwardStrength, "The lowest upward speed")
            .speed()
            .between(0, fastestLaunch),
        field("maxUpwardStrength", &AirDrop::maxUpwardStrength, "The highest upward speed")
            .speed()
            .between(0, fastestLaunch),
        field("directionBias", &AirDrop::directionBias, "The way that boxes tend to go, along the world's X and Y")
            .between(-1000, 1000),
        field("randomCircleRadius", &AirDrop::randomCircleRadius,
              "A random point in a disc of this radius is added to the bias, so it sets the spread. With no bias it "
              "has no effect")
            .between(0, 1000),
        field("boxRadius", &AirDrop::boxRadius, "A box flies and rests as a sphere of this radius")
            .centimetres()
            .between(1, 500)
            .startsGroup("Boxes"),
        field("boxGravityScale", &AirDrop::boxGravityScale, "Multiplies gravity, which is 980 cm/s²")
            .between(0.05, 100),
        field("bounciness", &AirDrop::bounciness, "The share of its speed that a box keeps at a bounce").between(0, 1),
        field("slots", &AirDrop::slotCount, "The most boxes that it carries").between(0, mostSlots),
        field("contents", &AirDrop::contents,
              "The kind of box in each of the first slots: ammo, health, or one of its supplies. With loot, it is "
              "empty by default")
            .names("new")
            .emptyWith("loot"),
        field("loot", &AirDrop::loot, "What is drawn, by weight, for each slot that contents does not fill")
            .mostItems(1000),
        field("supplies", &AirDrop::supplies, "Further kinds of box"),
        field("ammoPerBox", &AirDrop::ammoPerBox, "The shots that an ammo box gives").between(0, 1e6),
        field("healthPerBox", &AirDrop::healthPerBox, "The health that a health box gives").atLeast(0).step(0.2),
        field("pickupDistance", &AirDrop::pickupDistance,
              "How near a player must be to take a box, from the crate or the ground")
            .centimetres()
            .between(0, 2000),
        field("health", &AirDrop::health, "The damage that destroys it").above(0).step(0.5).startsGroup("Crate"),
        field("size", &AirDrop::size, "Its length, width and height").centimetres().between(1, 5000),
        field("dropHeight", &AirDrop::dropHeight, "How far above its spot it starts")
            .centimetres()
            .between(0, 1e6)
            .step(10),
        field("descentSpeed", &AirDrop::descentSpeed, "How fast it comes down").speed().above(0).atMost(100'000),
        field("callDistance", &AirDrop::callDistance, "How far ahead of a player one that they call comes down")
            .centimetres()
            .between(0, 100'000),
        field("destroyEffect", &AirDrop::destroyEffect, "Plays once when it is destroyed").refersTo("effect"),
        descriptionField(&AirDrop::description),
        field("expect", &AirDrop::expect,
              "Where its boxes must come to rest, and the odds of their kinds, which stirrup test checks")
            .forTheTeam()
            .oneOrMany()
            .mostItems(10'000),
        field("slotOffsets", &AirDrop::slotOffsets,
              "Each box's centre, from the middle of the crate's underside. Without one, a box is stacked on the base")
            .centimetres()
            .between(-5000, 5000),
    };
};

/// The velocity of the next box to be launched.
Vec3 drawLaunch(const AirDrop& drop, RandomStream& random);

} // namespace stirrup
