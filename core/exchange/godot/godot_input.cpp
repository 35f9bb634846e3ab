#include "core/exchange/godot/godot_input.h"

#include "core/assets/conflict_markers.h"
#include "core/assets/decoded_text.h"
#include "core/assets/names.h"
#include "core/exchange/godot/config_file.h"
#include "core/exchange/godot/godot_vectors.h"
#include "core/exchange/guessing/action_roles.h"
#include "core/exchange/mapping_parts.h"
#include "core/exchange/named_link.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace stirrup {

namespace {

constexpr double godot4Version = 5;
constexpr double usualGodotDeadZone = 0.2;

class GodotReader {
public:
    GodotReader(ImportedInput& input, const std::string& file) : input_(input), file_(file), held_(input, file) {}

    void read(std::string_view bytes) {
        const std::optional<DecodedText> text = decodeText(bytes);
        if (!text)
            return refuse(0, "unreadable", "it is not text. Give the project.godot in the game's own folder.");
        if (const int line = conflictMarkerLine(text->utf8))
            return refuse(line, "merge-conflict", conflictMarkerMessage);
        if (!text->assumption.empty())
            note(Severity::warning, 1, "encoding", text->assumption);
        const GodotConfig config = parseGodotConfig(text->utf8);
        if (isOfGodot4(config) && readActions(config))
            build();
    }

private:
    void note(Severity severity, int line, std::string code, std::string message) {
        input_.report.push_back({severity, std::move(code), file_, {}, line, std::move(message)});
    }
    void refuse(int line, std::string code, std::string message) {
        note(Severity::error, line, std::move(code), std::move(message));
    }

    bool isOfGodot4(const GodotConfig& config) {
        const auto version = std::ranges::find(config.settings, "config_version", &GodotSetting::name);
        const bool hasVersion = version != config.settings.end() && version->value.isNumber();
        if (hasVersion && version->value.number() < godot4Version)
            refuse(version->line, "old-project",
                   "this is a Godot 3 project, whose keys have other codes. Open it in Godot 4, which converts it, and "
                   "import it again.");
        else if (hasVersion && version->value.number() > godot4Version)
            refuse(version->line, "newer-project", "this project is of a Godot after 4. Update Stirrup to import it.");
        else if (config.fault)
            refuse(config.fault->line, config.fault->code, config.fault->message);
        else if (!hasVersion)
            refuse(1, "bad-project", "it has no config_version, so it is no Godot 4 project. Give a project.godot.");
        return !hasErrors(input_.report);
    }

    GodotAction readAction(const GodotSetting& setting) {
        const Json& deadZone = setting.value["deadzone"];
        GodotAction action{setting.name,
                           deadZone.isNumber() ? std::clamp(deadZone.number(), 0.0, 0.999) : usualGodotDeadZone,
                           {},
                           setting.line};
        for (const Json& event : setting.value["events"].items()) {
            const ReadEvent read = readGodotEvent(event);
            if (!read.problem.empty())
                note(Severity::warning, event.line, read.bindings.empty() ? "left-out" : "approximated",
                     fmt::format("{}: {}{}.", inQuotes(action.name), read.problem,
                                 read.bindings.empty() ? ", so this event is left out" : ""));
            labelledLine_ = labelledLine_ == 0 && read.isByLabel ? event.line : labelledLine_;
            for (const GodotBinding& binding : read.bindings)
                if (std::ranges::count(action.bindings, binding) == 0)
                    action.bindings.push_back(binding);
        }
        return action;
    }

    bool readActions(const GodotConfig& config) {
        std::map<std::string_view, size_t> places; // As in Godot, the last of a name counts.
        size_t events = 0;
        for (const GodotSetting& setting : config.settings) {
            if (setting.section != "input")
                continue;
            events += setting.value["events"].items().size();
            if (places.size() >= mostImportedActions || events > mostImportedBindings) {
                refuse(setting.line, "too-many",
                       fmt::format("it has more than {} actions or {} events, which is the limit. Remove some.",
                                   mostImportedActions, mostImportedBindings));
                return false;
            }
            if (const size_t dot = setting.name.find('.');
                dot != std::string::npos && places.contains(std::string_view(setting.name).substr(0, dot))) {
                note(Severity::warning, setting.line, "left-out",
                     fmt::format("{} is left out, since it overrides an action on some platforms only.",
                                 inQuotes(setting.name)));
                continue;
            }
            if (!setting.value["events"].isArray())
                note(Severity::warning, setting.line, "left-out",
                     fmt::format("{} has no list of events, so it comes in with no keys.", inQuotes(setting.name)));
            const size_t place = places.try_emplace(setting.name, places.size()).first->second;
            actions_.resize(places.size());
            actions_[place] = readAction(setting);
        }
        if (actions_.empty())
            refuse(0, "no-mappings",
                   "it has no actions of its own. Add some in Godot, under Project Settings, Input Map.");
        return !actions_.empty();
    }

    void addMapping(Json mapping, const std::string& action) {
        mapping.set("action", action);
        mappings_.push_back(std::move(mapping));
    }

    void addVector(const GodotVector& vector) {
        const std::string name = input_.claimName(vector.name);
        double deadZone = 0;
        std::vector<std::string_view> halves;
        for (const size_t half : vector.halves) {
            deadZone += actions_[half].deadZone / 4;
            halves.emplace_back(actions_[half].name);
            isHalf_[half] = true;
        }
        Json::Array modifiers{deadZoneModifier("radial", deadZone, 1)};
        if (roleByName(vector.name, ValueType::axis2d) == ActionRole::look)
            std::ranges::copy(sameAtAnyTickRate(), std::back_inserter(modifiers));
        else
            hasMovement_ = true;
        input_.assets.push_back({name,
                                 Json::Object{{"type", "inputAction"},
                                              {"valueType", "axis2d"},
                                              {"accumulation", "cumulative"},
                                              {"consumeInput", false},
                                              {"modifiers", std::move(modifiers)}},
                                 file_});
        for (Json& mapping : mappingsOfVector(vector, actions_))
            addMapping(std::move(mapping), name);
        note(Severity::info, actions_[vector.halves.front()].line, "proposed",
             fmt::format("{} is proposed as the vector of {}. Two keys for one direction add up in it.", inQuotes(name),
                         fmt::join(halves, ", ")));
    }

    void addMouseLook() {
        const std::string name = input_.claimName("mouse_look");
        input_.assets.push_back(
            {name, Json::Object{{"type", "inputAction"}, {"valueType", "axis2d"}, {"consumeInput", false}}, file_});
        addMapping(Json::Object{{"key", "Mouse2D"}}, name);
        note(Severity::info, 0, "proposed",
             fmt::format("{} is proposed, since a Godot game reads the mouse in its scripts.", inQuotes(name)));
    }

    void addAction(const GodotAction& action, const std::string& name, bool isHalf) {
        Json tree = Json::Object{{"type", "inputAction"}, {"consumeInput", false}};
        if (name != action.name) {
            tree.set("description", action.name);
            note(Severity::info, action.line, "renamed",
                 fmt::format("{} is imported as {}, since its name is taken or cannot be a file's.",
                             inQuotes(action.name), inQuotes(name)));
        }
        for (const GodotBinding& binding : action.bindings) {
            Json mapping = Json::Object{{"key", nameOf(binding.key)}};
            if (kindOf(binding.key) == KeyKind::axis1d) {
                tree.set("valueType", "axis1d");
                mapping.set("modifiers", halfOfAxis(binding.sign))
                    .editItems()
                    .push_back(deadZoneModifier("axial", action.deadZone, 1));
            }
            Json::Array chords;
            for (const std::string_view key : binding.held)
                chords.push_back(held_.chordOn({"Left" + std::string(key), "Right" + std::string(key)}, 0, mappings_));
            for (Json& chord : chords)
                chord.set("onlyAtPress", true);
            mapping.set("triggers", std::move(chords));
            addMapping(std::move(mapping), name);
        }
        input_.assets.push_back({.name = name, .tree = std::move(tree), .source = file_, .isPartOfAnother = isHalf});
    }

    void build() {
        std::vector<std::string> names; // The game's own names come first.
        names.reserve(actions_.size());
        for (const GodotAction& action : actions_)
            names.push_back(input_.claimName(action.name));
        isHalf_.resize(actions_.size());
        for (const GodotVector& vector : proposeVectors(actions_))
            addVector(vector);
        if (hasMovement_)
            addMouseLook();
        for (size_t index = 0; index < actions_.size(); ++index)
            addAction(actions_[index], names[index], isHalf_[index]);
        input_.assets.push_back({input_.claimName("IMC_Godot"),
                                 Json::Object{{"type", "mappingContext"}, {"mappings", std::move(mappings_)}}, file_});
        if (labelledLine_ > 0)
            note(Severity::warning, labelledLine_, "approximated",
                 "keys that Godot finds by their letter, such as this one, are at their places on a US keyboard here.");
    }

    ImportedInput& input_;
    const std::string& file_;
    HeldKeys held_;
    std::vector<GodotAction> actions_;
    std::vector<bool> isHalf_; ///< Of a vector.
    Json::Array mappings_;
    int labelledLine_ = 0;
    bool hasMovement_ = false;
};

} // namespace

ImportedInput importGodotInput(std::string_view bytes, const std::string& file) {
    static const EngineLink link = linkByName("Godot");
    ImportedInput input;
    input.link = &link;
    GodotReader(input, file).read(bytes);
    return input;
}

} // namespace stirrup
