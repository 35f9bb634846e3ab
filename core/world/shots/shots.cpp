#include "core/world/shots/shots.h"

#include "core/world/drops/drops.h"
#include "core/world/shots/damage.h"
#include "core/world/shots/shot_targets.h"
#include "core/world/world_view.h"
#include <algorithm>

namespace stirrup {

namespace {

using Kind = Target::Kind;

struct Crossing {
    Target target;
    double time = 1; ///< The fraction of the ray.
    Vec3 normal = worldUp;
};

/// One ray on the weapon's channel.
class Ray {
public:
    Ray(const Vec3& from, const Vec3& delta, const Target& shooter, const Actor& actor, const World& world,
        const Definitions& definitions)
        : from_(from), delta_(delta), shooter_(shooter), actor_(actor), world_(world), definitions_(definitions) {}

    Vec3 at(double time) const { return from_ + delta_ * time; }

    /// With no target if nothing blocks it.
    Crossing firstBlocking() const {
        Crossing first;
        if (const auto hit = firstBlock(from_, delta_, world_, definitions_))
            first = {{Kind::object, hit->body >= 0 ? definitions_.stage->scene.bodies()[hit->body].object : -1},
                     hit->time,
                     hit->normal};
        forEachBeing(WeaponTrace::block,
                     [&](const Crossing& other) { first = other.time < first.time ? other : first; });
        return first;
    }

    template <class Visit>
    void forEachOverlap(Visit visit) const {
        const Stage& stage = *definitions_.stage;
        // Each along only the part of the ray that is within its bounds, so that many cost no more than their number.
        const auto crossBody = [&](const Body& body) {
            const Bounds bounds = body.bounds().movedBy(body.shiftAt(world_.time()));
            const double enters = std::max(bounds.entry(from_, delta_).value_or(0) - 1e-6, 0.0);
            const double within = std::min(1 + 1e-6 - bounds.entry(at(1), -delta_).value_or(0), 1.0) - enters;
            if (const auto hit = stage.scene.castRayAt(body, at(enters), delta_ * within, world_.time()))
                visit(Crossing{{Kind::object, body.object}, enters + hit->time * within, hit->normal});
        };
        if (!stage.overlapping.empty())
            stage.scene.castRay(from_, delta_, world_.time(), [&](const Body& body) {
                if (std::ranges::binary_search(stage.overlapping, body.object))
                    crossBody(body);
                return false;
            });
        forEachBeing(WeaponTrace::overlap, visit);
    }

private:
    /// Far cheaper than turning its box.
    bool mayCross(const Drop& drop) const {
        return lengthSquared(cross(drop.position - from_, delta_)) <=
               lengthSquared(definitions_.rules->airDropAt(drop.asset).size) * lengthSquared(delta_);
    }

    template <class Visit>
    void crossBox(const Target& target, const OrientedBox& box, Visit& visit) const {
        if (const auto time = box.entry(from_, delta_))
            visit(Crossing{target, *time, -unit(delta_)});
    }

    template <class Visit>
    void crossActor(const Target& target, const Actor& other, Visit& visit) const {
        if (target == shooter_ || !other.isAlive() || other.team == actor_.team)
            return;
        const Capsule capsule = capsuleOf(other.character, *definitions_.character);
        if (const auto touch =
                capsule.bounds().entry(from_, delta_) ? sweep(Capsule{from_}, delta_, capsule, 1) : std::nullopt)
            visit(Crossing{target, touch->time, touch->contact.normal});
    }

    /// All that is no solid of the level.
    template <class Visit>
    void forEachBeing(WeaponTrace response, Visit visit) const {
        const Stage& stage = *definitions_.stage;
        const Rules& rules = *definitions_.rules;
        const TargetsAlong targets(from_, delta_, world_, stage);
        targets.forEach(TargetsAlong::volumes, [&](int i) {
            if (const auto [object, itsResponse] = stage.tracedVolumes[i]; itsResponse == response)
                crossBox({Kind::object, object}, stage.placed[object].extent, visit);
        });
        targets.forEach(TargetsAlong::doors, [&](int i) {
            if (const int object = stage.doorBodies[i].object;
                stage.doors[i].weaponTrace == response && world_.doors[i].openLeft == 0)
                crossBox({Kind::object, object}, stage.placed[object].extent, visit);
        });
        for (int i = 0; i < std::ssize(world_.players) && response == WeaponTrace::block; ++i)
            crossActor({Kind::player, i}, world_.players[i], visit);
        targets.forEach(TargetsAlong::dummies, [&](int i) {
            if (stage.dummies[i].weaponTrace == response)
                crossActor({Kind::dummy, i}, world_.dummies[i], visit);
        });
        targets.forEach(TargetsAlong::horses, [&](int i) {
            if (stage.horses[i].weaponTrace == response && i != actor_.riding.horse)
                crossBox({Kind::horse, i}, hitBoxOf(world_.horses[i], rules.mountAt(world_.horses[i].mount)), visit);
        });
        targets.forEach(TargetsAlong::drops, [&](int i) {
            if ((i < std::ssize(stage.drops) ? stage.drops[i].weaponTrace : WeaponTrace::block) == response &&
                mayCross(world_.drops[i]))
                crossBox({Kind::drop, i}, extentOf(world_.drops[i], rules.airDropAt(world_.drops[i].asset)), visit);
        });
    }

    Vec3 from_;
    Vec3 delta_;
    const Target& shooter_;
    const Actor& actor_;
    const World& world_;
    const Definitions& definitions_;
};

/// From the eye toward what the crosshair is on.
Vec3 aimOf(World& world, const Target& shooter, const Vec3& eye, double range, const Definitions& definitions) {
    const Actor& actor = performerOf(world, shooter);
    const Vec3 view = math::viewDirection(actor.aimYaw, actor.aimPitch);
    if (shooter.kind != Kind::player || world.players[shooter.index].commands.facesView())
        return view;
    // From level with the eye, so that nothing between the camera and the character counts.
    const Vec3 start = eye + alongPlane(viewOf(world, shooter.index, definitions).position - eye, view);
    const Ray crosshair(start, view * range, shooter, actor, world, definitions);
    const Vec3 toward = crosshair.at(crosshair.firstBlocking().time) + view * 0.01 - eye;
    return distance(start, eye) > 1e-6 && dot(unit(toward), view) > 0.5 ? unit(toward) : view;
}

void shoot(World& world, const Target& shooter, const Weapon& weapon, const Definitions& definitions) {
    Actor& actor = performerOf(world, shooter);
    const bool isPlayers = shooter.kind == Kind::player;
    const Vec3 eye = eyeOf(actor, *definitions.character);
    RandomStream random(world.seed, isPlayers ? "player" : "dummy",
                        actor.weapon.shotsFired++ * 1'000'003 + shooter.index);
    const Vec3 direction = randomWithin(aimOf(world, shooter, eye, weapon.range, definitions), weapon.spread, random);
    const Ray ray(eye, direction * weapon.range, shooter, actor, world, definitions);
    const Crossing block = ray.firstBlocking();
    const auto eventAt = [&](EventType type, const Crossing& crossing) {
        return Event{.type = type,
                     .player = isPlayers ? shooter.index : -1,
                     .source = shooter,
                     .target = crossing.target,
                     .position = ray.at(crossing.time),
                     .normal = crossing.normal};
    };
    world.events.push_back(eventAt(EventType::shot, {{}, block.time}));

    const auto firstOverlap = std::ssize(world.events);
    ray.forEachOverlap([&](const Crossing& crossing) {
        if (crossing.time < block.time)
            world.events.push_back(eventAt(EventType::overlap, crossing));
    });
    // Nearest first, and once for a mesh of several parts.
    const auto overlaps = world.events.begin() + firstOverlap;
    const auto orderOf = [&](const Event& event) {
        return std::tuple(lengthSquared(event.position - eye), event.target.kind, event.target.index);
    };
    std::ranges::sort(overlaps, world.events.end(), {}, [&](const Event& event) {
        return std::tuple(event.target.kind, event.target.index, orderOf(event));
    });
    world.events.erase(
        std::unique(overlaps, world.events.end(), [](const Event& a, const Event& b) { return a.target == b.target; }),
        world.events.end());
    std::ranges::sort(world.events.begin() + firstOverlap, world.events.end(), {}, orderOf);
    if (block.target.kind != Kind::none) {
        Event hit = eventAt(EventType::hit, block);
        hit.effect = weapon.impactEffect.index;
        applyDamage(world, hit, {.damage = weapon.damage}, definitions);
    }
}

} // namespace

std::optional<Hit> firstBlock(const Vec3& from, const Vec3& delta, const World& world, const Definitions& definitions) {
    const Stage& stage = *definitions.stage;
    return stage.scene.castRay(from, delta, world.time(), [&](const Body& body) {
        return baseOf(stage.level->objects[body.object]).weaponTrace == WeaponTrace::block;
    });
}

void useWeapon(World& world, const Target& shooter, const Weapon& weapon, const TickCommands& commands,
               const Definitions& definitions) {
    const int shots = handleWeapon(performerOf(world, shooter), weapon, commands, world.dt());
    for (int shot = 0; shot < shots; ++shot)
        shoot(world, shooter, weapon, definitions);
}

} // namespace stirrup
