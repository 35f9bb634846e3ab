#include "core/world/shots/shot_ray.h"

#include "core/world/shots/shot_targets.h"
#include "core/world/world_view.h"

#include <algorithm>

namespace stirrup {

namespace {

bool blocksShots(const Body& body, const Stage& stage) {
    return baseOf(stage.level->objects[body.object]).weaponTrace == WeaponTrace::block;
}

} // namespace

ShotRay::ShotRay(const Vec3& from, const Vec3& delta, const Target& shooter, const World& world,
                 const Definitions& definitions, double flight)
    : from_(from), delta_(delta), flight_(flight), shooter_(shooter), actor_(performerOf(world, shooter)),
      world_(world), definitions_(definitions) {}

Event ShotRay::eventAt(EventType type, const Crossing& crossing) const {
    return {.type = type,
            .player = shooter_.kind == Target::Kind::player ? shooter_.index : -1,
            .source = shooter_,
            .target = crossing.target,
            .position = at(crossing.time),
            .normal = crossing.normal};
}

/// Far cheaper than turning its box.
bool ShotRay::mayCross(const Drop& drop) const {
    return lengthSquared(cross(drop.position - from_, delta_)) <=
           lengthSquared(definitions_.rules->airDropAt(drop.asset).size) * lengthSquared(delta_);
}

template <class Visit>
void ShotRay::crossBox(const Target& target, const OrientedBox& box, Visit& visit) const {
    if (const auto time = box.entry(from_, delta_))
        visit(Crossing{target, *time, -unit(delta_)});
}

template <class Visit>
void ShotRay::crossActor(const Target& target, const Actor& other, Visit& visit) const {
    if (target == shooter_ || !other.isAlive() || other.team == actor_.team)
        return;
    const Capsule capsule = capsuleOf(other.character, *definitions_.character);
    const Vec3 moved = other.character.velocity * flight_;
    const Vec3 from = from_ + moved;
    const Vec3 delta = delta_ - moved;
    if (const auto touch = capsule.bounds().entry(from, delta) ? sweep(Capsule{from}, delta, capsule, 1) : std::nullopt)
        visit(Crossing{target, touch->time, touch->contact.normal});
}

template <class Visit>
void ShotRay::forEachBeing(WeaponTrace response, Visit visit) const {
    using Kind = Target::Kind;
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

template <class Visit>
void ShotRay::forEachOverlap(Visit visit) const {
    const Stage& stage = *definitions_.stage;
    // Each along only the part of the ray that is within its bounds, so that many cost no more than their number.
    const auto crossBody = [&](const Body& body) {
        const Bounds bounds = body.bounds().movedBy(body.shiftAt(world_.time()));
        const double enters = std::max(bounds.entry(from_, delta_).value_or(0) - 1e-6, 0.0);
        const double within = std::min(1 + 1e-6 - bounds.entry(at(1), -delta_).value_or(0), 1.0) - enters;
        if (const auto hit = stage.scene.castRayAt(body, at(enters), delta_ * within, world_.time()))
            visit(Crossing{{Target::Kind::object, body.object}, enters + hit->time * within, hit->normal});
    };
    if (!stage.overlapping.empty())
        stage.scene.castRay(from_, delta_, world_.time(), [&](const Body& body) {
            if (std::ranges::binary_search(stage.overlapping, body.object))
                crossBody(body);
            return false;
        });
    forEachBeing(WeaponTrace::overlap, visit);
}

Crossing ShotRay::firstSolid() const {
    const Stage& stage = *definitions_.stage;
    const Scene& scene = stage.scene;
    const double now = world_.time();
    std::optional<Hit> first = scene.castRay(from_, delta_, now, [&](const Body& body) {
        return blocksShots(body, stage) && !(flight_ > 0 && body.moves());
    });
    const auto meetMover = [&](int index, const Vec3& moved) {
        const Body& body = scene.bodies()[index];
        const auto hit = scene.castRayAt(body, from_ + moved, delta_ - moved, now);
        if (hit && blocksShots(body, stage) && (!first || hit->time < first->time))
            first = hit;
    };
    if (flight_ > 0)
        scene.forEachMoverPassing(Bounds{from_, from_}.sweptBy(delta_), std::max(now - flight_, 0.0), now, meetMover);
    if (!first)
        return {};
    return {
        {Target::Kind::object, first->body >= 0 ? scene.bodies()[first->body].object : -1}, first->time, first->normal};
}

Crossing ShotRay::firstBlocking() const {
    Crossing first = firstSolid();
    forEachBeing(WeaponTrace::block, [&](const Crossing& other) { first = other.time < first.time ? other : first; });
    return first;
}

void ShotRay::reportOverlaps(std::vector<Event>& events, double after, double before) const {
    const auto first = std::ssize(events);
    forEachOverlap([&](const Crossing& crossing) {
        if (crossing.time >= after && crossing.time < before)
            events.push_back(eventAt(EventType::overlap, crossing));
    });
    // Once for a mesh of several parts.
    const auto overlaps = events.begin() + first;
    const auto orderOf = [&](const Event& event) {
        return std::tuple(lengthSquared(event.position - from_), event.target.kind, event.target.index);
    };
    std::ranges::sort(overlaps, events.end(), {}, [&](const Event& event) {
        return std::tuple(event.target.kind, event.target.index, orderOf(event));
    });
    events.erase(
        std::unique(overlaps, events.end(), [](const Event& a, const Event& b) { return a.target == b.target; }),
        events.end());
    std::ranges::sort(events.begin() + first, events.end(), {}, orderOf);
}

std::optional<Hit> firstBlock(const Vec3& from, const Vec3& delta, const World& world, const Definitions& definitions) {
    const Stage& stage = *definitions.stage;
    return stage.scene.castRay(from, delta, world.time(), [&](const Body& body) { return blocksShots(body, stage); });
}

} // namespace stirrup
