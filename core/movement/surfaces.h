#pragma once

#include "core/movement/move.h"

namespace stirrup {

/// The surfaces met so far in one move through the air or water, and the way along them.
class Surfaces {
public:
    static constexpr int most = 5;

    /// In a fall a slide may not rise faster than the motion already did, or pushing into a steep slope would climb it.
    enum class Climbing { allowed, forbidden };
    explicit Surfaces(Climbing climbing) : climbing_(climbing) {}

    void add(const Vec3& normal) { normals_[count_++] = normal; }
    bool areSeveral() const { return count_ > 1; }

    /// What is left of `motion`: along the latest surface, or else along its crease with an earlier one.
    Vec3 allow(const Vec3& motion) const;

private:
    Vec3 slide(const Vec3& motion, const Vec3& normal, double fastestRise) const;
    bool clearsAll(const Vec3& motion) const;

    Climbing climbing_;
    std::array<Vec3, most> normals_;
    size_t count_ = 0;
};

/// Moves at the character's velocity, sliding along whatever is in the way, and keeps what is left of the velocity.
void slideFreely(Move& move, double time);

} // namespace stirrup
