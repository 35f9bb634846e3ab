#pragma once

#include "core/commands/command.h"
#include "core/input/action_state.h"

#include <vector>

namespace stirrup {

inline constexpr std::string_view priorityHelp = "A higher context is evaluated first, and can consume keys";
inline constexpr std::string_view ignoreHeldKeysHelp = "A button that is already down waits for its next press";

struct StartingContext {
    AssetRef context;
    int priority = 0;

    static constexpr auto fields = FieldList{
        field("context", &StartingContext::context, "The mapping context")
            .refersTo("mappingContext")
            .required()
            .headline(),
        field("priority", &StartingContext::priority, priorityHelp).headline(),
    };
};

/// Connects an action's event to the game, so that no action's name is special.
struct Binding {
    AssetRef action;
    TriggerEvent event = TriggerEvent::triggered;
    Command command = Command::move;
    AssetRef context;
    int priority = 0;
    bool ignoreHeldKeys = true;
    AssetRef montage;
    std::string section;
    AssetRef airDrop;
    AssetRef ability;
    bool ignoreRelease = false;
    bool swapAxes = false;
    Vec3 scale{1, 1, 1};
    std::vector<std::string> waive;
    AssetRef weapon;

    void check(Checker& checker) const;

    static constexpr auto fields = FieldList{
        field("action", &Binding::action, "The action to listen to").refersTo("inputAction").required().headline(),
        field("event", &Binding::event, "Which of its events gives the command").headline(),
        field("command", &Binding::command, "What the game does").required().headline(),
        field("ability", &Binding::ability, "The ability to start or stop")
            .refersTo("ability")
            .onlyWhen("command", "startAbility stopAbility toggleAbility"),
        field("weapon", &Binding::weapon, "The weapon to take out").refersTo("weapon").onlyWhen("command", "equip"),
        field("context", &Binding::context, "The context to add or remove")
            .refersTo("mappingContext")
            .onlyWhen("command", "addContext removeContext"),
        field("priority", &Binding::priority, priorityHelp).onlyWhen("command", "addContext"),
        field("ignoreHeldKeys", &Binding::ignoreHeldKeys, ignoreHeldKeysHelp)
            .onlyWhen("command", "addContext removeContext"),
        field("montage", &Binding::montage, "The montage to play")
            .refersTo("montage")
            .sectionIn("section")
            .mayBeMissing()
            .onlyWhen("command", "playMontage"),
        field("section", &Binding::section, "Its section. Without it, the first")
            .names("section")
            .onlyWhen("command", "playMontage"),
        field("airDrop", &Binding::airDrop, "The air drop to call. Without it, the project's first")
            .refersTo("airDrop")
            .onlyWhen("command", "callAirDrop"),
        field("ignoreRelease", &Binding::ignoreRelease,
              "Nothing is given while the action's value is zero, as when a Released trigger fires")
            .onlyWhen("event", "triggered"),
        field("swapAxes", &Binding::swapAxes,
              "X and Y change places before the scale, as for an action that has forward on X")
            .onlyWhen("command", "move look"),
        field("scale", &Binding::scale,
              "Multiplies the action's value, as a game's own code might. It is no part of an export to Unreal")
            .onlyWhen("command", "move moveForward look lookUp"),
        waiveField(&Binding::waive),
    };
};

enum class ExportKind { runtime, unreal, csv, schemas, godot, unity };

constexpr auto choicesOf(ExportKind) {
    return std::to_array<Choice>({
        {"runtime", "A bundle for libstirrup, with a header of ids and the schemas"},
        {"unreal", "An editor script for Enhanced Input, and DataTables"},
        {"csv", "A sheet for each condition table"},
        {"schemas", "JSON Schemas, with which a text editor completes and checks assets"},
        {"godot", "An add-on for Godot 4, with the bundle and a demo. Give the Godot project's folder"},
        {"unity", "A package for Unity, with the bundle. Give a new folder inside the project's Packages"},
    });
}

struct ExportTarget {
    ExportKind to = ExportKind::runtime;
    std::string folder;
    bool onSave = false;

    static constexpr auto fields = FieldList{
        field("to", &ExportTarget::to, "What is exported").headline(),
        field("folder", &ExportTarget::folder,
              "Where it goes, from the project's folder. Without it, export/runtime, export/unreal and so on")
            .folder()
            .whenUnset("Under export/ in the project"),
        field("onSave", &ExportTarget::onSave, "The studio exports it after every save"),
    };
};

/// The content of project.json.
struct ProjectSettings {
    static constexpr std::string_view typeName = "project";
    static constexpr std::string_view help = "What is played, and how actions are bound to the game";

    std::string description;
    AssetRef level;
    AssetRef character;
    AssetRef weapon;
    std::vector<AssetRef> weapons;
    AssetRef hud;
    std::vector<StartingContext> contexts;
    std::vector<Binding> bindings;
    std::vector<ExportTarget> exports;
    bool onlyTriggerLastActionInChord = true;

    static constexpr auto fields = FieldList{
        descriptionField(&ProjectSettings::description),
        field("level", &ProjectSettings::level, "The level. With none, the world is an endless floor")
            .refersTo("level"),
        field("character", &ProjectSettings::character, "The player's character. With none, the defaults apply")
            .refersTo("character"),
        field("weapon", &ProjectSettings::weapon,
              "The weapon in the player's hands at the start. With none, the first of weapons, or else of the project")
            .refersTo("weapon"),
        field("hud", &ProjectSettings::hud, "The player's HUD. With none, the project's first, or else the defaults")
            .refersTo("hud"),
        field("onlyTriggerLastActionInChord", &ProjectSettings::onlyTriggerLastActionInChord,
              "While a chord such as Shift+K triggers, the action on Shift sends no triggered event"),
        field("weapons", &ProjectSettings::weapons, "The weapons that the player carries, in the order of nextWeapon")
            .refersTo("weapon")
            .mostItems(100),
        field("contexts", &ProjectSettings::contexts, "The mapping contexts that are active at the start"),
        field("bindings", &ProjectSettings::bindings, "What the game does on each action's events"),
        field("exports", &ProjectSettings::exports, "Where the project is exported to").forTheTeam(),
    };
};

} // namespace stirrup
