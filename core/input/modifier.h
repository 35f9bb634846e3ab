#pragma once

#include "core/input/modifiers/camera_relative.h"
#include "core/input/modifiers/clamp.h"
#include "core/input/modifiers/dead_zone.h"
#include "core/input/modifiers/flick_stick.h"
#include "core/input/modifiers/fov_scaling.h"
#include "core/input/modifiers/look_acceleration.h"
#include "core/input/modifiers/negate.h"
#include "core/input/modifiers/response_curve_exponential.h"
#include "core/input/modifiers/response_curve_user.h"
#include "core/input/modifiers/scalar.h"
#include "core/input/modifiers/scale_by_delta_time.h"
#include "core/input/modifiers/smooth.h"
#include "core/input/modifiers/smooth_delta.h"
#include "core/input/modifiers/swizzle_axis.h"
#include "core/input/modifiers/to_world_space.h"

#include <span>
#include <variant>

namespace stirrup {

struct UnknownModifier {
    static constexpr std::string_view help = "It is kept, and passes its value through";
    static constexpr bool skipsBoolean = true;

    Vec3 apply(const ModifierInput& input) const { return input.value; }
};

using Modifier = std::variant<UnknownModifier, DeadZone, Negate, Scalar, ScaleByDeltaTime, SwizzleAxis,
                              ResponseCurveExponential, ResponseCurveUser, FovScaling, ToWorldSpace, SmoothDelta,
                              Smooth, CameraRelative, Clamp, LookAcceleration, FlickStick>;

/// One modifier's output, narrowed to the action's type.
Vec3 applyModifier(const Modifier& modifier, const ModifierInput& input);

/// Runs a stack in order. `memory` has an entry for each modifier.
Vec3 runModifiers(std::span<const Modifier> stack, std::span<ModifierMemory> memory, Vec3 value, ValueType valueType,
                  const InputFrame& frame);

/// Whether a `smooth` in the stack has yet to come back to zero, or a flick to end.
bool isStillSmoothing(std::span<const Modifier> stack, std::span<const ModifierMemory> memory, ValueType valueType);

template <class Type, class Entry>
const Type* findIn(std::span<const Entry> stack) {
    for (const Entry& entry : stack)
        if (const Type* found = std::get_if<Type>(&entry))
            return found;
    return nullptr;
}

} // namespace stirrup
