#include "core/gameplay/weapon.h"

#include "core/assets/json_writer.h"

#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

double Weapon::shareAt(double distance) const {
    const auto farther = std::ranges::upper_bound(falloff, distance, {}, [](const Vec2& point) { return point.x; });
    if (farther == falloff.end())
        return falloff.empty() ? 1 : falloff.back().y;
    if (farther == falloff.begin())
        return farther->y;
    const Vec2& nearer = *std::prev(farther);
    return nearer.y + (farther->y - nearer.y) * (distance - nearer.x) / (farther->x - nearer.x);
}

Vec2 Weapon::kickOf(int round) const {
    return recoil.empty() ? Vec2{} : recoil[std::min<size_t>(round, recoil.size() - 1)];
}

void Weapon::check(Checker& checker) const {
    const auto early = std::ranges::is_sorted_until(falloff, {}, [](const Vec2& point) { return point.x; });
    if (early != falloff.end())
        checker.error(fmt::format("falloff/{}", early - falloff.begin()), "unordered-falloff",
                      fmt::format("falloff point {} is at {} cm, which is nearer than the point before it, at {} cm. "
                                  "List the points nearest first, each as [distance, share].",
                                  early - falloff.begin() + 1, writeNumber(early->x),
                                  writeNumber(std::prev(early)->x)));
    constexpr double largestLikelyShare = 5;
    if (const auto large =
            std::ranges::find_if(falloff, [](const Vec2& point) { return point.y > largestLikelyShare; });
        large != falloff.end())
        checker.warning(fmt::format("falloff/{}", large - falloff.begin()), "large-share",
                        fmt::format("at {} cm a hit does {} times its damage. A share is not a percentage: write 0.5 "
                                    "for half. Distances are in centimetres.",
                                    writeNumber(large->x), writeNumber(large->y)));
    constexpr double slowestLikelyShot = 100;
    if (firesProjectiles() && projectileSpeed < slowestLikelyShot)
        checker.warning("projectileSpeed", "slow-projectile",
                        fmt::format("its shots fly at {0} cm/s, which is slower than a walk. For {0} m/s, write {1}.",
                                    writeNumber(projectileSpeed), writeNumber(projectileSpeed * 100)));
    if (burst > maxAmmo)
        checker.warning("burst", "short-magazine",
                        fmt::format("a burst has {} rounds, but the magazine holds only {}, so no burst is ever whole. "
                                    "Lower burst, or raise maxAmmo.",
                                    burst, maxAmmo));
}

} // namespace stirrup
