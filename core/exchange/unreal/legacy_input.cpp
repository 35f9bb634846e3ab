#include "core/exchange/unreal/legacy_input.h"

#include "core/assets/conflict_markers.h"
#include "core/assets/decoded_text.h"
#include "core/assets/names.h"
#include "core/exchange/unreal/ini_file.h"
#include "core/exchange/unreal/unreal_format.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <map>
#include <utility>

namespace stirrup {

namespace {

/// What Unreal's mouse axes already include in Enhanced Input, and so in Stirrup.
constexpr double usualMouseSensitivity = 0.07;

/// What the engine's own config holds before a project's is read, as the lines that projects remove from it show.
constexpr std::string_view engineAxisConfig =
    "+AxisConfig=(AxisKeyName=Gamepad_LeftX,DeadZone=0.25)\n+AxisConfig=(AxisKeyName=Gamepad_LeftY,DeadZone=0.25)\n"
    "+AxisConfig=(AxisKeyName=Gamepad_RightX,DeadZone=0.25)\n+AxisConfig=(AxisKeyName=Gamepad_RightY,DeadZone=0.25)\n";

constexpr std::array iniNumberFields{"Scale", "DeadZone", "Sensitivity", "Exponent"};
constexpr std::array iniFlagFields{"bShift", "bCtrl", "bAlt", "bCmd", "bInvert"};
constexpr std::array iniTextFields{"ActionName", "AxisName", "AxisKeyName", "Key", "KeyName"};

struct Entry : IniStruct {
    int line = 0;

    /// It can be a struct too.
    std::string key() const { return text("key") + text("keyname") + text("axiskeyname"); }
    bool flag(const std::string& name) const { return parseIniFlag(text(name)).value_or(false); }
    double number(const std::string& name, double fallback) const {
        return parseIniNumber(text(name)).value_or(fallback);
    }
    /// However its numbers and defaults are spelt.
    std::string identity() const {
        return fmt::format("{}|{}|{}{}{}{}{}|{}|{}|{}|{}", foldName(text("actionname") + text("axisname")),
                           foldName(key()), flag("bshift"), flag("bctrl"), flag("balt"), flag("bcmd"), flag("binvert"),
                           number("scale", 1), number("deadzone", 0), number("sensitivity", 1), number("exponent", 1));
    }
};

/// What is left of a list after lines have added to it and removed from it.
class EntryList {
public:
    void change(char sign, Entry entry) {
        std::string identity = entry.identity();
        if (sign == '-') {
            for (auto [place, end] = places_.equal_range(identity); place != end; ++place)
                entries_.erase(place->second);
            places_.erase(identity);
        } else if (sign == '.' || !places_.contains(identity)) {
            places_.emplace(std::move(identity), added_);
            entries_.emplace(added_++, std::move(entry));
        }
    }

    /// In the order added.
    const std::map<int, Entry>& entries() const { return entries_; }

private:
    std::map<int, Entry> entries_;
    std::multimap<std::string, int> places_; ///< By identity.
    int added_ = 0;
};

class LegacyReader {
public:
    LegacyReader(ImportedInput& input, const std::string& file) : input_(input), file_(file) {}

    void readLines(std::string_view text) {
        forEachIniLine(text, [this](const IniLine& line) {
            if (line.section.empty() || line.section == "/script/engine.inputsettings")
                readListLine(line);
            else if (line.section == "/script/enhancedinput.enhancedinputdevelopersettings")
                readSetting(line);
        });
    }

    void build() {
        for (const auto& [place, config] : lists_["axisconfig"].entries())
            configs_[foldName(config.key())] = &config;
        const size_t known = input_.assets.size();
        for (const bool isAxis : {false, true})
            for (const auto& [place, entry] : lists_[isAxis ? "axismappings" : "actionmappings"].entries())
                addMapping(entry, isAxis);
        if (mappings_.empty() && known == 0)
            note(Severity::error, 0, "no-mappings",
                 "it has no ActionMappings or AxisMappings. If the project uses Enhanced Input, import its Content "
                 "folder.");
        if (mappings_.empty())
            return;
        chordMappings_.insert(chordMappings_.end(), mappings_.begin(), mappings_.end());
        input_.assets.push_back({input_.claimName("IMC_DefaultInput"),
                                 Json::Object{{"type", "mappingContext"}, {"mappings", chordMappings_}}, file_});
        for (ImportedInput::Item& item : std::span(input_.assets).subspan(known))
            item.isLegacy = true;
    }

private:
    void note(Severity severity, int line, std::string code, std::string message) {
        input_.report.push_back({severity, std::move(code), file_, {}, line, std::move(message)});
    }

    void readSetting(const IniLine& line) {
        if (line.name != "bshouldonlytriggerlastactioninchord")
            return;
        const std::optional<bool> isOn = parseIniFlag(line.value);
        if (!isOn)
            return note(Severity::warning, line.number, "left-out",
                        fmt::format("this line is left out: {} is neither True nor False.", inQuotes(line.value)));
        input_.settings.erase("onlyTriggerLastActionInChord");
        if (!*isOn)
            input_.settings.set("onlyTriggerLastActionInChord", false);
    }

    /// Says why, if it cannot be used.
    static std::string faultOf(const Entry& entry) {
        if (!entry.fault.empty())
            return entry.fault;
        for (const auto& [name, value] : entry.fields) {
            const int number = indexOfName(iniNumberFields, name);
            const int flag = indexOfName(iniFlagFields, name);
            if (number >= 0 && !parseIniNumber(value))
                return fmt::format("its {}, {}, is not a number", iniNumberFields[number], inQuotes(value));
            if (flag >= 0 && !parseIniFlag(value))
                return fmt::format("its {}, {}, is neither True nor False", iniFlagFields[flag], inQuotes(value));
        }
        return {};
    }

    void noteOddFields(const Entry& entry) {
        for (const auto& [name, value] : entry.fields) {
            const int number = indexOfName(iniNumberFields, name);
            if (number >= 0 && value.find(',') != std::string::npos)
                note(Severity::warning, entry.line, "decimal-comma",
                     fmt::format("its {}, {}, is read as {}. Write it with a point, as Unreal does.",
                                 iniNumberFields[number], inQuotes(value), entry.number(name, 0)));
            else if (number < 0 && indexOfName(iniFlagFields, name) < 0 && indexOfName(iniTextFields, name) < 0)
                note(Severity::warning, entry.line, "left-out",
                     fmt::format("its field {} is not known, and is left out. Check its spelling.", inQuotes(name)));
        }
    }

    void readListLine(const IniLine& line) {
        if (line.name != "actionmappings" && line.name != "axismappings" && line.name != "axisconfig")
            return;
        if (line.sign == '!') {
            lists_.erase(line.name);
            return;
        }
        Entry entry{parseIniStruct(line.value), line.number};
        if (const std::string fault = faultOf(entry); !fault.empty())
            return note(Severity::warning, line.number, "left-out",
                        fmt::format("this line is left out: {}. Correct it, and import again.", fault));
        noteOddFields(entry);
        lists_[line.name].change(line.sign, std::move(entry));
    }

    /// An action and an axis of one name are two things.
    std::string actionNamed(const std::string& name, bool isAxis, int line) {
        const auto [known, isNew] = actions_.try_emplace({foldName(name), isAxis});
        if (isNew) {
            known->second = input_.claimName(name);
            Json tree = Json::Object{{"type", "inputAction"}};
            if (isAxis) {
                tree.set("valueType", "axis1d");
                tree.set("accumulation", "cumulative");
            }
            if (known->second != name) {
                tree.set("description", name);
                note(Severity::info, line, "renamed",
                     fmt::format("{} is imported as {}, since its name is taken or cannot be a file's.", inQuotes(name),
                                 inQuotes(known->second)));
            }
            input_.assets.push_back({known->second, std::move(tree), file_});
        }
        return known->second;
    }

    Json chordOn(const std::string& key) {
        const auto [known, isNew] = chords_.try_emplace(key);
        if (isNew) {
            known->second = input_.claimName("IA_" + key + "Held");
            input_.assets.push_back(
                {known->second, Json::Object{{"type", "inputAction"}, {"consumeInput", false}}, file_});
            for (const char* side : {"Left", "Right"})
                chordMappings_.emplace_back(Json::Object{{"key", side + key}, {"action", known->second}});
        }
        return Json::Object{{"type", "chordAction"}, {"action", known->second}};
    }

    Json::Array modifiersFor(const Entry& mapping) {
        const std::string key = mapping.key();
        double scale = mapping.number("scale", 1);
        Json::Array modifiers;
        if (const Entry* config = configs_[foldName(key)]) {
            if (const double deadZone = config->number("deadzone", 0); deadZone > 0)
                modifiers.emplace_back(
                    Json::Object{{"type", "deadZone"}, {"shape", "axial"}, {"lowerThreshold", deadZone}});
            if (const double exponent = config->number("exponent", 1); exponent != 1)
                modifiers.emplace_back(
                    Json::Object{{"type", "responseCurveExponential"}, {"curveExponent", Json::Array{exponent, 1, 1}}});
            const bool isMouse = sameName(key, "MouseX") || sameName(key, "MouseY") || sameName(key, "Mouse2D");
            scale *= config->number("sensitivity", 1) / (isMouse ? usualMouseSensitivity : 1) *
                     (config->flag("binvert") ? -1 : 1);
        }
        if (scale == -1)
            modifiers.emplace_back(Json::Object{{"type", "negate"}});
        else if (scale != 1)
            modifiers.emplace_back(Json::Object{{"type", "scalar"}, {"scalar", Json::Array{scale, 1, 1}}});
        return modifiers;
    }

    void addMapping(const Entry& entry, bool isAxis) {
        const std::string name = entry.text(isAxis ? "axisname" : "actionname");
        if (name.empty())
            return note(Severity::warning, entry.line, "left-out", "this mapping has no name, and is left out.");
        Json::Array triggers;
        for (const auto& [flag, key] :
             {std::pair("bshift", "Shift"), {"bctrl", "Control"}, {"balt", "Alt"}, {"bcmd", "Command"}})
            if (entry.flag(flag))
                triggers.push_back(chordOn(key));
        mappings_.emplace_back(Json::Object{{"key", entry.key().empty() ? "None" : entry.key()},
                                            {"action", actionNamed(name, isAxis, entry.line)},
                                            {"modifiers", isAxis ? modifiersFor(entry) : Json::Array{}},
                                            {"triggers", std::move(triggers)}});
    }

    ImportedInput& input_;
    const std::string& file_;
    std::map<std::string, EntryList> lists_;
    std::map<std::string, const Entry*> configs_; ///< The last for each key, by its folded name.
    std::map<std::pair<std::string, bool>, std::string> actions_;
    std::map<std::string, std::string> chords_;
    Json::Array chordMappings_;
    Json::Array mappings_;
};

} // namespace

ImportedInput importLegacyInput(std::string_view bytes, const std::string& file, ImportedInput input) {
    input.link = &unrealLink;
    LegacyReader reader(input, file);
    const auto text = decodeText(bytes);
    if (const int line = text ? conflictMarkerLine(text->utf8) : 0) {
        input.report.push_back({Severity::error, "merge-conflict", file, {}, line, conflictMarkerMessage});
        return input;
    }
    if (!text) {
        input.report.push_back(
            {Severity::error, "unreadable", file, {}, 0, "its text is damaged. Get it again from version control."});
        return input;
    }
    if (!text->assumption.empty())
        input.report.push_back({Severity::warning, "encoding", file, {}, 1, text->assumption});
    reader.readLines(engineAxisConfig);
    reader.readLines(text->utf8);
    reader.build();
    return input;
}

} // namespace stirrup
