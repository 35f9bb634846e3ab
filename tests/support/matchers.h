#pragma once

#include "core/math/vec.h"

#include <gmock/gmock.h>

#include "core/assets/json_writer.h"
#include <ostream>

namespace stirrup {
inline std::ostream& operator<<(std::ostream& out, const Json& value) {
    return out << writeJsonLine(value);
}
} // namespace stirrup

namespace glm {

inline std::ostream& operator<<(std::ostream& out, const dvec3& v) {
    return out << '(' << v.x << ", " << v.y << ", " << v.z << ')';
}

} // namespace glm

namespace stirrup::test {

using testing::HasSubstr;
using testing::Not;

inline testing::Matcher<Vec3> isNear(double x, double y, double z, double within = 1e-9) {
    return testing::AllOf(testing::Field("x", &Vec3::x, testing::DoubleNear(x, within)),
                          testing::Field("y", &Vec3::y, testing::DoubleNear(y, within)),
                          testing::Field("z", &Vec3::z, testing::DoubleNear(z, within)));
}

} // namespace stirrup::test
