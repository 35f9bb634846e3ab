#pragma once

#include "core/assets/json.h"
#include "core/input/modifier_input.h"

#include <vector>

namespace stirrup {

struct ResponseCurveUser {
    static constexpr std::string_view typeName = "responseCurveUser";
    static constexpr std::string_view help = "Maps each axis through a curve of your own points";
    static constexpr bool skipsBoolean = false;

    /// Points (in, out), in any order.
    using Curve = std::vector<Vec2>;
    Curve x;
    Curve y;
    Curve z;
    Json engineCurves;

    Vec3 apply(const ModifierInput& input) const {
        return {sample(x, input.value.x), sample(y, input.value.y), sample(z, input.value.z)};
    }

    static double sample(const Curve& curve, double in) {
        const Vec2* left = nullptr;
        const Vec2* right = nullptr;
        for (const Vec2& point : curve) {
            if (point.x <= in && (!left || point.x >= left->x))
                left = &point;
            if (point.x > in && (!right || point.x < right->x))
                right = &point;
        }
        if (left && right)
            return left->y + (right->y - left->y) * (in - left->x) / (right->x - left->x);
        return left ? left->y : right ? right->y : 0;
    }

    static constexpr auto fields = FieldList{
        field("x", &ResponseCurveUser::x,
              "Points [in, out] for X, joined by lines and flat past the ends. With no points it gives 0")
            .axes("In Out"),
        field("y", &ResponseCurveUser::y, "Points [in, out] for Y").axes("In Out"),
        field("z", &ResponseCurveUser::z, "Points [in, out] for Z").axes("In Out"),
        field("engineCurves", &ResponseCurveUser::engineCurves,
              "For each axis, the engine's curve that it was imported from, and a hash of its points then")
            .recorded(),
    };
};

} // namespace stirrup
