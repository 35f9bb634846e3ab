#pragma once

#include "core/input/value.h"

namespace stirrup {

/// What went into a modifier on its latest tick, and what came out. Zero while it is not live.
struct ModifierMemory {
    Vec3 input{};
    Vec3 output{};
    Vec3 kept{}; ///< What its `remember` gave, if it has one.
};

/// A modifier is a pure function of this. It has `apply`, and `skipsBoolean` if it leaves a boolean's value alone.
/// With `remember` it keeps three numbers from tick to tick, and with `isUnfinished` it runs on after its key is let
/// go.
struct ModifierInput {
    Vec3 value{};
    ValueType valueType = ValueType::axis3d;
    ModifierMemory last;
    InputFrame frame;
};

} // namespace stirrup
