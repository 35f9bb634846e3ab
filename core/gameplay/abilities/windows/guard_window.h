#pragma once

#include "core/gameplay/abilities/window.h"

namespace stirrup {

struct GuardWindow : WindowSpan {
    static constexpr std::string_view typeName = "guard";
    static constexpr std::string_view help = "Blocks or parries hits from the front";

    double angle = 90;
    double damageScale = 0;
    Amounts cost;
    AssetRef attackerGets;
    AssetRef defenderGets;

    /// `toward` is the level direction of the attacker.
    bool covers(const Vec3& toward, double facing) const {
        return isZero(toward) || std::abs(math::wrapAngle(math::atan2(toward.y, toward.x) - facing)) <= angle + 1e-9;
    }

    static constexpr auto fields = FieldList{
        WindowSpan::fields,
        field("angle", &GuardWindow::angle, "How far to either side of the front it covers").degrees().between(0, 180),
        field("damageScale", &GuardWindow::damageScale, "The share of a hit's damage and knockback that gets through")
            .between(0, 100)
            .step(0.01),
        amountsField("cost", &GuardWindow::cost,
                     "Paid for each hit. If it cannot be paid in full, the hit gets through"),
        abilityField("attackerGets", &GuardWindow::attackerGets, "Starts on the attacker, whatever blocks it"),
        abilityField("defenderGets", &GuardWindow::defenderGets, "Starts on the defender, whatever blocks it"),
    };
};

} // namespace stirrup
