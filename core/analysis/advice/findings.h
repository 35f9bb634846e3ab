// What the checks in this folder share.
#pragma once

#include "core/analysis/press_timing.h"
#include "core/project/project.h"

namespace stirrup {

inline constexpr auto adviceCodes = std::to_array<std::string_view>(
    {"hidden-mapping",    "shared-key",       "tap-hold-overlap",     "tap-hold-gap",    "triggers-on-both",
     "chord-unmapped",    "chord-consumed",   "chord-blocks-briefly", "chord-leaks",     "always-zero",
     "no-dead-zone",      "no-pad-key",       "no-keyboard-key",      "no-binding",      "event-never-sent",
     "look-rate",         "mouse-delta-time", "combo-unmapped",       "rebind-conflict", "table-unasked",
     "ability-unstarted", "ability-endless",  "chain-unreachable",    "tag-ungranted",   "cost-above-max",
     "window-past-end",   "toggle-repeats",   "wheel-on-look",        "never-carried"});

/// An asset, a mapping or a binding.
struct Site {
    std::string file;
    std::string pointer;
    const std::vector<std::string>* waived; ///< Null where there is no place for a waiver.
};

struct Fix {
    std::string label;
    Json::Array edits;

    /// A null removes it.
    Fix& set(const Site& site, std::string_view field, Json value);
};

class Findings {
public:
    explicit Findings(const Project& project);

    const Project& project;
    const InputDefinitions& input;
    const std::vector<Binding>& bindings;
    /// For each action, its mappings in any context.
    std::vector<std::vector<int>> mappingsOf;

    Site action(int index) const;
    Site context(int index) const;
    Site mapping(int index) const;
    Site binding(int index) const;

    const MappingSlot& slot(int mapping) const { return input.mappingSlots[mapping]; }
    const Mapping& mappingAt(int index) const;
    const InputAction& actionOf(int mapping) const { return *input.actions[slot(mapping).action].asset; }
    const std::string& actionNameOf(int mapping) const { return input.actions[slot(mapping).action].name; }
    /// As it is written.
    const Json& treeAt(const Site& site, std::string_view field) const;

    /// Adds a warning at the first site, unless any of them waives it. Its waiver goes to the first that can have one.
    void add(std::string_view code, std::span<const Site> sites, std::string_view field, std::string message,
             const Fix& fix = {}, Severity severity = Severity::warning);
    /// That, for mappings. Their contexts and their actions can waive it too.
    void add(std::string_view code, std::initializer_list<int> mappings, std::string_view field, std::string message,
             const Fix& fix = {}, Severity severity = Severity::warning);

    /// It came from a game, whose own code may read it, scale it, or leave it to one device.
    bool isImported(int action) const { return !input.actions[action]->importFingerprint.empty(); }

    Diagnostics found;
};

void checkKeys(Findings& findings);
void checkStacks(Findings& findings);
void checkActions(Findings& findings);
void checkRates(Findings& findings);
void checkUses(Findings& findings);
void checkBindingUses(Findings& findings);
void checkAbilities(Findings& findings);

/// What is done on purpose is worth knowing, and no warning.
inline Severity warningUnless(bool isMeant) {
    return isMeant ? Severity::info : Severity::warning;
}

} // namespace stirrup
