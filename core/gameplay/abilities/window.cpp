#include "core/gameplay/abilities/window.h"

#include "core/gameplay/abilities/book.h"
#include "core/gameplay/abilities/performance.h"
#include "core/movement/impulses.h"

namespace stirrup {

namespace {

bool isSteerable(const CharacterState& body) {
    return body.mode != MovementMode::none && body.mode != MovementMode::custom && body.mode != MovementMode::climbing;
}

} // namespace

double WindowRun::shareAfterTick() const {
    const double last = end == forEver ? from + 1 : end;
    if (time + dt >= last - microsecond)
        return 1;
    return std::max((time + dt - from) / (last - from), 0.0);
}

double WindowRun::shareBeforeTick() const {
    const double last = end == forEver ? from + 1 : end;
    return time >= last - microsecond ? 1 : std::max((time - from) / (last - from), 0.0);
}

Perception WindowRun::sees() const {
    return performance.sees();
}

Character& WindowRun::tuned() const {
    return performance.tuned();
}

void WindowRun::finish(RunningAbility::Ending ending) const {
    AbilityState& state = actor.abilities;
    if (RunningAbility* owner = state.find(memory.ability == ofTheSection ? state.sectionOwner : memory.ability))
        owner->ending = ending;
}

void WindowRun::startLater(int ability) const {
    if (ability >= 0)
        actor.abilities.due.push_back({ability});
}

void WindowRun::give(Command command) const {
    if (!needsMore(command))
        actor.abilities.givenByWindows.set(command);
}

void WindowRun::equip(int weapon) const {
    if (weapon >= 0)
        actor.abilities.weaponAsked = weapon;
}

void WindowRun::addTo(std::string_view attribute, double amount) const {
    performance.purse().add(attribute, amount);
}

void WindowRun::raiseCue(int cue, int effect, const Vec3& position) const {
    const int ability = memory.ability == ofTheSection ? actor.abilities.sectionOwner : memory.ability;
    performance.report(
        {.type = EventType::cue, .effect = effect, .position = position, .ability = ability, .cue = cue});
}

void WindowRun::strike(const Strike& blow) const {
    performance.arena().strike(blow);
}

Target WindowRun::enemy() const {
    return performance.enemy();
}

void WindowRun::setVerticalSpeed(double speed) const {
    if (isSteerable(actor.character))
        launchUpward(actor.character, speed, sees().place, dt);
}

void WindowRun::carry(const Vec3& velocity) const {
    if (!isSteerable(actor.character))
        return;
    guidance.levelVelocity = horizontal(capLength(velocity, fastestSpeed));
    setVerticalSpeed(std::clamp(velocity.z, -fastestSpeed, fastestSpeed));
    tuned().gravityScale = 0;
    tuned().terminalVelocity = fastestSpeed;
}

void WindowRun::face(const Vec3& direction) const {
    if (isZero(unit(horizontal(direction))) || !isSteerable(actor.character))
        return;
    actor.character.facing = math::atan2(direction.y, direction.x);
    guidance.setsFacing = true;
}

Vec3 toWorld(const Vec3& vector, Frame frame, const WindowRun& run) {
    const Vec3 facing = math::viewDirection(run.actor.character.facing, 0);
    Vec3 ahead = facing;
    if (frame == Frame::view) {
        const double yaw = run.commands.yaw;
        const double pitch = run.commands.pitch;
        return math::viewDirection(yaw, pitch) * vector.x + math::viewDirection(yaw + 90, 0) * vector.y +
               math::viewDirection(yaw, pitch + 90) * vector.z;
    }
    if (const auto away = frame == Frame::wall ? run.sees().nearestWall() : std::nullopt)
        return unit(alongPlane(facing, *away)) * vector.x + *away * vector.y + worldUp * vector.z;
    if (const Vec3 pushed = unit(horizontal(run.commands.move)); frame == Frame::input && !isZero(pushed))
        ahead = pushed;
    return ahead * vector.x + Vec3(-ahead.y, ahead.x, 0) * vector.y + worldUp * vector.z;
}

void leaveWith(ExitVelocity exit, bool wasCarried, const OpenWindow& memory, CharacterState& body) {
    if (exit == ExitVelocity::own || !isSteerable(body))
        return;
    const Vec3 level = exit == ExitVelocity::entry ? horizontal(memory.entryVelocity) : Vec3{};
    body.velocity = {level.x, level.y, wasCarried ? 0 : body.velocity.z};
}

void needField(Checker& checker, std::string_view name, bool isSet) {
    if (!isSet)
        checker.warning(name, "missing-field", "without this, the window does nothing. Set it, or remove the window.");
}

void needPlainCommand(Checker& checker, Command command) {
    if (needsMore(command))
        checker.warning("command", "needs-a-binding",
                        "this command needs a value or an asset, which only a binding gives, so it does nothing "
                        "here. Choose another.");
}

} // namespace stirrup
