#include "tests/benchmarks/walkers.h"
#include "tests/support/template_character.h"

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <btBulletCollisionCommon.h>
#include <deque>

namespace stirrup::test {
namespace {

/// In metres, which Bullet's tolerances are made for.
btVector3 toBullet(const Vec3& v) {
    return {v.x / 100, v.y / 100, v.z / 100};
}

/// Boxes as boxes and ramps as hulls, which is how a game would give them to Bullet.
class BulletLevel {
public:
    BulletLevel() {
        broadphase_.getOverlappingPairCache()->setInternalGhostPairCallback(&ghostPairs_);
        world.setForceUpdateAllAabbs(false);
        const Stage& stage = walkersLevel(1);
        for (const Body& body : stage.scene.bodies()) {
            const LevelObject& object = stage.level->objects[body.object];
            if (std::holds_alternative<MeshObject>(object)) {
                for (const Triangle& t : body.mesh->triangles)
                    triangles_.addTriangle(toBullet(t.a), toBullet(t.b), toBullet(t.c));
                add(std::make_unique<btBvhTriangleMeshShape>(&triangles_, true), body, {});
            } else if (std::holds_alternative<RampObject>(object)) {
                auto hull = std::make_unique<btConvexHullShape>();
                for (const Vec3& corner : cornersOf(*body.mesh))
                    hull->addPoint(toBullet(corner));
                add(std::move(hull), body, {});
            } else {
                for (const Bounds& box : blocksOf(object, *body.mesh))
                    add(std::make_unique<btBoxShape>(toBullet((box.max - box.min) / 2.0)), body, box.center());
            }
        }
    }

private:
    void add(std::unique_ptr<btCollisionShape> shape, const Body& body, const Vec3& offset) {
        btCollisionObject& object = objects_.emplace_back();
        object.setCollisionShape(shapes_.emplace_back(std::move(shape)).get());
        object.setWorldTransform(btTransform(btQuaternion({0, 0, 1}, std::atan2(body.yaw.sine, body.yaw.cosine)),
                                             toBullet(body.toWorld(offset))));
        object.setActivationState(ISLAND_SLEEPING);
        world.addCollisionObject(&object, btBroadphaseProxy::StaticFilter, btBroadphaseProxy::CharacterFilter);
    }

    btTriangleMesh triangles_;
    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    std::deque<btCollisionObject> objects_;
    btGhostPairCallback ghostPairs_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;

public:
    btCollisionWorld world{&dispatcher_, &broadphase_, &configuration_};
};

void bullet(benchmark::State& state, Area area) {
    static BulletLevel level;
    const Character character = templateCharacter();
    const Vec3 toCenter = worldUp * character.capsuleHalfHeight;
    btCapsuleShapeZ capsule(character.capsuleRadius / 100,
                            (character.capsuleHalfHeight - character.capsuleRadius) / 50);
    std::deque<btPairCachingGhostObject> ghosts(walkerCount);
    std::deque<btKinematicCharacterController> controllers;
    for (int walker = 0; walker < walkerCount; ++walker) {
        btPairCachingGhostObject& ghost = ghosts[walker];
        ghost.setCollisionShape(&capsule);
        ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
        btKinematicCharacterController& controller =
            controllers.emplace_back(&ghost, &capsule, character.maxStepHeight / 100, btVector3(0, 0, 1));
        controller.setGravity({0, 0, -9.8});
        controller.setMaxSlope(btRadians(character.walkableFloorAngle));
        ghost.setWorldTransform(
            btTransform(btQuaternion::getIdentity(), toBullet(walkerStart(area, 1, walker) + toCenter)));
        level.world.addCollisionObject(&ghost, btBroadphaseProxy::CharacterFilter, btBroadphaseProxy::StaticFilter);
    }
    timeWalkers(state, area, 1, [&](int walker, const Vec3& direction) {
        if (walker == 0)
            level.world.computeOverlappingPairs();
        controllers[walker].setWalkDirection(toBullet(direction * (character.maxWalkSpeed * walkerTick)));
        controllers[walker].updateAction(&level.world, walkerTick);
        const btVector3& center = ghosts[walker].getWorldTransform().getOrigin();
        return Vec3(center.x(), center.y(), center.z()) * 100.0 - toCenter;
    });
    for (btPairCachingGhostObject& ghost : ghosts)
        level.world.removeCollisionObject(&ghost);
}
BENCHMARK_CAPTURE(bullet, boxes, Area::boxes)->Iterations(walkerSteps);
BENCHMARK_CAPTURE(bullet, terrain, Area::terrain)->Iterations(walkerSteps);

} // namespace
} // namespace stirrup::test
