#include "core/net/track.h"

#include "core/gameplay/motions.h"
#include "core/world/crowd.h"

#include <algorithm>

namespace stirrup::net {

namespace {

constexpr double snapshotsBehind = 2;
constexpr double slowest = 0.5;
constexpr double fastest = 1.25;
/// After a longer silence, in seconds, hurrying would take too long.
constexpr double longestCatchUp = 3;

double mixAngles(double from, double to, double share) {
    return math::wrapAngle(from + math::wrapAngle(to - from) * share);
}

/// A respawn, or the hop into a saddle, which must not be shown as a glide.
bool isTeleport(const Stance& from, const Stance& to, double dt) {
    constexpr double leastSpeed = 1500;
    const double speed = std::max({length(from.body.velocity), length(to.body.velocity), leastSpeed});
    return (from.phase != Riding::Phase::seated && to.phase == Riding::Phase::seated) ||
           distance(from.body.position, to.body.position) >
               50 + 2 * speed * static_cast<double>(to.tick - from.tick) * dt;
}

Stance inWorld(Stance stance, const Scene& scene, double time) {
    if (const int mover = stance.body.floor.body; mover >= 0)
        stance.body.position += scene.bodies()[mover].shiftAt(time);
    return stance;
}

void showMontage(Animator& animator, const Stance& stance, const Montages& montages) {
    Playing& playing = animator.playing;
    if (stance.section < 0) {
        playing.isStopping = true;
        return;
    }
    const bool isIt = playing.montage == stance.montage && playing.section == stance.section;
    const Playing wanted{stance.montage, stance.section, std::max(stance.sectionTime, 0.0),
                         Playing::usualBlendTime / 2};
    if ((!isIt || std::abs(playing.time - wanted.time) > 0.25) && wanted.time < wanted.in(montages)->length())
        play(animator, wanted);
}

} // namespace

void Track::add(const Stance& stance, int snapshotTicks) {
    const double wanted = static_cast<double>(stance.tick) - snapshotsBehind * snapshotTicks;
    if (stances_.empty())
        shown_ = wanted_ = wanted;
    if (!stances_.empty() && stance.tick <= stances_.back().tick) {
        const long long tick = stances_.back().tick;
        (stances_.back() = stance).tick = tick;
        return;
    }
    stances_.push_back(stance);
    wanted_ = wanted;
}

std::optional<Stance> Track::advance(double dt, const Scene& scene, double time) {
    if (stances_.empty())
        return std::nullopt;
    wanted_ += 1;
    const double behind = wanted_ - shown_ - 1;
    const auto latest = static_cast<double>(stances_.back().tick);
    shown_ = std::min(
        behind * dt > longestCatchUp ? wanted_ : shown_ + std::clamp(1 + behind * dt * 2, slowest, fastest), latest);
    wanted_ = std::min(wanted_, latest);
    while (stances_.size() > 1 && static_cast<double>(stances_[1].tick) <= shown_)
        stances_.erase(stances_.begin());

    Stance stance = inWorld(stances_.front(), scene, time);
    const double since = shown_ - static_cast<double>(stance.tick);
    if (stances_.size() == 1 || since <= 0)
        return stance;
    const Stance next = inWorld(stances_[1], scene, time);
    if (isTeleport(stance, next, dt))
        return stance;
    const double share = since / static_cast<double>(next.tick - stance.tick);
    stance.body.position += (next.body.position - stance.body.position) * share;
    stance.body.velocity += (next.body.velocity - stance.body.velocity) * share;
    stance.body.facing = mixAngles(stance.body.facing, next.body.facing, share);
    stance.body.climb.done += std::max(next.body.climb.done - stance.body.climb.done, 0.0) * share;
    stance.aimYaw = mixAngles(stance.aimYaw, next.aimYaw, share);
    for (double Stance::*number : {&Stance::aimPitch, &Stance::pitch, &Stance::groundOffset})
        stance.*number += (next.*number - stance.*number) * share;
    stance.sectionTime += since * dt;
    return stance;
}

void ageWeapon(WeaponState& weapon, double dt) {
    weapon.sinceShot += dt;
    countDown(weapon.reloadLeft, dt);
    countDown(weapon.equipLeft, dt);
}

void show(World& world, const Target& target, const Stance& stance, const Definitions& definitions) {
    Player* player = target.kind == Target::Kind::player ? &world.players[target.index] : nullptr;
    Actor& actor = player ? static_cast<Actor&>(*player) : world.dummies[target.index];
    const bool isSeated = stance.phase == Riding::Phase::seated;
    if (isSeated && actor.riding.phase == Riding::Phase::onFoot &&
        distance(actor.character.position, stance.body.position) < 1000) {
        actor.riding.mountedFrom = actor.character.position - stance.body.position;
        actor.riding.mountingLeft = Riding::mountTime;
    }
    actor.character = stance.body;
    actor.aimYaw = stance.aimYaw;
    actor.aimPitch = stance.aimPitch;
    actor.riding.phase = stance.phase;
    actor.riding.horse = stance.horse;
    actor.lockLeft =
        stance.phase == Riding::Phase::descending || stance.phase == Riding::Phase::recovering ? world.dt() : 0;
    actor.deadTime = actor.isAlive() ? 0 : actor.deadTime + world.dt();
    countDown(actor.riding.mountingLeft, world.dt());
    ageWeapon(actor.weapon, world.dt());
    showMontage(actor.animator, stance, definitions.rules->montages);
    if (const Section* section = actor.animator.playing.in(definitions.rules->montages)) {
        // So that the figure leaves the saddle's bob as it comes down.
        actor.riding.descent.time = actor.animator.playing.time;
        actor.riding.descent.duration = section->landingTime();
    }

    TickCommands commands{.yaw = stance.aimYaw, .pitch = stance.aimPitch};
    commands.held.set(Command::startAim, stance.isAiming);
    commands.held.set(Command::toggleView, stance.isFirstPerson);
    if (player)
        player->commands = commands;
    const Place place = placeIn(world, definitions);
    const Turn turn{
        {commands, *definitions.character, *definitions.rules, place}, -1, world.dt(), world.events, world.decisions};
    if (isSeated)
        animateSeated(actor, world.horses[stance.horse], turn);
    else
        animateOnFoot(actor, turn);
}

void show(Horse& horse, const Stance& stance, const Definitions& definitions, double dt) {
    horse.body = stance.body;
    horse.speed = length(horizontal(stance.body.velocity));
    horse.pitch = stance.pitch;
    horse.groundHeight = stance.body.position.z + stance.groundOffset;
    animate(horse, definitions.rules->mountAt(horse.mount), dt);
}

} // namespace stirrup::net
