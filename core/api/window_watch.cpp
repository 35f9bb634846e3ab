#include "core/api/window_watch.h"

#include "core/gameplay/abilities/book.h"

namespace stirrup::api {

namespace {

using Seen = WindowWatch::Seen;

void addOpen(const Performer& performer, const Target& actor, const Rules& rules, std::vector<Seen>& seen) {
    const AbilityState& state = performer.abilities;
    for (const OpenWindow& open : state.open) {
        const Window& window = rules.book->windowOf(open, state);
        if (std::holds_alternative<CueWindow>(window)) // It has an event of its own.
            continue;
        const RunningAbility* running = state.find(open.ability);
        const int owner = running ? open.ability : state.sectionOwner;
        seen.push_back({actor, owner >= 0 ? std::string_view(rules.abilities[owner].name) : "",
                        running ? "" : std::string_view(rules.montages[state.montage]->sections[state.section].name()),
                        typeOf(window), nameIn(window), open.window, running ? running->time : state.sectionTime});
    }
}

bool goesOnAs(const Seen& earlier, const Seen& later) {
    const bool hasSameOwner =
        earlier.section == later.section && (!later.section.empty() || earlier.ability == later.ability);
    return hasSameOwner && earlier.place == later.place && earlier.type == later.type && earlier.time <= later.time;
}

std::span<const Seen> ofSameActor(const std::vector<Seen>& all, const Seen& one) {
    const auto orderOf = [](const Seen& seen) { return std::pair(seen.actor.kind, seen.actor.index); };
    return {std::ranges::lower_bound(all, orderOf(one), {}, orderOf),
            std::ranges::upper_bound(all, orderOf(one), {}, orderOf)};
}

} // namespace

const char* nameIn(const Window& window) {
    if (const auto* cue = std::get_if<CueWindow>(&window))
        return cue->name.c_str();
    const auto* tag = std::get_if<TagWindow>(&window);
    return tag ? tag->tag.name.c_str() : "";
}

void WindowWatch::gather(const World& world, const Rules& rules) {
    constexpr size_t usualPerActor = 16;
    std::swap(open_, before_);
    open_.clear();
    news_.clear();
    if (!rules.book)
        return;
    const size_t room = usualPerActor * (world.players.size() + world.dummies.size());
    for (std::vector<Seen>* list : {&open_, &before_, &news_})
        list->reserve(room);
    for (int index = 0; index < std::ssize(world.players); ++index)
        addOpen(world.players[index], {Target::Kind::player, index}, rules, open_);
    for (int index = 0; index < std::ssize(world.dummies); ++index)
        addOpen(world.dummies[index], {Target::Kind::dummy, index}, rules, open_);
}

void WindowWatch::look(const World& world, const Rules& rules) {
    gather(world, rules);
    for (const Seen& earlier : before_)
        if (std::ranges::none_of(ofSameActor(open_, earlier), [&](const Seen& one) { return goesOnAs(earlier, one); }))
            news_.emplace_back(earlier).isOpening = false;
    for (const Seen& later : open_)
        if (std::ranges::none_of(ofSameActor(before_, later), [&](const Seen& one) { return goesOnAs(one, later); }))
            news_.push_back(later);
}

void WindowWatch::reset(const World& world, const Rules& rules) {
    gather(world, rules);
}

} // namespace stirrup::api
