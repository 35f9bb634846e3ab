#include "core/exchange/unreal/legacy_input.h"

#include "core/assets/conflict_markers.h"
#include "core/assets/decoded_text.h"
#include "core/assets/names.h"

#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <utility>

namespace stirrup {

namespace {

/// What Unreal's mouse axes already include in Enhanced Input, and so in Stirrup.
constexpr double usualMouseSensitivity = 0.07;

struct Entry {
    std::map<std::string, std::string> fields; ///< By folded name, nested ones too.
    int line = 0;
    std::string knownAs; ///< Its identity.

    std::string text(const std::string& name) const { return fields.contains(name) ? fields.at(name) : ""; }
    bool flag(const std::string& name) const { return sameName(text(name), "true") || text(name) == "1"; }
    std::optional<double> number(const std::string& name, double fallback) const {
        const std::string written = text(name);
        return written.empty() ? fallback
                               : parseNumber(std::string_view(written).substr(0, written.size() -
                                                                                     (written.ends_with('f') ? 1 : 0)));
    }
    /// However its numbers and defaults are spelt.
    std::string identity() const {
        return fmt::format("{}|{}|{}{}{}{}{}|{}|{}|{}|{}", foldName(text("actionname") + text("axisname")),
                           foldName(text("key") + text("axiskeyname")), flag("bshift"), flag("bctrl"), flag("balt"),
                           flag("bcmd"), flag("binvert"), number("scale", 1).value_or(0),
                           number("deadzone", 0).value_or(0), number("sensitivity", 1).value_or(0),
                           number("exponent", 1).value_or(0));
    }
};

/// Such as (ActionName="Jump",Key=SpaceBar). Nothing if its brackets or quotes do not close.
std::optional<Entry> parseEntry(std::string_view text, int line) {
    Entry entry{{}, line};
    std::string name;
    std::string token;
    bool isQuoted = false;
    int depth = 0;
    for (size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"') {
            isQuoted = !isQuoted;
        } else if (isQuoted || std::string_view("(),=").find(c) == std::string_view::npos) {
            token += isQuoted && c == '\\' && i + 1 < text.size() ? text[++i] : c;
        } else if (c == '=') {
            name = foldName(std::exchange(token, {}));
        } else {
            if (c != '(' && !name.empty())
                entry.fields[std::exchange(name, {})] = trim(token);
            token.clear();
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            if (depth == 0)
                return entry;
        }
    }
    return std::nullopt;
}

class LegacyReader {
public:
    LegacyReader(ImportedInput& input, const std::string& file) : input_(input), file_(file) {}

    void readLines(std::string_view text) {
        bool isInSection = true;
        for (int number = 1; !text.empty(); ++number) {
            const size_t end = std::min(text.find_first_of("\r\n"), text.size());
            const std::string_view line = trim(text.substr(0, end));
            text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
            if (line.starts_with('['))
                isInSection = foldName(line).starts_with("[/script/engine.inputsettings]");
            else if (isInSection && line.find('=') != std::string_view::npos)
                readLine(line, number);
        }
    }

    void build() {
        for (const bool isAxis : {false, true})
            for (const Entry& entry : lists_[isAxis ? "axismappings" : "actionmappings"])
                addMapping(entry, isAxis);
        if (mappings_.empty())
            return note(Severity::error, 0, "no-mappings",
                        "it has no ActionMappings or AxisMappings. If the project uses Enhanced Input, import its "
                        "Content folder.");
        chordMappings_.insert(chordMappings_.end(), mappings_.begin(), mappings_.end());
        input_.assets.push_back({input_.claimName("IMC_DefaultInput"),
                                 Json::Object{{"type", "mappingContext"}, {"mappings", chordMappings_}}, file_});
    }

private:
    void note(Severity severity, int line, std::string code, std::string message) {
        input_.report.push_back({severity, std::move(code), file_, {}, line, std::move(message)});
    }

    void readLine(std::string_view line, int number) {
        const char sign = std::string_view("+-.!").find(line.front()) != std::string_view::npos ? line.front() : ' ';
        line.remove_prefix(sign != ' ' ? 1 : 0);
        const std::string list = foldName(line.substr(0, line.find('=')));
        if (list != "actionmappings" && list != "axismappings" && list != "axisconfig")
            return;
        std::vector<Entry>& entries = lists_[list];
        if (sign == '!')
            return entries.clear();
        auto entry = parseEntry(line.substr(line.find('=') + 1), number);
        const auto isNumber = [&](const char* name) { return entry && entry->number(name, 0).has_value(); };
        if (!entry || !std::ranges::all_of(std::array{"scale", "deadzone", "sensitivity", "exponent"}, isNumber))
            return note(Severity::warning, number, "left-out",
                        "this line is left out: a bracket or a quote is not closed, or a number is none.");
        entry->knownAs = entry->identity();
        const auto isSame = [&](const Entry& other) { return other.knownAs == entry->knownAs; };
        if (sign == '-')
            std::erase_if(entries, isSame);
        else if (sign == '.' || std::ranges::none_of(entries, isSame))
            entries.push_back(*entry);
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
        const std::string key = mapping.text("key");
        const std::vector<Entry>& configs = lists_["axisconfig"];
        const auto config = std::find_if(configs.rbegin(), configs.rend(),
                                         [&](const Entry& one) { return sameName(one.text("axiskeyname"), key); });
        double scale = mapping.number("scale", 1).value_or(1);
        Json::Array modifiers;
        if (config != configs.rend()) {
            if (const double deadZone = config->number("deadzone", 0).value_or(0); deadZone > 0)
                modifiers.emplace_back(
                    Json::Object{{"type", "deadZone"}, {"shape", "axial"}, {"lowerThreshold", deadZone}});
            if (const double exponent = config->number("exponent", 1).value_or(1); exponent != 1)
                modifiers.emplace_back(
                    Json::Object{{"type", "responseCurveExponential"}, {"curveExponent", Json::Array{exponent, 1, 1}}});
            const bool isMouse = sameName(key, "MouseX") || sameName(key, "MouseY") || sameName(key, "Mouse2D");
            scale *= config->number("sensitivity", 1).value_or(1) / (isMouse ? usualMouseSensitivity : 1) *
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
        mappings_.emplace_back(Json::Object{{"key", entry.text("key").empty() ? "None" : entry.text("key")},
                                            {"action", actionNamed(name, isAxis, entry.line)},
                                            {"modifiers", isAxis ? modifiersFor(entry) : Json::Array{}},
                                            {"triggers", std::move(triggers)}});
    }

    ImportedInput& input_;
    const std::string& file_;
    std::map<std::string, std::vector<Entry>> lists_;
    std::map<std::pair<std::string, bool>, std::string> actions_;
    std::map<std::string, std::string> chords_;
    Json::Array chordMappings_;
    Json::Array mappings_;
};

} // namespace

ImportedInput importLegacyInput(std::string_view bytes, const std::string& file) {
    ImportedInput input;
    LegacyReader reader(input, file);
    const auto text = decodeText(bytes);
    if (const int line = text ? conflictMarkerLine(text->utf8) : 0) {
        input.report.push_back({Severity::error, "merge-conflict", file, {}, line, conflictMarkerMessage});
        return input;
    }
    reader.readLines(text ? std::string_view(text->utf8) : "");
    reader.build();
    return input;
}

} // namespace stirrup
