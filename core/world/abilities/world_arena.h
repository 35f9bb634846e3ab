#pragma once

#include "core/gameplay/abilities/perception.h"
#include "core/world/world.h"

namespace stirrup {

/// A world's players, dummies and crates, as one of them sees the others.
class WorldView : public Arena {
public:
    WorldView(const World& world, const Target& self, const Definitions& definitions)
        : seen_(world), self_(self), definitions_(definitions) {}

    Target findEnemy(const Vec3& eye, const Vec3& view, double range) const override;
    std::optional<Vec3> centerOf(const Target& enemy) const override;
    /// Only looking, it hurts no one.
    void strike(const Strike&) override {}

protected:
    template <class Visit>
    void forEachEnemy(Visit visit) const;
    bool isClear(const Vec3& from, const Vec3& to) const;

    const World& seen_;
    Target self_;
    const Definitions& definitions_;
};

class WorldArena final : public WorldView {
public:
    /// A client's guess hurts no one either.
    WorldArena(World& world, const Target& self, const Definitions& definitions, bool decides)
        : WorldView(world, self, definitions), world_(world), decides_(decides) {}

    void strike(const Strike& strike) override;

private:
    bool isSpared(const Strike& strike, const Target& target) const;
    void land(const Strike& strike, const Target& target, const Vec3& point, const Vec3& normal);

    World& world_;
    bool decides_;
};

/// Before the dummies adopt an edited level: has each window go on meaning the same one.
void followTargets(World& world, const Definitions& old, const Definitions& now);

} // namespace stirrup
