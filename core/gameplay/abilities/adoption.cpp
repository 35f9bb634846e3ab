#include "core/gameplay/abilities/adoption.h"

#include "core/assets/names.h"
#include "core/gameplay/abilities/purse.h"

namespace stirrup {

namespace {

/// The second hit window stays the second hit window, whatever else is added or removed. -1 if it is gone.
int followWindow(int index, std::span<const Window> old, std::span<const Window> now) {
    const auto isLike = [&](const Window& window) { return window.index() == old[index].index(); };
    auto earlier = std::ranges::count_if(old.first(index), isLike);
    for (int place = 0; place < std::ssize(now); ++place)
        if (isLike(now[place]) && earlier-- == 0)
            return place;
    return -1;
}

void followSectionOf(int& montage, int& section, const Rules& old, const Rules& now) {
    if (section < 0) {
        montage = -1;
        return;
    }
    const Section& was = old.montages[montage]->sections[section];
    montage = follow(matchByName(old.montages, now.montages), montage);
    section = montage >= 0 ? now.montages[montage]->findLike(was) : -1;
}

void followAttributes(AbilityState& state, const AbilityBook& old, const AbilityBook& now) {
    for (AttributeState& own : state.attributes) {
        const Attribute& was = old.attributes[own.attribute];
        own.attribute = indexOfName(now.attributes, was.name, &Attribute::name);
        if (own.attribute < 0)
            continue;
        const Attribute& is = now.attributes[own.attribute];
        if (is.start != was.start)
            own.value = is.start.value_or(is.max);
        else if (own.value == was.max)
            own.value = is.max;
    }
}

template <class Item>
void keepFirstOfEach(std::vector<Item>& items) {
    for (size_t place = items.size(); place-- > 0;)
        if (std::ranges::count(items, items[place].ability, &Item::ability) > 1)
            items.erase(items.begin() + static_cast<std::ptrdiff_t>(place));
}

} // namespace

void adoptAbilities(Performer& actor, const Rules& old, const Rules& now) {
    AbilityState& state = actor.abilities;
    if (state.weaponAsked >= 0)
        state.weaponAsked = matchByName(old.weapons, now.weapons)[state.weaponAsked];
    if (old.book == now.book)
        return;
    const std::vector<int> match = matchByName(old.abilities, now.abilities);
    for (const RunningAbility& running : state.running)
        if (match[running.ability] < 0)
            state.cutShort.push_back(old.abilities[running.ability].name);
    if (state.sectionOwner >= 0 && match[state.sectionOwner] < 0)
        actor.animator.playing.isStopping = true;
    if (!old.book || !now.book) {
        for (const OpenWindow& open : state.open)
            leave(old.book->windowOf(open, state), open, actor.character);
        state = {.cutShort = std::move(state.cutShort), .hasSpawned = state.hasSpawned};
        return fitAttributes(state, now.book.get());
    }

    const AbilityState before = state;
    followSectionOf(state.montage, state.section, old, now);
    const auto followPart = [&](auto& part) {
        const int ability = follow(match, part.ability);
        const bool isGone = part.ability >= 0 && ability < 0;
        part.window = isGone ? -1
                             : followWindow(part.window, old.book->windowsOf(part.ability, before),
                                            now.book->windowsOf(ability, state));
        part.ability = ability;
    };
    for (OpenWindow& open : state.open) {
        const Window& was = old.book->windowOf(open, before);
        followPart(open);
        if (open.window >= 0 && !continuesAs(was, now.book->windowOf(open, state)))
            open.window = -1;
        if (open.window < 0)
            leave(was, open, actor.character);
    }
    std::ranges::for_each(state.struck, followPart);
    for (RunningAbility& running : state.running) {
        running.ability = match[running.ability];
        followSectionOf(running.montage, running.section, old, now);
    }
    for (Cooldown& cooldown : state.cooldowns)
        if ((cooldown.ability = match[cooldown.ability]) >= 0)
            cooldown.left = std::min(cooldown.left, now.abilities[cooldown.ability]->cooldown);
    for (DueStart& due : state.due)
        due.ability = match[due.ability];
    state.buffered.ability = follow(match, state.buffered.ability);
    state.buffered.obstacle.ability = follow(match, state.buffered.obstacle.ability);
    state.sectionOwner = follow(match, state.sectionOwner);
    const auto followTag = [&](int& tag) { tag = tag >= 0 ? now.book->tags.find(old.book->tags[tag].name) : -1; };
    std::ranges::for_each(state.triggerTags, followTag);
    std::ranges::for_each(state.givenTags, followTag);
    followTag(state.blow.tag);
    followAttributes(state, *old.book, *now.book);
    makeSound(state, now);
}

void startAfresh(AbilityState& state, const Rules& rules) {
    for (const RunningAbility& running : state.running)
        state.cutShort.push_back(rules.abilities[running.ability].name);
    // One by one, so that the lists keep their room.
    const auto clear = [](auto&... lists) { (lists.clear(), ...); };
    clear(state.running, state.open, state.struck, state.cooldowns, state.attributes, state.due, state.triggerTags);
    state.buffered = {};
    state.blow = {};
    state.givenByWindows = state.askedInStop = {};
    state.stopLeft = state.jumpWait = state.sectionTime = 0;
    state.sectionOwner = state.montage = state.section = state.weaponAsked = -1;
    state.hasSpawned = false;
    fitAttributes(state, rules.book.get());
}

void makeSound(AbilityState& state, const Rules& rules) {
    const auto isOfNone = [](const auto& item) { return item.ability < 0; };
    std::erase_if(state.running, isOfNone);
    keepFirstOfEach(state.running);
    std::erase_if(state.cooldowns, isOfNone);
    std::erase_if(state.due, isOfNone);
    std::erase(state.triggerTags, -1);
    std::erase(state.givenTags, -1);
    std::erase(state.cutShort, "");
    if (state.buffered.ability < 0)
        state.buffered = {};
    if (!state.find(state.sectionOwner))
        state.sectionOwner = -1;
    const auto isLoose = [&](const auto& part) {
        return (part.ability >= 0 && !state.find(part.ability)) || part.window < 0 ||
               part.window >= std::ssize(rules.book->windowsOf(part.ability, state));
    };
    std::erase_if(state.open, isLoose);
    std::erase_if(state.struck, isLoose);
    fitAttributes(state, rules.book.get());
}

} // namespace stirrup
