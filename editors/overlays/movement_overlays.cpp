#include "editors/overlays/movement_overlays.h"

#include "core/analysis/feel.h"

namespace stirrup {
namespace {

constexpr size_t longestTrail = 400;
constexpr double footprintSpacing = 8;

constexpr QColor groundColor{0x1f, 0x6f, 0xd0};
constexpr QColor airColor{0xb0, 0x30, 0xc8};
constexpr QColor floorColor{0x12, 0x9a, 0x48};
constexpr QColor hitColor{0xe0, 0x28, 0x28};
constexpr QColor faceColor{0xff, 0xe0, 0x30};

void drawSweeps(Drawing& drawing, const StepLog& log) {
    for (const StepLog::Sweep& sweep : std::span(log.sweeps).first(log.sweepCount)) {
        // From the foot, where a sweep of a few centimetres is easiest to see.
        const Vec3 foot = sweep.capsule.center - worldUp * (sweep.capsule.halfAxis + sweep.capsule.radius);
        drawing.line(foot, foot + sweep.delta, Qt::white, 2);
        if (!sweep.hit)
            continue;
        drawing.line(sweep.hit->point, sweep.hit->point + sweep.hit->faceNormal * 70.0, faceColor, 2);
        drawing.line(sweep.hit->point, sweep.hit->point + sweep.hit->normal * 45.0, hitColor, 3);
        drawing.dot(sweep.hit->point, hitColor, 7);
    }
}

} // namespace

MovementOverlays::MovementOverlays(Preview& preview) : preview_(preview) {
    connect(&preview, &Preview::stepped, this, &MovementOverlays::record);
    connect(&preview, &Preview::jumped, this, [this] { trail_.clear(); });
}

void MovementOverlays::record() {
    const World& world = preview_.world();
    const CharacterState& state = world.players.front().character;
    const double moved = trail_.empty() ? footprintSpacing : distance(trail_.back().position, state.position);
    const bool hasTeleported = moved > 100 + 2 * length(state.velocity) * world.dt();
    if (hasTeleported)
        trail_.clear();
    if (moved >= footprintSpacing)
        trail_.push_back({state.position, isOnGround(state.mode)});
    if (trail_.size() > longestTrail)
        trail_.pop_front();
}

void MovementOverlays::draw(Drawing& drawing, const Shown& shown) const {
    const World& world = preview_.world();
    const Player& player = world.players.front();
    const CharacterState& state = player.character;
    const Character& character = *preview_.definitions().character;
    drawing.showsThrough = false;
    for (size_t i = 1; shown.trail && i < trail_.size(); ++i)
        drawing.line(trail_[i - 1].position, trail_[i].position, trail_[i].isOnGround ? groundColor : airColor);
    if (shown.jumpArc && state.mode != MovementMode::custom) {
        const auto arc = predictJump(state, character, player.commands, world.dt(),
                                     preview_.definitions().stage->placeAt(world.time()));
        for (size_t i = 0; i < arc.size(); i += std::max(1, world.tickRate / 30))
            drawing.dot(arc[i], hitColor, 5);
        if (arc.size() > 2)
            drawing.circle(arc.back(), {character.capsuleRadius, 0, 0}, {0, character.capsuleRadius, 0}, hitColor);
    }
    drawing.showsThrough = true;
    if (shown.capsule)
        drawing.capsule(capsuleOf(state, character), Qt::white);
    if (shown.floor && isOnGround(state.mode)) {
        const Vec3 across = unit(cross(state.floor.normal, Vec3(1, 0, 0))) * (character.capsuleRadius * 1.5);
        drawing.circle(state.floor.point, across, cross(state.floor.normal, across), floorColor, 3);
        drawing.line(state.floor.point, state.floor.point + state.floor.normal * 100.0, floorColor, 3);
    }
    if (shown.sweeps)
        drawSweeps(drawing, preview_.stepLog());
}

} // namespace stirrup
