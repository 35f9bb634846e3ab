#include "core/analysis/advice/advice.h"

#include "core/analysis/advice/findings.h"
#include "core/assets/names.h"
#include "core/gameplay/abilities/ability.h"

#include <fmt/format.h>

namespace stirrup {

namespace {

void checkWaivers(Findings& findings, const Site& site) {
    for (const std::string& code : *site.waived)
        if (indexOfName(adviceCodes, code) < 0)
            findings.found.push_back({Severity::warning, "unknown-waiver", site.file, site.pointer + "/waive", 0,
                                      fmt::format("{} is no warning that can be waived.{}", inQuotes(code),
                                                  suggestOrList(code, adviceCodes))});
}

} // namespace

Diagnostics adviseOnInput(const Project& project) {
    Findings findings(project);
    checkKeys(findings);
    checkStacks(findings);
    checkActions(findings);
    checkRates(findings);
    checkUses(findings);
    for (int action = 0; action < std::ssize(findings.input.actions); ++action) {
        if (!findings.input.actions[action]->waive.empty())
            checkWaivers(findings, findings.action(action));
        for (const int mapping : findings.mappingsOf[action])
            if (!findings.mappingAt(mapping).waive.empty())
                checkWaivers(findings, findings.mapping(mapping));
    }
    for (int context = 0; context < std::ssize(findings.input.contexts); ++context)
        checkWaivers(findings, findings.context(context));
    for (const Named<Ability>& ability : project.definitions().rules->abilities)
        checkWaivers(findings, {project.catalog().find(ability.name)->file, "", &ability->waive});
    for (int binding = 0; binding < std::ssize(findings.bindings); ++binding)
        checkWaivers(findings, findings.binding(binding));
    return std::move(findings.found);
}

bool isKeyConflict(std::string_view code) {
    return code == "hidden-mapping" || code == "shared-key" || code == "tap-hold-overlap" || code == "tap-hold-gap" ||
           code == "chord-blocks-briefly";
}

} // namespace stirrup
