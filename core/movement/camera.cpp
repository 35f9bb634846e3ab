#include "core/movement/camera.h"

#include <algorithm>

namespace stirrup {
namespace {

/// Unreal's spring arm probe. It keeps the near plane out of walls.
constexpr double probeRadius = 12;
/// The view does not recentre on one who is slower than this, in cm/s.
constexpr double slowestFollowed = 10;
/// Nor on one who comes toward it, and would be chased in circles.
constexpr double widestSwing = 150;

CameraKind kindFor(const TickCommands& commands) {
    if (commands.facesView())
        return commands.holds(Command::startAim) ? CameraKind::firstPersonAim : CameraKind::firstPerson;
    return commands.holds(Command::startAim) ? CameraKind::aim : CameraKind::thirdPerson;
}

CameraSettings settingsOf(CameraKind kind, const Character& character) {
    if (kind == CameraKind::thirdPerson || kind == CameraKind::aim)
        return kind == CameraKind::aim ? character.aimCamera : character.thirdPersonCamera;
    CameraSettings settings = character.firstPersonCamera;
    if (kind == CameraKind::firstPersonAim)
        settings.fieldOfView = character.aimCamera.fieldOfView;
    return settings;
}

/// A crouch lowers the eye by as much as it lowers the top of the capsule.
Vec3 eyeOf(const CharacterState& state, const Character& character, double crouch) {
    const double drop =
        crouch > 0 ? 2 * (character.capsuleHalfHeight - capsuleOf({.isCrouched = true}, character).center.z) : 0;
    return state.position + Vec3(0, 0, std::max(0.0, character.eyeHeight - drop * crouch));
}

} // namespace

CameraState placeCamera(const CharacterState& state, const Character& character, const TickCommands& commands) {
    return {.pivot = eyeOf(state, character, 0), .kind = kindFor(commands), .followed = {commands.yaw, commands.pitch}};
}

void stepCamera(CameraState& camera, const CharacterState& state, const Character& character,
                const TickCommands& commands, double dt) {
    if (const CameraKind kind = kindFor(commands); kind != camera.kind) {
        camera.blendsFrom = framingOf(camera, character);
        camera.kind = kind;
        camera.blended = 0;
    }
    const CameraSettings settings = settingsOf(camera.kind, character);
    const double share = settings.blendTime > 0 ? dt / settings.blendTime : 1;
    camera.blended = std::min(camera.blended + share, 1.0);
    camera.crouch = std::clamp(camera.crouch + (state.isCrouched ? share : -share), 0.0, 1.0);

    const Vec3 eye = eyeOf(state, character, camera.crouch);
    const Vec3 behind = settings.lag > 0 ? (camera.pivot - eye) * math::exp2(-dt / settings.lag) : Vec3{};
    camera.pivot = lengthSquared(behind) > 1e-4 ? eye + behind : eye;

    const Vec2 turned(math::wrapAngle(commands.yaw - camera.followed.x), commands.pitch - camera.followed.y);
    camera.followed = {commands.yaw, commands.pitch};
    const Vec2 trail = settings.rotationLag > 0 ? (camera.trail - turned) * math::exp2(-dt / settings.rotationLag)
                                                : camera.trail * (1 - camera.blended);
    camera.trail = dot(trail, trail) > 1e-8 ? trail : Vec2{};
}

Vec2 recenter(CameraState& camera, const CharacterState& state, const Character& character,
              const Controller& controller, double dt) {
    const CameraSettings settings = settingsOf(camera.kind, character);
    const bool waits =
        settings.recenterRate > 0 && controller.pendingTurn == Vec2{} && !controller.pending.holds(Command::startFire);
    camera.sinceLook = waits ? std::min(camera.sinceLook + dt, largestNumber) : 0;
    const double time = std::min(camera.sinceLook - settings.recenterDelay, dt);
    const Vec3 lacking(math::wrapAngle(state.facing - controller.pending.yaw),
                       settings.recenterPitch - controller.pending.pitch, 0);
    if (time <= 0 || length(horizontal(state.velocity)) < slowestFollowed || std::abs(lacking.x) > widestSwing)
        return {};
    return {capLength(lacking, settings.recenterRate * time)};
}

Framing framingOf(const CameraState& camera, const Character& character) {
    const CameraSettings to = settingsOf(camera.kind, character);
    const Framing& from = camera.blendsFrom;
    const double eased = glm::smoothstep(0.0, 1.0, camera.blended);
    return {glm::mix(from.fieldOfView, to.fieldOfView, eased),
            glm::mix(from.armLength, to.armLength, eased),
            glm::mix(from.shoulderOffset, to.shoulderOffset, eased),
            glm::mix(from.height, to.height, eased),
            glm::mix(from.lostBelow, std::clamp(steepestPitch + to.minPitch, 0.0, 2 * steepestPitch), eased),
            glm::mix(from.lostAbove, std::clamp(steepestPitch - to.maxPitch, 0.0, 2 * steepestPitch), eased)};
}

CameraView viewThrough(const CameraState& camera, const CharacterState& state, const Character& character, double yaw,
                       double pitch, const Obstacles& obstacles) {
    const Framing framing = framingOf(camera, character);
    if (camera.trail != Vec2{}) {
        yaw = math::wrapAngle(camera.followed.x + camera.trail.x);
        pitch = camera.followed.y + camera.trail.y;
    }
    CameraView view{camera.pivot - math::viewDirection(yaw, pitch) * framing.armLength +
                        math::Yaw(yaw).turn({0, framing.shoulderOffset, framing.height}),
                    yaw, pitch, framing.fieldOfView};
    if (character.pawn == PawnKind::spectator)
        return view;

    // The probe starts inside the capsule, the one place that is sure to be clear. A lagging pivot may not be.
    const Capsule body = capsuleOf(state, character);
    const double radius = std::min(probeRadius, body.radius);
    const double room = body.halfAxis + body.radius - radius;
    const double height = std::clamp(eyeOf(state, character, camera.crouch).z - body.center.z, -room, room);
    const Capsule probe{body.center + Vec3(0, 0, height), radius};
    const Vec3 arm = view.position - probe.center;
    if (const auto hit = Nearby(obstacles, probe.bounds().sweptBy(arm)).sweep(probe, arm))
        view.position = probe.center + arm * hit->time;
    return view;
}

} // namespace stirrup
