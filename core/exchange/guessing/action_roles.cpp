#include "core/exchange/guessing/action_roles.h"

#include "core/assets/names.h"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace stirrup {

namespace {

// Each list of words is in lower case, with a space before and after each.

/// They say on what, or in which way, and not what.
constexpr std::string_view qualifyingWords =
    " action input axis d mouse gamepad pad controller stick thumbstick joystick keyboard kbm key keys touch rate auto "
    "semi hold held tap press pressed toggle primary weapon gun player character ability default new ";
constexpr std::string_view otherUseWords =
    " menu ui widget cursor inventory map dialog dialogue vehicle car boat plane drone turret debug editor spectator "
    "photo cheat ";
constexpr std::string_view usualContextWords = " default player character gameplay main base ";

enum class Takes { button, oneAxis, twoAxes };

struct RolePhrases {
    ActionRole role;
    Takes takes;
    std::string_view phrases; ///< Words run together.
};

constexpr auto rolePhrases = std::to_array<RolePhrases>({
    {ActionRole::none, Takes::button,
     " autorun alternatefire altfire stopfire stopjump stopsprint stopaim cancelaim itemuse "
     "cameraroll "},
    {ActionRole::move, Takes::twoAxes, " move movement locomotion walk "},
    {ActionRole::look, Takes::twoAxes,
     " look looking lookaround aim turn camera cameramove cameramovement movecamera camerarotate rotatecamera "
     "camerarotation "},
    {ActionRole::forward, Takes::oneAxis,
     " forward forwards forwardback forwardbackward forwardbackwards movevertical movey "},
    {ActionRole::backward, Takes::oneAxis, " backward backwards moveback "},
    {ActionRole::right, Takes::oneAxis,
     " moveright moverightleft moveleftright movementright strafe straferight movehorizontal movesideways movex "},
    {ActionRole::left, Takes::oneAxis, " moveleft strafeleft "},
    {ActionRole::ascend, Takes::oneAxis, " moveup moveupdown ascend "},
    {ActionRole::turn, Takes::oneAxis,
     " turn turnright turnrightleft turnleftright lookright lookleftright lookrightleft lookhorizontal lookx lookyaw "
     "camerayaw "},
    {ActionRole::tilt, Takes::oneAxis, " lookup lookupdown lookvertical looky lookpitch camerapitch "},
    {ActionRole::forward, Takes::button, " moveforward moveforwards "},
    {ActionRole::backward, Takes::button, " movebackward movebackwards moveback "},
    {ActionRole::right, Takes::button, " moveright straferight "},
    {ActionRole::left, Takes::button, " moveleft strafeleft "},
    {ActionRole::jump, Takes::button, " jump jumping "},
    {ActionRole::sprint, Takes::button, " sprint sprinting run "},
    {ActionRole::toggleCrouch, Takes::button, " togglecrouch crouchtoggle "},
    {ActionRole::crouch, Takes::button, " crouch crouching duck "},
    {ActionRole::aim, Takes::button, " aim aiming ads aimdownsight aimdownsights secondaryfire "},
    {ActionRole::fire, Takes::button, " fire firing shoot "},
    {ActionRole::reload, Takes::button, " reload "},
    {ActionRole::interact, Takes::button, " interact interaction use "},
    {ActionRole::dodge, Takes::button, " roll dodge dash evade "},
    {ActionRole::climb, Takes::button, " climb mantle vault "},
    {ActionRole::toggleView, Takes::button, " viewmode toggleperspective toggleview switchview "},
});

bool isInWordList(std::string_view list, const std::string& word) {
    return list.find(' ' + word + ' ') != std::string_view::npos;
}

/// Games often give a button an action of one axis.
bool suitsValueType(Takes takes, ValueType valueType) {
    if (takes == Takes::twoAxes)
        return valueType >= ValueType::axis2d;
    return valueType == ValueType::axis1d || (takes == Takes::button && valueType == ValueType::boolean);
}

bool hasWordOf(std::string_view name, std::string_view list) {
    return std::ranges::any_of(wordsOfName(name), [&](const std::string& word) { return isInWordList(list, word); });
}

} // namespace

std::vector<std::string> wordsOfName(std::string_view name, Digits digits) {
    const std::string_view between = digits == Digits::kept ? " -/()." : " -/()0123456789";
    std::vector<std::string> words(1);
    for (const char c : displayName(name)) {
        if (between.find(c) == std::string_view::npos)
            words.back() += c;
        else if (!words.back().empty())
            words.emplace_back();
    }
    std::erase(words, "");
    for (std::string& word : words)
        word = foldName(word);
    return words;
}

ActionRole roleByName(std::string_view name, ValueType valueType) {
    if (isNamedForOtherUse(name))
        return ActionRole::none;
    for (std::vector<std::string> words = wordsOfName(name); !words.empty(); words.pop_back()) {
        for (size_t first = 0; first < words.size(); ++first) { // The longest phrase counts.
            std::string phrase;
            for (size_t word = first; word < words.size(); ++word)
                phrase += words[word];
            for (const RolePhrases& known : rolePhrases)
                if (suitsValueType(known.takes, valueType) && isInWordList(known.phrases, phrase))
                    return known.role;
        }
        if (!isInWordList(qualifyingWords, words.back()))
            break;
    }
    return ActionRole::none;
}

bool isNamedForOtherUse(std::string_view name) {
    return hasWordOf(name, otherUseWords);
}

bool isNamedAsUsual(std::string_view name) {
    return hasWordOf(name, usualContextWords);
}

} // namespace stirrup
