#include "core/gameplay/effect.h"

#include "core/gameplay/weapon.h"
#include "core/math/functions.h"
#include <algorithm>
#include <numbers>

namespace stirrup {

Particle nextParticle(const Effect& effect, const Vec3& axis, double time, RandomStream& random) {
    const Vec3 direction = randomWithin(axis, effect.spread, random);
    const double start = effect.radius * std::sqrt(random.between(0, 1));
    const double speed = effect.speed * random.between(0.25, 1);
    const double age = std::min(time / (effect.life * random.between(0.5, 1)), 1.0);
    const double coasted =
        effect.drag > 0 ? (1 - math::exp2(-effect.drag * time)) / (effect.drag * std::numbers::ln2) : time;
    return {direction * (start + speed * coasted) - worldUp * (effect.gravity * time * time / 2),
            effect.size * glm::mix(1.0, effect.growth, age), age};
}

} // namespace stirrup
