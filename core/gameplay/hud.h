#pragma once

#include "core/assets/fields.h"

#include <optional>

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

enum class ElementType { bar, number, text, button, lockOn, wheel };

constexpr auto choicesOf(ElementType) {
    return std::to_array<Choice>({
        {"bar", "How full an attribute is, or how far a cooldown has got"},
        {"number", "An attribute's value, or the seconds that are left of a cooldown"},
        {"text", "Its label, by default only while what feeds it is active"},
        {"button", "An ability or an action with its key, and its cooldown"},
        {"lockOn", "A mark on the enemy that is locked on to"},
        {"wheel", "The sectors of a wheel window, while that is open"},
    });
}

enum class Shown { always, whileActive, whileInactive, whileNotFull };

constexpr auto choicesOf(Shown) {
    return std::to_array<Choice>({
        {"always", "All the time"},
        {"whileActive", "While its tag is held, its ability runs, its action is triggered or its attribute is low"},
        {"whileInactive", "At all other times"},
        {"whileNotFull", "While its attribute is under its maximum, or its ability cools down"},
    });
}

/// An element of the designer's own. Exactly one attribute, tag, ability or action feeds it.
struct OwnElement : HudElement {
    ElementType type = ElementType::bar;
    std::string label;
    NameRef attribute;
    NameRef tag;
    AssetRef ability;
    AssetRef action;
    std::optional<Shown> shown;
    std::string color;
    Vec2 size{170, 14};
    int decimals = 0;
    double lowShare = 0.25;

    /// The name of what feeds it.
    const std::string& feedName() const;
    void check(Checker& checker) const;

    static constexpr auto fields = FieldList{
        field("type", &OwnElement::type, "What it shows").headline(),
        field("label", &OwnElement::label, "Its words. Without them, a text or a button has the name of what feeds it")
            .names("new")
            .headline(),
        field("attribute", &OwnElement::attribute, "An attribute, or health, that feeds it").names("attribute"),
        field("tag", &OwnElement::tag, "A tag that feeds it").names("tag"),
        field("ability", &OwnElement::ability, "An ability that feeds it").refersTo("ability"),
        field("action", &OwnElement::action, "An action that feeds it").refersTo("inputAction"),
        field("shown", &OwnElement::shown, "When it is shown").whenUnset("As suits its type"),
        field("color", &OwnElement::color, "The colour of its bar, its words or its mark").color(),
        field("size", &OwnElement::size, "A bar's width and height")
            .in("px")
            .between(2, 2000)
            .step(1)
            .axes("W H")
            .onlyWhen("type", "bar"),
        field("decimals", &OwnElement::decimals, "The digits after the point").between(0, 4).onlyWhen("type", "number"),
        field("lowShare", &OwnElement::lowShare,
              "An attribute counts as low, and so as active, up to this share of its maximum")
            .between(0, 1)
            .step(0.005)
            .onlyWhen("type", "bar number text"),
        HudElement::fields,
    };
};

struct Hud {
    static constexpr std::string_view typeName = "hud";
    static constexpr std::string_view help =
        "Where the player sees health, ammunition, prompts, buttons and elements of your own";

    std::string description;
    HudElement health{Anchor::bottomLeft, {12, -12}};
    HudElement ammo{Anchor::bottomRight, {-12, -12}};
    HudElement crosshair;
    HudElement prompt{Anchor::bottom, {0, -52}};
    HudElement jump{Anchor::bottomRight, {-12, -52}};
    HudElement reload{Anchor::bottomRight, {-12, -108}};
    HudElement climb{Anchor::bottomRight, {-12, -164}};
    std::vector<OwnElement> elements;
    double safeArea = 1;

    static constexpr auto fields = FieldList{
        descriptionField(&Hud::description),
        field("safeArea", &Hud::safeArea,
              "The share of the view, around its middle, whose edges the elements are held to. A television needs 0.9")
            .between(0.5, 1)
            .step(0.001),
        field("elements", &Hud::elements,
              "Elements of your own, each fed by an attribute, a tag, an ability or an action")
            .mostItems(200),
        field("health", &Hud::health, "The health bar"),
        field("ammo", &Hud::ammo, "The ammunition and its maximum, with the weapon's name if the player has several"),
        field("crosshair", &Hud::crosshair, "The crosshair, which shows the spread and marks a hit"),
        field("prompt", &Hud::prompt, "What interact would do, with its key"),
        field("jump", &Hud::jump, "Active from take-off to landing"),
        field("reload", &Hud::reload, "Active during a reload"),
        field("climb", &Hud::climb, "Active during a climb"),
    };
};

inline constexpr std::array hudElements{&Hud::health, &Hud::ammo,   &Hud::crosshair, &Hud::prompt,
                                        &Hud::jump,   &Hud::reload, &Hud::climb};
/// Their fields.
inline constexpr std::array<std::string_view, hudElements.size()> hudElementNames{
    "health", "ammo", "crosshair", "prompt", "jump", "reload", "climb"};

} // namespace stirrup
