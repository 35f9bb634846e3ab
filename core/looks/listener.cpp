#include "core/looks/listener.h"

#include "core/gameplay/abilities/book.h"
#include "core/looks/feet.h"
#include "core/looks/mount_view.h"
#include "core/world/world_view.h"

#include <algorithm>
#include <cmath>

namespace stirrup {
namespace {

// In cm.
constexpr double fullLoudnessWithin = 500;
constexpr double silentBeyond = 8000;

class Ears {
public:
    Ears(const World& world, const Definitions& definitions, int player)
        : place_(world.players[player].character.position),
          right_(math::viewDirection(viewOf(world, player, definitions).yaw + 90, 0)),
          random_(world.ticksDone, "sound", 0) {}

    std::vector<Heard> heard;

    /// `variety` is how far its pitch may stray, so that repeats do not sound alike.
    void hear(const std::string& file, const Vec3& position, double volume = 1, double variety = 0.05) {
        const Vec3 way = position - place_;
        if (file.empty() || length(way) > silentBeyond)
            return;
        const double loudness = volume * fullLoudnessWithin / std::max(length(way), fullLoudnessWithin);
        const double side = dot(capLength(way / fullLoudnessWithin, 1), right_) * 0.7;
        heard.push_back({file, loudness * std::min(1 - side, 1.0), loudness * std::min(1 + side, 1.0),
                         1 + random_.between(-variety, variety)});
    }

private:
    Vec3 place_;
    Vec3 right_;
    RandomStream random_;
};

bool hasPassed(double phase, double before, double now) {
    const double moved = std::remainder(now - before, 1.0);
    const double ahead = std::remainder(phase - before, 1.0);
    return ahead > 0 && ahead <= moved;
}

void hearEvent(Ears& ears, const Event& event, const World& world, const Definitions& definitions) {
    const Rules& rules = *definitions.rules;
    const Rider& rider = rules.riderAt(definitions.character->rider.index).settings;
    const bool hasSource = isPerformer(event.source) && exists(event.source, world);
    const Weapon& weapon = rules.weaponAt(event.weapon);
    if (event.pellet > 0 && (event.type == EventType::shot || !isPerformer(event.target))) // A round sounds once.
        return;
    if (event.type == EventType::shot && hasSource) {
        ears.hear(weapon.shotSound, performerOf(world, event.source).character.position);
    } else if (event.type == EventType::hit) {
        if (!event.isMelee)
            ears.hear(weapon.impactSound, event.position);
        if (isPerformer(event.target) && event.amount > 0)
            ears.hear(rider.hitSound, event.position);
    } else if (event.type == EventType::landed && event.player >= 0) {
        ears.hear(rider.footstepSound, world.players[event.player].character.position);
    } else if (event.type == EventType::cue) {
        const CueWindow& cue = rules.book->cues[event.cue];
        ears.hear(cue.sound, event.position, cue.volume, 0);
    }
}

void hearSteps(Ears& ears, const Actor& actor, double before, const CompiledRider& rider, const Montages& montages) {
    using enum Motion;
    const Animator& animator = actor.animator;
    const bool isCrouched = actor.character.isCrouched;
    if (!isOnGround(actor.character.mode) ||
        shareOfLegs(animator, {idle, walk, run, crouch, crouchWalk}, montages) < 0.5)
        return;
    const CompiledSpace::Shares shares = (isCrouched ? rider.crouching : rider.standing).sharesAt(Vec2(animator.pace));
    for (size_t side = 0; side < 2; ++side)
        if (const Footfalls::Foot foot = footOf(shares, side);
            foot.halfSpan > 0 && hasPassed(foot.middle - foot.halfSpan, before, animator.cycle))
            ears.hear(rider.settings.footstepSound, actor.character.position,
                      std::clamp(length(animator.pace) / 600, 0.2, 0.8) * (isCrouched ? 0.5 : 1), 0.12);
}

void hearHooves(Ears& ears, const Horse& horse, const Mount& mount, double before, double now) {
    constexpr std::array<std::array<double, 4>, 3> beats{{{0, 0.25, 0.5, 0.75}, {0, 0.5, 0, 0}, {0, 0.14, 0.3, 0.44}}};
    const double speed = length(horizontal(horse.body.velocity));
    const auto& ofGait = beats[static_cast<size_t>(std::max(gaitAt(speed, mount), Gait::walking)) - 1];
    if (isOnGround(horse.body.mode) &&
        std::ranges::any_of(ofGait, [&](double beat) { return hasPassed(beat, before, now); }))
        ears.hear(mount.footstepSound, horse.body.position, std::clamp(speed / 600, 0.3, 0.9), 0.12);
}

} // namespace

std::vector<Heard> Listener::listen(const World& world, const Definitions& definitions, int player) {
    const Rules& rules = *definitions.rules;
    Ears ears(world, definitions, player);
    for (const Event& event : world.events)
        hearEvent(ears, event, world, definitions);

    const size_t count = world.players.size() + world.dummies.size() + world.horses.size();
    const bool follows = cycles_.size() == count;
    cycles_.resize(count);
    auto cycle = cycles_.begin();
    const auto listenTo = [&](const Actor& actor) {
        if (const double before = std::exchange(*cycle++, actor.animator.cycle);
            follows && before != actor.animator.cycle)
            hearSteps(ears, actor, before, rules.riderAt(definitions.character->rider.index), rules.montages);
    };
    std::ranges::for_each(world.players, listenTo);
    std::ranges::for_each(world.dummies, listenTo);
    for (const Horse& horse : world.horses) {
        const Mount& mount = rules.mountAt(horse.mount);
        const double now = cycleOf(horse, mount, rules.steedAt(horse.mount));
        if (const double before = std::exchange(*cycle++, now); follows)
            hearHooves(ears, horse, mount, before, now);
    }
    return std::move(ears.heard);
}

} // namespace stirrup
