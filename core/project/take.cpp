#include "core/project/take.h"

#include <fmt/format.h>

#include <algorithm>

namespace stirrup {

Json toJson(const LinkSettings& settings) {
    return Json::Object{{"latency", settings.latency}, {"jitter", settings.jitter}, {"loss", settings.loss}};
}

std::optional<LinkSettings> linkIn(const Json& tree) {
    const auto at = [&](const char* name, double most) { return std::clamp(tree[name].number(), 0.0, most); };
    return tree.isNull() ? std::nullopt
                         : std::optional(LinkSettings{at("latency", 1), at("jitter", 0.5), at("loss", 1)});
}

void TakeEvent::check(Checker& checker) const {
    const int kinds = (key ? 1 : 0) + (paused ? 1 : 0) + (toggle.empty() ? 0 : 1) + (action.name.empty() ? 0 : 1) +
                      (addContext.name.empty() ? 0 : 1) + (removeContext.name.empty() ? 0 : 1) +
                      (state.isNull() ? 0 : 1) + (network ? 1 : 0);
    if (kinds != 1)
        checker.error("", "unclear-event",
                      "give exactly one of key, action, addContext, removeContext, toggle, paused and network.");
}

void Expectation::check(Checker& checker) const {
    if (!path.starts_with('/'))
        checker.error("path", "bad-path", "the path must start with a slash, as in \"/players/0/mode\".");
    if (equals.isNull() && !near && !atLeast && !atMost)
        checker.error("", "empty-expectation", "it compares with nothing. Give equals, near, atLeast or atMost.");
}

int Take::length() const {
    if (ticks)
        return *ticks;
    int last = 0;
    for (const TakeEvent& event : events)
        last = std::max(last, event.tick);
    for (const Expectation& expectation : expect)
        last = std::max(last, expectation.tick);
    return last + 1;
}

void Take::check(Checker& checker) const {
    const int end = length();
    const auto atStart =
        std::max(std::ptrdiff_t{1}, start.isNull() ? std::ssize(players) : std::ssize(start["players"].items()));
    auto playerCount = atStart;
    for (const TakeEvent& event : events)
        playerCount = std::max(playerCount, std::ssize(event.state["players"].items()));
    if (!start.isNull() && (!players.empty() || !level.name.empty()))
        checker.warning(players.empty() ? "level" : "players", "unused-field",
                        "the take has a recorded start, which has its own players and level, so this changes nothing. "
                        "Remove it, or remove start.");
    if (playerCount > mostPlayers)
        checker.error("players", "out-of-range",
                      fmt::format("a take has at most {} players. Remove some.", mostPlayers));

    if (network && atStart > mostClients)
        checker.error(
            "players", "out-of-range",
            fmt::format("an online take has at most {} players. Remove some, or remove network.", mostClients));
    // Only the first of each kind: in a long take one slip repeats thousands of times.
    const auto numberOf = [](const auto& list, auto found) { return found - list.begin(); };
    if (const auto stray = std::ranges::find_if(events, [&](const TakeEvent& e) { return e.player >= playerCount; });
        stray != events.end())
        checker.error(fmt::format("events/{}/player", numberOf(events, stray)), "out-of-range",
                      fmt::format("event {} is for player {}, but the last player is {}. Players count from 0: change "
                                  "it, or add a player.",
                                  numberOf(events, stray) + 1, stray->player, playerCount - 1));
    const bool isEverOnline =
        network || std::ranges::any_of(events, [](const TakeEvent& e) { return !e.state["network"].isNull(); });
    if (const auto link = std::ranges::find_if(events, [](const TakeEvent& e) { return e.network.has_value(); });
        link != events.end() && !isEverOnline)
        checker.warning(fmt::format("events/{}/network", numberOf(events, link)), "not-online",
                        "the take is not online, so this changes nothing. Give the take a network.");
    if (const auto late = std::ranges::find_if(players, [&](const PlayerStart& p) { return p.joinTick >= end; });
        late != players.end())
        checker.warning(
            fmt::format("players/{}/joinTick", numberOf(players, late)), "after-the-end",
            fmt::format("this player never joins: the take has {} ticks, counted from 0. Raise ticks.", end));
    if (const auto early = std::ranges::is_sorted_until(events, {}, &TakeEvent::tick); early != events.end())
        checker.warning(fmt::format("events/{}/tick", numberOf(events, early)), "events-out-of-order",
                        fmt::format("event {} is at tick {}, before the one above it. It is played at its own tick; "
                                    "move it up if that is meant.",
                                    numberOf(events, early) + 1, early->tick));
    if (const auto late = std::ranges::find_if(events, [&](const TakeEvent& e) { return e.tick >= end; });
        late != events.end())
        checker.warning(fmt::format("events/{}/tick", numberOf(events, late)), "after-the-end",
                        fmt::format("event {} is at tick {}, and is never played: the take has {} ticks, counted from "
                                    "0. Raise ticks.",
                                    numberOf(events, late) + 1, late->tick, end));
    if (const auto late = std::ranges::find_if(expect, [&](const Expectation& e) { return e.tick >= end; });
        late != expect.end())
        checker.error(fmt::format("expect/{}/tick", numberOf(expect, late)), "after-the-end",
                      fmt::format("expectation {} is at tick {}, and cannot be checked: the take has {} ticks, counted "
                                  "from 0. Raise ticks.",
                                  numberOf(expect, late) + 1, late->tick, end));
}

} // namespace stirrup
