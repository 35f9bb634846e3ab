#include "core/world/abilities/performer_state.h"

#include "core/gameplay/abilities/adoption.h"
#include "core/gameplay/abilities/book.h"
#include "core/world/definitions.h"

namespace stirrup {

namespace {

constexpr size_t mostInList = 100'000;

void visitTarget(StateVisitor& v, Target& target) {
    v.choice("target", target.kind, {"none", "object", "player", "dummy", "horse", "drop"});
    int number = target.index + 1;
    v.placeInLevel("targetNumber", number, 0);
    if (number != target.index + 1)
        target.index = number - 1;
}

void visitWaiting(StateVisitor& v, std::string_view name, CommandSet& commands) {
    static constexpr auto names = choicesOf(Command{});
    v.group(name, [&] {
        for (const CommandInfo& info : commandTable)
            if (!needsMore(info.command))
                v.bit(names[static_cast<size_t>(info.command)].name, commands.has(info.command),
                      [&](bool isIn) { commands.set(info.command, isIn); });
    });
}

void visitSection(StateVisitor& v, int& montage, int& section, const Montages& montages) {
    v.reference("montage", montage, montages);
    v.reference("section", section, montage >= 0 ? NameList(montages[montage]->sections) : NameList());
}

/// One whose ability no longer exists must not be taken for the section's.
void visitWindowOf(StateVisitor& v, int& ability, int& window, const Rules& rules) {
    bool isOfSection = ability == ofTheSection;
    v.reference("ability", ability, rules.abilities);
    v.count("window", window);
    v.flag("isOfSection", isOfSection);
    if (v.isReading() && ability < 0 && !isOfSection)
        window = -1;
}

void visitWindows(StateVisitor& v, AbilityState& state, const Rules& rules) {
    v.list("windows", state.open, mostInList, [&](OpenWindow& open) {
        visitWindowOf(v, open.ability, open.window, rules);
        v.vector("point", open.point);
        v.vector("way", open.way);
        v.vector("entryVelocity", open.entryVelocity);
        v.number("amount", open.amount);
        visitTarget(v, open.target);
    });
    v.list("struck", state.struck, mostInList, [&](Struck& struck) {
        visitWindowOf(v, struck.ability, struck.window, rules);
        visitTarget(v, struck.target);
    });
    v.reference("sectionOwner", state.sectionOwner, rules.abilities);
    visitSection(v, state.montage, state.section, rules.montages);
    v.number("sectionTime", state.sectionTime, 0);
}

void visitStarts(StateVisitor& v, AbilityState& state, const Rules& rules) {
    v.list("cooldowns", state.cooldowns, mostInList, [&](Cooldown& cooldown) {
        v.reference("ability", cooldown.ability, rules.abilities);
        v.number("left", cooldown.left, 0);
    });
    v.list("due", state.due, mostInList, [&](DueStart& due) {
        v.reference("ability", due.ability, rules.abilities);
        v.choice("manner", due.manner, {"plain", "over", "forced"});
        v.number("heldTime", due.heldTime, 0);
    });
    v.group("buffered", [&] {
        BufferedStart& buffered = state.buffered;
        v.reference("ability", buffered.ability, rules.abilities);
        v.number("age", buffered.age, 0);
        v.choiceAmong("reason", buffered.obstacle.reason, obstacleNames);
        v.count("place", buffered.obstacle.place);
        v.reference("inPlaceOf", buffered.obstacle.ability, rules.abilities);
    });
    v.list("triggerTags", state.triggerTags, mostInList,
           [&](int& tag) { v.reference("tag", tag, rules.book->tags.all()); });
    v.flag("hasSpawned", state.hasSpawned);
}

void visitAbilities(StateVisitor& v, AbilityState& state, const Rules& rules) {
    v.list("running", state.running, mostInList, [&](RunningAbility& running) {
        v.reference("ability", running.ability, rules.abilities);
        v.number("time", running.time, 0);
        v.flag("hasMoved", running.hasMoved);
        v.choice("ending", running.ending, {"none", "completed", "canceled"});
        visitSection(v, running.montage, running.section, rules.montages);
    });
    visitWindows(v, state, rules);
    visitStarts(v, state, rules);
    v.list("attributes", state.attributes, mostInList, [&](AttributeState& attribute) {
        v.reference("attribute", attribute.attribute, rules.book->attributes);
        v.number("value", attribute.value, 0);
        v.number("sinceFall", attribute.sinceFall, 0);
    });
    v.list("cutShort", state.cutShort, mostInList, [&](std::string& name) { v.text("name", name); });
    v.group("blow", [&] {
        v.vector("from", state.blow.from);
        v.number("damage", state.blow.damage, 0);
        v.reference("tag", state.blow.tag, rules.book->tags.all());
        v.vector("knockback", state.blow.knockback);
    });
    v.number("stopLeft", state.stopLeft, 0);
    visitWaiting(v, "givenByWindows", state.givenByWindows);
    visitWaiting(v, "askedInStop", state.askedInStop);
    v.number("jumpWait", state.jumpWait, 0);
    v.count("randomDraws", state.randomDraws);
    v.reference("weaponAsked", state.weaponAsked, rules.weapons);
    v.list("givenTags", state.givenTags, mostInList,
           [&](int& tag) { v.reference("tag", tag, rules.book->tags.all()); });
    if (v.isReading())
        makeSound(state, rules);
}

/// In halves, since a number holds only 53 bits.
void visitId(StateVisitor& v, std::string_view name, NameId& id) {
    constexpr double mostInHalf = 0xffff'ffff;
    NameId high = id >> 32;
    NameId low = id & 0xffff'ffff;
    v.group(name, [&] {
        v.count("high", high, 0, mostInHalf);
        v.count("low", low, 0, mostInHalf);
    });
    if ((high << 32 | low) != id)
        id = high << 32 | low;
}

void visitGamesPart(StateVisitor& v, Performer& performer) {
    GameMovement& movement = performer.byGame;
    v.flag("moves", movement.isOn);
    v.flag("hasJumped", movement.told.jumped);
    v.flag("hasLanded", movement.told.landed);
    v.number("landingSpeed", movement.told.landingSpeed, 0);
    v.list("conditions", performer.givenConditions, mostInList, [&](GivenCondition& given) {
        visitId(v, "input", given.input);
        visitId(v, "choice", given.choice);
        v.number("number", given.number);
    });
}

} // namespace

void visitState(StateVisitor& v, Performer& performer, const Definitions& definitions) {
    visitState(v, static_cast<Actor&>(performer), definitions);
    if (definitions.rules->book)
        v.unsent("abilities", [&] { visitAbilities(v, performer.abilities, *definitions.rules); });
    v.list("carried", performer.carried, mostInList, [&](CarriedWeapon& slot) {
        v.reference("weapon", slot.asset, definitions.rules->weapons);
        v.count("ammo", slot.ammo);
        v.count("reserve", slot.reserve);
        v.number("cooldown", slot.cooldown, 0);
        v.flag("isFound", slot.isFound);
    });
    v.unsent("game", [&] { visitGamesPart(v, performer); });
}

} // namespace stirrup
