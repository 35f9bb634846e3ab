#include "core/exchange/imported_input.h"

#include "core/assets/names.h"
#include "core/assets/text_encoding.h"
#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

namespace {

struct Guess {
    std::string_view ending; ///< Of an action's name, in lower case and without signs.
    std::string_view valueType;
    std::string_view command;
    std::string_view stop;
};

/// The first that fits counts.
constexpr auto guesses = std::to_array<Guess>({
    {"move", "axis2d", "move"},
    {"movement", "axis2d", "move"},
    {"look", "axis2d", "look"},
    {"lookmouse", "axis2d", "look"},
    {"lookstick", "axis2d", "look"},
    {"moveforward", "axis1d", "moveForward"},
    {"moveforwardbackward", "axis1d", "moveForward"},
    {"moveforwardbackwards", "axis1d", "moveForward"},
    {"moveright", "axis1d", "move"},
    {"moverightleft", "axis1d", "move"},
    {"moveup", "axis1d", "ascend"},
    {"turn", "axis1d", "look"},
    {"turnrate", "axis1d", "look"},
    {"lookleftright", "axis1d", "look"},
    {"lookhorizontal", "axis1d", "look"},
    {"lookup", "axis1d", "lookUp"},
    {"lookuprate", "axis1d", "lookUp"},
    {"lookupdown", "axis1d", "lookUp"},
    {"lookvertical", "axis1d", "lookUp"},
    {"jump", "", "jump", "stopJumping"},
    {"sprint", "", "sprint", "stopSprinting"},
    {"crouch", "", "crouch", "uncrouch"},
    {"aim", "", "startAim", "stopAim"},
    {"secondaryfire", "", "startAim", "stopAim"},
    {"alternatefire", "", ""},
    {"fire", "", "startFire", "stopFire"},
    {"reload", "", "reload"},
    {"interact", "", "interact"},
    {"roll", "", "dodge"},
    {"dodge", "", "dodge"},
    {"viewmode", "", "toggleView"},
    {"toggleperspective", "", "toggleView"},
});

} // namespace

std::string ImportedInput::claimName(std::string_view wanted) {
    std::string stem;
    for (wanted = trim(wanted); !wanted.empty() && stem.size() < 100;) {
        const char32_t c = takeCharacter(wanted).value_or('_');
        appendCharacter(stem,
                        c < ' ' || std::u32string_view(U"\\/:*?\"<>|.").find(c) != std::u32string_view::npos ? '_' : c);
    }
    const std::string folded = foldName(stem);
    const bool isPort = folded.size() == 4 && (folded.starts_with("com") || folded.starts_with("lpt")) &&
                        folded[3] >= '0' && folded[3] <= '9';
    if (isPort || indexOfName(std::array<std::string_view, 6>{"", "con", "prn", "aux", "nul", "project"}, folded) >= 0)
        stem += '_';
    std::string name = stem;
    for (int number = 2; !claimed_.insert(foldName(name)).second; ++number)
        name = fmt::format("{}_{}", stem, number);
    return name;
}

Json::Array proposeBindings(const ImportedInput& input) {
    Json::Array bindings;
    for (const ImportedInput::Item& asset : input.assets) {
        std::string name = foldName(asset.name);
        std::erase(name, '_');
        if (name.ends_with("action"))
            name.resize(name.size() - std::string_view("action").size());
        const std::string& valueType = asset.tree["valueType"].text();
        const auto* guess = std::ranges::find_if(guesses, [&](const Guess& one) {
            return name.ends_with(one.ending) &&
                   (one.valueType.empty()
                        ? !name.ends_with("scroll") && (valueType.empty() || sameName(valueType, "boolean"))
                        : sameName(valueType, one.valueType));
        });
        if (asset.tree["type"].text() != "inputAction" || guess == guesses.end() || guess->command.empty())
            continue;
        const auto bind = [&](std::string_view event, std::string_view command) {
            bindings.emplace_back(Json::Object{{"action", asset.name}, {"event", event}, {"command", command}});
        };
        const bool hasTriggers = !asset.tree["triggers"].items().empty();
        bind(!guess->valueType.empty() || (guess->stop.empty() && hasTriggers) ? "triggered" : "started",
             guess->command);
        if (!guess->stop.empty())
            bind("completed", guess->stop);
        if (!guess->stop.empty() && hasTriggers)
            bind("canceled", guess->stop);
    }
    return bindings;
}

} // namespace stirrup
