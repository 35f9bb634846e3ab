#include "tests/support/soak.h"

#include "tests/support/course.h"
#include "tests/support/random.h"
#include "tests/support/template_character.h"

#include <fmt/format.h>

namespace stirrup::test {
namespace {

constexpr Bounds room{{-1000, -1000, 0}, {1000, 1000, 900}};

LevelObject anyObject(Random& random) {
    // Round numbers make flush faces and exact ties, which is where controllers go wrong.
    const bool isAligned = random.oneIn(2);
    const auto tidy = [&](const Vec3& v) { return isAligned ? max(round(v / 50.0) * 50.0, min(v, Vec3(1))) : v; };
    const Vec3 place = tidy(random.between(room.min, {1000, 1000, random.oneIn(3) ? 400 : 0}));
    const LevelObjectBase base{.yaw = isAligned ? 90.0 * random.below(4) : random.between(0, 360)};
    const Vec3 size = tidy(random.between(Vec3(1), Vec3(500, 400, 300)));
    switch (random.below(8)) {
    case 0:
    case 1:
    case 2: return RampObject{base, place, size.x, size.y, random.between(5, 75)};
    case 3:
        return StairsObject{base, place, 2 + random.below(10), random.between(5, 50), random.between(10, 60), size.y};
    case 4: return WaterObject{{base, place, size * 1.5}};
    default: return BoxObject{base, place, size};
    }
}

Stage anyStage(Random& random) {
    std::vector<LevelObject> objects;
    for (int axis = 0; axis < 3; ++axis) { // Six walls, a centimetre thick.
        for (const double face : {room.min[axis] - 1, room.max[axis]}) {
            Bounds slab{room.min - 1.0, room.max + 1.0};
            slab.min[axis] = face;
            slab.max[axis] = face + 1;
            objects.emplace_back(block(slab.min, slab.max));
        }
    }
    for (int left = 10 + random.below(30); left > 0; --left)
        objects.push_back(anyObject(random));
    std::vector<std::shared_ptr<const Model>> models(objects.size());
    if (random.oneIn(2)) {
        static const auto hills = terrain(60);
        objects.emplace_back(MeshObject{{}, "", {-1200, -1200, 20}, 0.4});
        models.push_back(hills);
    }
    return buildStage({}, std::make_shared<Level>(Level{.objects = std::move(objects)}), models);
}

Character anyCharacter(Random& random) {
    Character character = random.oneIn(2) ? templateCharacter() : Character{};
    if (random.oneIn(2)) {
        character.capsuleRadius = random.between(10, 70);
        character.capsuleHalfHeight = character.capsuleRadius + random.between(0, 60);
        character.maxWalkSpeed = random.between(50, 3000);
        character.maxStepHeight = random.between(0, 80);
        character.walkableFloorAngle = random.between(20, 80);
        character.airControl = random.between(0, 1);
        character.jumpMaxCount = 2;
    }
    return character;
}

} // namespace

SoakResult soak(unsigned seed, int ticks) {
    constexpr std::array rates{10, 30, 60, 60, 144, 240};
    constexpr std::array commands{Command::jump,     Command::jump,          Command::jump,   Command::stopJumping,
                                  Command::sprint,   Command::stopSprinting, Command::crouch, Command::uncrouch,
                                  Command::uncrouch, Command::climb,         Command::climb,  Command::dodge};
    Random random(seed);
    const int rate = rates[random.below(rates.size())];
    Course course(rate, {}, anyCharacter(random));
    course.stage = anyStage(random);
    const auto isInRoom = [&] { return room.contains(capsuleOf(course.state, course.character).bounds()); };
    do // A start inside something may be pushed out through a wall, which is no fault of walking.
        course.place(random.between({-900, -900, 100}, {900, 900, 600}));
    while (!isInRoom());

    SoakResult result;
    for (int tick = 0; tick < ticks && result.fault.empty(); ++tick) {
        if (random.oneIn(rate / 2))
            course.push(random.oneIn(4) ? math::viewDirection(45.0 * random.below(8), 0)
                                        : random.between(Vec3(-1.5), Vec3(1.5)));
        if (random.oneIn(rate / 2))
            course.give(commands[random.below(commands.size())]);
        if (random.oneIn(rate * (course.state.mode == MovementMode::flying ? 2 : 20)))
            course.give(Command::toggleFly);
        const Vec3 before = course.feet();
        result.distance += distance(course.tick().feet(), before);
        result.ticksOnGround += course.isWalking() ? 1 : 0;

        const bool isFinite =
            std::isfinite(lengthSquared(course.feet()) + lengthSquared(course.state.velocity) + course.state.facing);
        if (const char* fault = !isFinite                   ? "a NaN"
                                : !isInRoom()               ? "outside the room"
                                : course.isInsideGeometry() ? "inside geometry"
                                                            : nullptr)
            result.fault = fmt::format("seed {}, tick {}, {}: {}", seed, tick, nameOf(course.state.mode), fault);
    }
    return result;
}

} // namespace stirrup::test
