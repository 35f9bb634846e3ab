#pragma once

namespace stirrup {

/// What the weapon editor's pictures shoot at.
struct FiringRange {
    static constexpr int pictureHeight = 216;

    double distance = 1000;
    bool isAiming = false;
};

} // namespace stirrup
