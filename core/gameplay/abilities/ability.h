#pragma once

#include "core/gameplay/abilities/windows.h"

namespace stirrup {

/// What can start an ability by itself, besides a tag.
enum class Occurrence { landed, jumped, died, dismount, spawned, hit };

constexpr auto choicesOf(Occurrence) {
    return std::to_array<Choice>({
        {"landed", "Coming down on the ground"},
        {"jumped", "A built-in jump"},
        {"died", "Dying"},
        {"dismount", "Starting to get off a horse"},
        {"spawned", "The start of play, and each respawn"},
        {"hit", "Being hurt by a blow that was not guarded"},
    });
}

struct Ability {
    static constexpr std::string_view typeName = "ability";
    static constexpr std::string_view help = "A move of your own: an attack, a roll, a glide";

    std::string description;
    AssetRef montage;
    std::string section;
    AssetRef table;
    double blendInTime = 0.08;
    std::optional<double> duration;
    bool untilStopped = false;
    std::vector<Window> windows;

    NameRef on;
    Amounts cost;
    Amounts drain;
    double cooldown = 0;
    double bufferTime = 0;
    std::vector<NameRef> tags;
    std::vector<NameRef> requiredTags;
    std::vector<NameRef> blockedBy;
    std::vector<NameRef> cancels;
    std::vector<NameRef> endsWithout;
    std::vector<NameRef> endsWith;
    std::vector<NameRef> completesWith;
    AssetRef next;
    std::vector<std::string> waive;

    /// If `on` is no tag. Set in the copy that runs.
    std::optional<Occurrence> occurrence;

    static constexpr auto fields = FieldList{
        field("montage", &Ability::montage, "What it plays. The section ends with the ability")
            .refersTo("montage")
            .sectionIn("section")
            .mayBeMissing(),
        field("section", &Ability::section, "Its section. Without it, the first").names("section"),
        field("table", &Ability::table,
              "Asked once, at the start, for what to play in place of that. With no answer it is refused")
            .refersTo("conditionTable"),
        field("blendInTime", &Ability::blendInTime, "How long the section takes to blend in. A table's row has its own")
            .seconds()
            .between(0, 60),
        field("duration", &Ability::duration,
              "How long it lasts. Without it, as long as its section; with neither, one tick")
            .seconds()
            .between(0, 3600)
            .whenUnset("Its section's"),
        field("untilStopped", &Ability::untilStopped, "It runs until stopAbility, or at most for its duration"),
        field("windows", &Ability::windows, "What it does, and when").mostItems(mostWindows),

        field("bufferTime", &Ability::bufferTime, "How long a refused request is tried again")
            .seconds()
            .between(0, 10)
            .startsGroup("Starting"),
        field("cooldown", &Ability::cooldown, "The wait from its end to its next start").seconds().between(0, 3600),
        amountsField("cost", &Ability::cost, "Paid at the start, which is refused if it cannot be paid in full"),
        field("requires", &Ability::requiredTags, "To start, all of these tags must be held").names("tag"),
        field("blockedBy", &Ability::blockedBy, "To start, none of these tags may be held").names("tag"),
        field("on", &Ability::on,
              "An event, or a tag that has just been gained, that starts it for whoever lists it in abilities")
            .names("trigger"),

        field("tags", &Ability::tags, "Held while it runs. Attacking.Light also counts as Attacking")
            .names("grantedTag")
            .startsGroup("Running"),
        field("cancels", &Ability::cancels, "Starting it cancels the running abilities that have one of these tags")
            .names("tag"),
        amountsField("drain", &Ability::drain, "Paid each second. It ends when one runs out"),

        field("endsWithout", &Ability::endsWithout, "It is canceled when one of these tags is not held")
            .names("tag")
            .startsGroup("Ending"),
        field("endsWith", &Ability::endsWith, "It is canceled when one of these tags is held").names("tag"),
        field("completesWith", &Ability::completesWith, "It ends, uncanceled, when one of these tags is held")
            .names("tag"),
        abilityField("next", &Ability::next, "Starts when it ends uncanceled. That one's table can read heldTime"),
        descriptionField(&Ability::description).startsGroup("Notes"),
        waiveField(&Ability::waive),
    };
};

} // namespace stirrup
