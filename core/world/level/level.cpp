#include "core/world/level/level.h"

#include "core/assets/count_text.h"

#include <array>
#include <cmath>
#include <fmt/format.h>
#include <map>

namespace stirrup {
namespace {

/// What a level may have only so much of. Each limit is near where play would need a gigabyte, or stall.
struct LevelLimit {
    std::string_view what;
    double most;
    std::string_view remedy;
    double (*amountIn)(const LevelObject&);
};

template <class Object>
double oneIf(const LevelObject& object) {
    return std::holds_alternative<Object>(object) ? 1 : 0;
}

double stepsIn(const LevelObject& object) {
    const auto* stairs = std::get_if<StairsObject>(&object);
    return stairs ? stairs->steps : 0;
}

double effectsPerSecondIn(const LevelObject& object) {
    const auto* zone = std::get_if<EffectZoneObject>(&object);
    return zone ? 1 / zone->duration : 0;
}

constexpr std::string_view removeSome = "Remove some, or split the level in two.";
constexpr std::array levelLimits{
    LevelLimit{"steps of stairs", 400'000, "Give its flights fewer steps, or use ramps.", stepsIn},
    LevelLimit{"dummies", 4'000, removeSome, oneIf<DummyObject>},
    LevelLimit{"horses", 10'000, removeSome, oneIf<HorseObject>},
    LevelLimit{"doors", 10'000, removeSome, oneIf<DoorObject>},
    LevelLimit{"air drops", 10'000, removeSome, oneIf<AirDropObject>},
    LevelLimit{"effects a second in its zones", 1'000'000, "Give the zones a longer duration.", effectsPerSecondIn},
};

/// Dummies that walk while inside one another each meet all the others, which no tree can spare them.
void checkPiledDummies(const std::vector<LevelObject>& objects, Checker& checker) {
    constexpr int mostInPile = 500;
    std::map<std::array<double, 3>, int> piles;
    for (size_t index = 0; index < objects.size(); ++index) {
        const auto* dummy = std::get_if<DummyObject>(&objects[index]);
        if (!dummy || dummy->patrol.empty())
            continue;
        const Vec3 metres = dummy->position / 100.0;
        if (++piles[{std::round(metres.x), std::round(metres.y), std::round(metres.z)}] > mostInPile)
            return checker.error(
                fmt::format("objects/{}", index), "too-many",
                fmt::format("more than {} dummies that patrol start in the same cubic metre, which is the limit. "
                            "Give them positions of their own.",
                            mostInPile));
    }
}

} // namespace

void Level::check(Checker& checker) const {
    for (const LevelLimit& limit : levelLimits) {
        double amount = 0;
        for (const LevelObject& object : objects)
            amount += limit.amountIn(object);
        if (amount > limit.most)
            checker.error("objects", "too-many",
                          fmt::format("the level has {} {}, but the limit is {}. {}", writeCount(std::ceil(amount)),
                                      limit.what, writeCount(limit.most), limit.remedy));
    }
    checkPiledDummies(objects, checker);
}

} // namespace stirrup
