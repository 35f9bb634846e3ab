#pragma once

#include "core/movement/step.h"
#include "core/world/level/stage.h"
#include "tests/support/template_character.h"

#include <functional>

namespace stirrup::test {

inline constexpr Vec3 forward{1, 0, 0};
inline constexpr double standingHeight = 2.15;

/// A box between two corners.
BoxObject block(const Vec3& low, const Vec3& high);
BoxObject floor();
/// Rises along +X from `x`.
RampObject ramp(double x, double angle, double length = 400);
/// A wall whose near face runs from `from` for 4000 cm along `yaw`, with its body on the right or on the left.
BoxObject wall(const Vec3& from, double yaw, bool isBodyOnRight, double thickness = 50);

Stage stageOf(std::vector<LevelObject> objects);

/// Rolling hills of `cells` by `cells` squares, a metre each, with a corner at the origin.
std::shared_ptr<const Model> terrain(int cells);
double terrainHeight(double x, double y);

/// One character, stepped alone through some level objects.
class Course {
public:
    Course(int tickRate, std::vector<LevelObject> objects, const Character& tuning = templateCharacter());

    Stage stage;
    Character character;
    CharacterState state;
    Controller controller;
    StepEvents events;
    std::vector<Capsule> others;
    int rate;
    long long ticksDone = 0;

    Course& place(const Vec3& position);
    Course& push(const Vec3& input);
    Course& give(Command command);
    Course& tick();
    /// Calls `afterTick` with the position before each tick.
    Course& run(double seconds, const std::function<void(const Vec3& before)>& afterTick = {});

    const Vec3& feet() const { return state.position; }
    double speed() const { return length(horizontal(state.velocity)); }
    bool isWalking() const { return state.mode == MovementMode::walking; }
    bool isInsideGeometry() const;
    Surroundings surroundings() const { return stage.placeAt(static_cast<double>(ticksDone) / rate, others); }

private:
    Vec3 input_{};
};

} // namespace stirrup::test
