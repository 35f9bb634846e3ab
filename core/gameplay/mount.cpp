#include "core/gameplay/mount.h"

#include "core/assets/json_writer.h"

#include <fmt/core.h>

namespace stirrup {

void Mount::check(Checker& checker) const {
    const auto inOrder = [&](std::string_view lowName, double low, std::string_view highName, double high) {
        if (low > high)
            checker.error(lowName, "out-of-order",
                          fmt::format("{} ({}) is above {} ({}), but must come before it. Change one of them.", lowName,
                                      writeNumber(low), highName, writeNumber(high)));
    };
    inOrder("flatBelow", flatBelow, "slopeBelow", slopeBelow);
    inOrder("slopeBelow", slopeBelow, "stairsBelow", stairsBelow);
    inOrder("standingBelow", standingBelow, "walkingBelow", walkingBelow);
    inOrder("walkingBelow", walkingBelow, "runningBelow", runningBelow);
    if (saddleOffset.z < 10)
        checker.error("saddleOffset", "out-of-range", "the saddle must be at least 10 cm high. Raise its Z.");
    if (maxSpeed < runningBelow)
        checker.info("maxSpeed", "unreachable-gait",
                     fmt::format("it never gallops: maxSpeed ({}) is under runningBelow ({}).", writeNumber(maxSpeed),
                                 writeNumber(runningBelow)));
}

} // namespace stirrup
