#include "core/movement/camera.h"

#include "core/collision/nearby.h"

#include <algorithm>

namespace stirrup {
namespace {

/// Unreal's spring arm probe. It keeps the near plane out of walls.
constexpr double probeRadius = 12;

} // namespace

CameraState placeCamera(const CharacterState& state, const Character& character) {
    return {state.position + Vec3(0, 0, character.eyeHeight)};
}

void stepCamera(CameraState& camera, const CharacterState& state, const Character& character, double dt) {
    const Vec3 eye = placeCamera(state, character).pivot;
    const double lag = character.thirdPersonCamera.lag;
    const Vec3 behind = lag > 0 ? (camera.pivot - eye) * math::exp2(-dt / lag) : Vec3{};
    camera.pivot = lengthSquared(behind) > 1e-4 ? eye + behind : eye;
}

CameraView viewThrough(const CameraState& camera, const CharacterState& state, const Character& character, double yaw,
                       double pitch, const Surroundings& surroundings) {
    const CameraSettings& settings = character.thirdPersonCamera;
    const Vec3 wanted = camera.pivot - math::viewDirection(yaw, pitch) * settings.armLength +
                        math::Yaw(yaw).turn({0, settings.shoulderOffset, 0});

    // The probe starts inside the capsule, the one place that is sure to be clear. A lagging pivot may not be.
    const double radius = std::min(probeRadius, character.capsuleRadius);
    const double height = std::clamp(character.eyeHeight, radius, 2 * character.capsuleHalfHeight - radius);
    const Capsule probe{state.position + Vec3(0, 0, height), radius};
    const Vec3 arm = wanted - probe.center;
    const auto hit = Nearby(surroundings.scene, probe.bounds().sweptBy(arm)).sweep(probe, arm);
    return {hit ? probe.center + arm * hit->time : wanted, yaw, pitch, settings.fieldOfView};
}

} // namespace stirrup
