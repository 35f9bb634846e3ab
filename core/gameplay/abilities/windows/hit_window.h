#pragma once

#include "core/animation/humanoid.h"
#include "core/gameplay/abilities/window.h"
#include "core/gameplay/bone_places.h"

namespace stirrup {

/// It remembers where its sphere was, in `point`, once `amount` is 1.
struct HitWindow : WindowSpan {
    static constexpr std::string_view typeName = "hit";
    static constexpr std::string_view help = "A sphere that hurts each enemy or crate once";

    double damage = 20;
    std::optional<Vec3> offset;
    double radius = 60;
    std::optional<Bone> bone;
    Vec3 knockback{};
    bool isRadial = false;
    double hitStop = 0;
    NameRef hitTag;
    AssetRef effect;

    Vec3 centerOn(const Actor& actor, const Character& character, const Rules& rules) const {
        if (bone)
            return placeOnBone(*bone, offset.value_or(Vec3{}), actor, character, rules);
        return actor.character.position + math::Yaw(actor.character.facing).turn(offset.value_or(Vec3(100, 0, 90)));
    }

    void mirror() {
        if (offset)
            offset->y = -offset->y;
        if (bone)
            bone = twinOf(*bone);
        knockback.y = -knockback.y;
    }

    void land(const WindowRun& run) const {
        const Vec3 center = centerOn(run.actor, run.character, run.rules);
        const Vec3 before = std::exchange(run.memory.amount, 1) != 0 ? run.memory.point : center;
        run.memory.point = center;
        run.strike({run.memory.ability, run.memory.window, before, center, radius, damage, knockback, isRadial, hitStop,
                    hitTag.index, effect.index});
    }

    static constexpr auto fields = FieldList{
        WindowSpan::fields,
        field("damage", &HitWindow::damage, "The health that it takes").atLeast(0).step(0.5),
        field("offset", &HitWindow::offset,
              "The sphere's centre: ahead, to the right and up from the feet, or from the bone. Without it, 100 cm "
              "ahead and 90 cm up, or at the bone")
            .centimetres()
            .between(-10'000, 10'000),
        field("radius", &HitWindow::radius, "The sphere's radius").centimetres().between(1, 10'000),
        field("bone", &HitWindow::bone, "A bone that carries the sphere").whenUnset("None"),
        field("knockback", &HitWindow::knockback,
              "The velocity that it gives: ahead of the attacker, to the right and up")
            .speed()
            .between(-fastestSpeed, fastestSpeed),
        field("isRadial", &HitWindow::isRadial, "The knockback's X is away from the attacker, all round: a shockwave"),
        field("hitStop", &HitWindow::hitStop, "How long both stand still, with their abilities")
            .seconds()
            .between(0, 5),
        field("hitTag", &HitWindow::hitTag, "A name for the blow, by which a table can choose a reaction")
            .names("hitTag"),
        field("effect", &HitWindow::effect, "Plays where it lands").refersTo("effect"),
    };
};

} // namespace stirrup
