#include "core/gameplay/mount.h"

#include "core/assets/json_writer.h"

#include <fmt/format.h>

namespace stirrup {

void Mount::check(Checker& checker) const {
    checker.inOrder("flatBelow", flatBelow, "slopeBelow", slopeBelow);
    checker.inOrder("slopeBelow", slopeBelow, "stairsBelow", stairsBelow);
    checker.inOrder("standingBelow", standingBelow, "walkingBelow", walkingBelow);
    checker.inOrder("walkingBelow", walkingBelow, "runningBelow", runningBelow);
    if (saddleOffset.z < 10)
        checker.error("saddleOffset", "out-of-range", "the saddle must be at least 10 cm high. Raise its Z.");
    if (maxSpeed < runningBelow)
        checker.info("maxSpeed", "unreachable-gait",
                     fmt::format("it never gallops: maxSpeed ({}) is under runningBelow ({}).", writeNumber(maxSpeed),
                                 writeNumber(runningBelow)));
}

} // namespace stirrup
