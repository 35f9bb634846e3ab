#include "core/project/hud_checks.h"

#include "core/assets/files.h"
#include "core/assets/names.h"
#include "core/gameplay/abilities/course.h"
#include "core/gameplay/montage.h"
#include "core/project/broken_files.h"

#include <fmt/format.h>

namespace stirrup {

namespace {

void checkImages(const HudElement& element, const std::string& path, const Project& project, Checker checker) {
    for (const auto& [field, given] : {std::pair("image", element.image), {"activeImage", element.activeImage}})
        if (!trim(given).empty() && !findGivenFile(project.root(), path, given))
            checker.warning(field, "missing-image",
                            fmt::format("there is no file {}, beside this asset or in the project's folder, so its own "
                                        "picture is used. Check the name.",
                                        inQuotes(given)));
}

/// Those that the game, an ability or a window grants, and those above them.
std::vector<std::string> grantableTags(const AbilityBook* book) {
    const TagTable onlyTheGames;
    const TagTable& tags = book ? book->tags : onlyTheGames;
    std::vector<bool> isGranted(tags.all().size());
    const auto grant = [&](int tag) {
        for (; tag >= 0; tag = tags[tag].parent)
            isGranted[tag] = true;
    };
    const auto grantByWindows = [&](const std::vector<Window>& windows) {
        for (const Window& window : windows)
            if (const auto* granting = std::get_if<TagWindow>(&window))
                grant(granting->tag.index);
    };
    if (book) {
        for (const Ability& ability : book->abilities) {
            for (const NameRef& tag : ability.tags)
                grant(tag.index);
            grantByWindows(ability.windows);
        }
        for (const auto& sections : book->sections)
            std::ranges::for_each(sections, grantByWindows);
    }
    std::vector<std::string> names;
    for (int tag = 0; tag < std::ssize(isGranted); ++tag)
        if (isGranted[tag] || tags[tag].gameTags != 0)
            names.push_back(tags[tag].name);
    return names;
}

/// Whether its ability, or without one any, opens the window that a lock-on mark or a wheel shows.
bool hasItsWindow(const OwnElement& element, const Rules& rules) {
    const bool isLockOn = element.type == ElementType::lockOn;
    if (element.ability.index < 0)
        return rules.book && (isLockOn ? rules.book->hasLockOn : !rules.book->wheels.empty());
    for (const Rendition& rendition : renditionsOf(*rules.abilities[element.ability.index].asset, rules))
        for (const TimedWindow& timed : courseOf(element.ability.index, rendition.playing, rules).windows)
            if (isLockOn ? std::holds_alternative<LockOnWindow>(*timed.window)
                         : std::holds_alternative<WheelWindow>(*timed.window))
                return true;
    return false;
}

void checkFeed(const OwnElement& element, std::span<const std::string> tags, const Rules& rules, Checker checker) {
    if (const std::string& tag = element.tag.name; !tag.empty() && indexOfName(tags, tag) < 0) {
        const std::string suggestion = didYouMean(tag, namesIn(tags));
        checker.error(
            "tag", "unfed-element",
            fmt::format("nothing grants the tag {}, so nothing feeds this element.{}", inQuotes(tag),
                        suggestion.empty() ? " Add it to an ability's tags, or choose another." : suggestion));
    }
    if ((element.type == ElementType::lockOn || element.type == ElementType::wheel) && !hasItsWindow(element, rules))
        checker.error("ability", "unfed-element",
                      fmt::format("{} has {} {} window, so nothing feeds this element. Choose an ability that has one.",
                                  element.ability.index >= 0 ? element.ability.name : "no ability",
                                  element.ability.index >= 0 ? "no" : "a",
                                  choicesOf(element.type)[static_cast<size_t>(element.type)].name));
}

} // namespace

void checkHud(const Hud& hud, const std::string& path, const Project& project, const Checker& checker) {
    for (size_t index = 0; index < hudElements.size(); ++index)
        checkImages(hud.*hudElements[index], path, project, checker.inside(hudElementNames[index]));
    if (hud.elements.empty())
        return;
    const Rules& rules = *project.definitions().rules;
    const std::vector<std::string> tags = grantableTags(rules.book.get());
    // An ability that cannot be read may well be what feeds it.
    const bool knowsAbilities = !hasBroken(project, Ability::typeName) && !hasBroken(project, Montage::typeName);
    for (size_t index = 0; index < hud.elements.size(); ++index) {
        const Checker own = checker.inside(fmt::format("elements/{}", index));
        checkImages(hud.elements[index], path, project, own);
        if (knowsAbilities)
            checkFeed(hud.elements[index], tags, rules, own);
    }
}

} // namespace stirrup
