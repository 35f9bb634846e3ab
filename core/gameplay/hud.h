#pragma once

#include "core/assets/fields.h"
#include "core/gameplay/events.h"

namespace stirrup {

enum class Anchor { topLeft, top, topRight, left, center, right, bottomLeft, bottom, bottomRight };

constexpr auto choicesOf(Anchor) {
    return std::to_array<Choice>({
        {"topLeft", "The top left corner"},
        {"top", "The middle of the top edge"},
        {"topRight", "The top right corner"},
        {"left", "The middle of the left edge"},
        {"center", "The middle of the view"},
        {"right", "The middle of the right edge"},
        {"bottomLeft", "The bottom left corner"},
        {"bottom", "The middle of the bottom edge"},
        {"bottomRight", "The bottom right corner"},
    });
}

struct HudElement {
    Anchor anchor = Anchor::center;
    Vec2 offset{};
    bool visible = true;
    double scale = 1;
    std::string image;
    std::string activeImage;

    static constexpr auto fields = FieldList{
        field("visible", &HudElement::visible, "Whether it is shown"),
        field("anchor", &HudElement::anchor, "The point of the view that the same point of it is held to"),
        field("offset", &HudElement::offset, "From there, to the right and down")
            .in("px")
            .between(-10'000, 10'000)
            .step(1),
        field("scale", &HudElement::scale, "Multiplies its size").between(0.1, 8),
        field("image", &HudElement::image, "A PNG, JPEG or SVG file in place of its own picture").image(),
        field("activeImage", &HudElement::activeImage,
              "That for a button in use, a crosshair at a hit, or low health or ammunition")
            .image(),
    };
};

struct Hud {
    static constexpr std::string_view typeName = "hud";
    static constexpr std::string_view help = "Where the player sees health, ammunition, prompts and buttons";

    std::string description;
    HudElement health{Anchor::bottomLeft, {12, -12}};
    HudElement ammo{Anchor::bottomRight, {-12, -12}};
    HudElement crosshair;
    HudElement prompt{Anchor::bottom, {0, -52}};
    HudElement jump{Anchor::bottomRight, {-12, -52}};
    HudElement reload{Anchor::bottomRight, {-12, -108}};
    HudElement climb{Anchor::bottomRight, {-12, -164}};

    static constexpr auto fields = FieldList{
        descriptionField(&Hud::description),
        field("health", &Hud::health, "The health bar"),
        field("ammo", &Hud::ammo, "The ammunition and its maximum"),
        field("crosshair", &Hud::crosshair, "The crosshair, which marks a hit"),
        field("prompt", &Hud::prompt, "What interact would do, with its key"),
        field("jump", &Hud::jump, "Active from take-off to landing"),
        field("reload", &Hud::reload, "Active during a reload"),
        field("climb", &Hud::climb, "Active during a climb"),
    };
};

inline constexpr std::array hudElements{&Hud::health, &Hud::ammo,   &Hud::crosshair, &Hud::prompt,
                                        &Hud::jump,   &Hud::reload, &Hud::climb};

/// All that a HUD shows of its player.
struct Status {
    double health = 0;
    double maxHealth = 0;
    int ammo = 0;
    int maxAmmo = 0;
    int reserve = -1; ///< -1 if it has no limit.
    bool isJumping = false;
    bool isReloading = false;
    bool isClimbing = false;
    Target prompt; ///< What interact would act on. In the saddle, the player.

    bool operator==(const Status&) const = default;
};

/// Adds an event for each difference. So every start has its end, whatever cut it short. A new life has its health
/// and ammunition told in any case.
void announce(Status& announced, const Status& now, bool isNewLife, int player, std::vector<Event>& events);

/// Takes one full reading when its player is added, and from then on only listens.
struct HudModel {
    Status shown;
    double sinceHit = largestNumber; ///< Since the player last hit something that it hurt.
    double sinceHurt = largestNumber;

    /// After each tick, with all of its events.
    void listen(std::span<const Event> events, int player, double dt);
    void forgetHits() { sinceHit = sinceHurt = largestNumber; }
};

} // namespace stirrup
