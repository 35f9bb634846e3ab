#include "tests/benchmarks/walkers.h"
#include "tests/support/template_character.h"

#include <Jolt/Jolt.h> // Before any other of Jolt's.

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

namespace stirrup::test {
namespace {

/// In metres with Y up, which Jolt's defaults are made for. This turns the level and does not mirror it.
JPH::Vec3 toJolt(const Vec3& v) {
    return {static_cast<float>(v.y / 100), static_cast<float>(v.z / 100), static_cast<float>(v.x / 100)};
}

struct JoltRuntime {
    JoltRuntime() {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory;
        JPH::RegisterTypes();
    }
};

/// Boxes as boxes and ramps as hulls, which is how a game would give them to Jolt.
class JoltLevel : JoltRuntime {
    JPH::BroadPhaseLayerInterfaceTable layers_{1, 1};
    JPH::ObjectVsBroadPhaseLayerFilter layerFilter_;
    JPH::ObjectLayerPairFilter pairFilter_;

public:
    JPH::PhysicsSystem system;
    JPH::TempAllocatorImpl scratch{1 << 22};

    JoltLevel() {
        system.Init(4096, 0, 1024, 1024, layers_, layerFilter_, pairFilter_);
        const Stage& stage = walkersLevel(1);
        for (const Body& body : stage.scene.bodies()) {
            const LevelObject& object = stage.level->objects[body.object];
            if (std::holds_alternative<MeshObject>(object)) {
                JPH::TriangleList triangles;
                for (const Triangle& t : body.mesh->triangles)
                    triangles.emplace_back(toJolt(t.a), toJolt(t.b), toJolt(t.c));
                add(JPH::MeshShapeSettings(triangles), body, {});
            } else if (std::holds_alternative<RampObject>(object)) {
                JPH::Array<JPH::Vec3> points;
                for (const Vec3& corner : cornersOf(*body.mesh))
                    points.push_back(toJolt(corner));
                add(JPH::ConvexHullShapeSettings(points), body, {});
            } else {
                for (const Bounds& box : blocksOf(object, *body.mesh))
                    add(JPH::BoxShapeSettings(toJolt((box.max - box.min) / 2.0)), body, box.center());
            }
        }
        system.OptimizeBroadPhase();
    }

private:
    void add(const JPH::ShapeSettings& shape, const Body& body, const Vec3& offset) {
        const JPH::Quat turn =
            JPH::Quat::sRotation(JPH::Vec3::sAxisY(), static_cast<float>(std::atan2(body.yaw.sine, body.yaw.cosine)));
        system.GetBodyInterface().CreateAndAddBody(
            {shape.Create().Get(), toJolt(body.toWorld(offset)), turn, JPH::EMotionType::Static, 0},
            JPH::EActivation::DontActivate);
    }
};

void jolt(benchmark::State& state, Area area) {
    static JoltLevel level;
    const Character character = templateCharacter();
    const auto metres = [](double centimetres) { return static_cast<float>(centimetres / 100); };
    JPH::CharacterVirtualSettings settings;
    settings.mShape = new JPH::CapsuleShape(metres(character.capsuleHalfHeight - character.capsuleRadius),
                                            metres(character.capsuleRadius));
    settings.mShapeOffset = toJolt(worldUp * character.capsuleHalfHeight);
    settings.mSupportingVolume = JPH::Plane(JPH::Vec3::sAxisY(), -metres(character.capsuleRadius));
    settings.mMaxSlopeAngle = JPH::DegreesToRadians(static_cast<float>(character.walkableFloorAngle));
    JPH::CharacterVirtual::ExtendedUpdateSettings update;
    update.mWalkStairsStepUp = toJolt(worldUp * character.maxStepHeight);

    std::vector<JPH::Ref<JPH::CharacterVirtual>> walkers(walkerCount);
    for (int walker = 0; walker < walkerCount; ++walker)
        walkers[walker] = new JPH::CharacterVirtual(&settings, toJolt(walkerStart(area, 1, walker)),
                                                    JPH::Quat::sIdentity(), &level.system);
    const JPH::Vec3 gravity{0, -9.8F, 0};
    const auto dt = static_cast<float>(walkerTick);
    timeWalkers(state, area, 1, [&](int index, const Vec3& direction) {
        JPH::CharacterVirtual& walker = *walkers[index];
        const bool isOnGround = walker.GetGroundState() == JPH::CharacterBase::EGroundState::OnGround;
        const JPH::Vec3 falling{0, isOnGround ? 0 : walker.GetLinearVelocity().GetY(), 0};
        walker.SetLinearVelocity(toJolt(direction * character.maxWalkSpeed) + falling + gravity * dt);
        walker.ExtendedUpdate(dt, gravity, update, {}, {}, {}, {}, level.scratch);
        const JPH::RVec3 feet = walker.GetPosition();
        return Vec3(feet.GetZ(), feet.GetX(), feet.GetY()) * 100.0;
    });
}
BENCHMARK_CAPTURE(jolt, boxes, Area::boxes)->Iterations(walkerSteps);
BENCHMARK_CAPTURE(jolt, terrain, Area::terrain)->Iterations(walkerSteps);

} // namespace
} // namespace stirrup::test
