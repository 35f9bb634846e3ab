// Abilities that can never start, or never end, and parts of them that can never act.
#include "core/analysis/abilities/ability_links.h"
#include "core/analysis/advice/findings.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/project/named_fields.h"

#include <bit>
#include <cmath>
#include <fmt/format.h>
#include <set>

namespace stirrup {

namespace {

bool locksForEver(const Window& window) {
    const auto* lock = std::get_if<LockWindow>(&window);
    return lock && !lock->to && lock->locked.has(Command::move);
}

bool isCancelWindow(const Window& window) {
    return std::holds_alternative<CancelWindow>(window);
}

class AbilityChecker {
public:
    explicit AbilityChecker(Findings& findings)
        : f_(findings), rules_(*findings.project.definitions().rules), book_(*rules_.book),
          graph_(linksOfAbilities(findings.project)), granters_(book_.tags.all().size()) {
        for (int ability = 0; ability < std::ssize(book_.abilities); ++ability) {
            for (const NameRef& tag : book_.abilities[ability].tags)
                noteGrant(tag.index, ability);
            noteGrants(book_.abilities[ability].windows, ability);
        }
        for (const auto& sections : book_.sections)
            for (const std::vector<Window>& windows : sections)
                noteGrants(windows, ofTheSection);
    }

    void run() {
        checkReach();
        for (int ability = 0; ability < std::ssize(book_.abilities); ++ability) {
            checkCosts(ability);
            checkOwnWindows(ability);
            checkEnd(ability);
            checkRing(ability);
            checkRequirements(ability);
            checkTags(rules_.abilities[ability].name);
        }
        for (const Named<LiveTable>& live : rules_.tables)
            checkTags(live.name);
        for (int montage = 0; montage < std::ssize(rules_.montages); ++montage)
            for (int section = 0; section < std::ssize(rules_.montages[montage]->written()); ++section)
                if (const Section& one = rules_.montages[montage]->sections[section]; one.clip())
                    checkSpans(book_.sections[montage][section], one.length(), rules_.montages[montage].name,
                               fmt::format("/sections/{}/windows", section), "the section " + one.name());
        checkLoops();
    }

private:
    void noteGrant(int tag, int ability) {
        for (; tag >= 0; tag = book_.tags[tag].parent)
            granters_[tag].insert(ability);
    }

    void noteGrants(const std::vector<Window>& windows, int ability) {
        for (const Window& window : windows)
            if (const auto* grant = std::get_if<TagWindow>(&window))
                noteGrant(grant->tag.index, ability);
    }

    Site siteOf(const std::string& name) const {
        const Asset& asset = *f_.project.named(name);
        const auto ability = asset.as<Ability>();
        return {asset.file->path, "", ability ? &ability->waive : nullptr};
    }

    void warn(std::string_view code, const std::string& asset, const std::string& place, std::string message,
              const Fix& fix = {}) {
        f_.add(code, std::array{siteOf(asset)}, place, std::move(message), fix);
    }

    const std::string& nameOfAbility(int ability) const { return rules_.abilities[ability].name; }

    /// Why it can never be taken, or nothing.
    std::string flawOf(const AbilityLink& link) const {
        if (const CancelWindow* cancel = link.cancel();
            cancel && cancel->on.index >= 0 && !graph_.starts[cancel->on.index].isAskedFor())
            return fmt::format(
                "it waits for a request for {}, and nothing asks for that. Make it wait for an ability that has a "
                "binding, and lead into {}.",
                cancel->on.name, nameOfAbility(link.to));
        if (link.to < 0 || link.from < 0 ||
            (link.kind != AbilityLink::Kind::cancel && link.kind != AbilityLink::Kind::next))
            return {};
        for (const NameRef& tag : book_.abilities[link.to].requiredTags)
            if (book_.tags[tag.index].gameTags == 0 && granters_[tag.index] == std::set{link.from})
                return fmt::format(
                    "{} requires {}, which only {} grants, and that has ended by then. Stop requiring that tag.",
                    nameOfAbility(link.to), tag.name, nameOfAbility(link.from));
        return {};
    }

    void checkReach() {
        std::vector<bool> isReached(book_.abilities.size());
        std::vector<std::vector<int>> followers(book_.abilities.size());
        std::vector<const AbilityLink*> aWayIn(book_.abilities.size());
        std::vector<int> pending;
        for (const AbilityLink& link : graph_.links) {
            if (link.to >= 0 && link.to != link.from)
                aWayIn[link.to] = &link;
            if (const std::string flaw = flawOf(link); !flaw.empty())
                warn("chain-unreachable", link.asset, link.pointer, "this never leads anywhere: " + flaw);
            else if (link.to >= 0)
                (link.from >= 0 ? followers[link.from] : pending).push_back(link.to);
        }
        for (int ability = 0; ability < std::ssize(book_.abilities); ++ability)
            if (const auto& starts = graph_.starts[ability];
                starts.isAskedFor() || (starts.isListed && !book_.abilities[ability].on.name.empty()))
                pending.push_back(ability);
        while (!pending.empty()) {
            const int ability = pending.back();
            pending.pop_back();
            if (!isReached[ability])
                pending.insert(pending.end(), followers[ability].begin(), followers[ability].end());
            isReached[ability] = true;
        }
        for (int ability = 0; ability < std::ssize(book_.abilities); ++ability) {
            const AbilityLink* way = aWayIn[ability];
            if (!isReached[ability] && !way)
                warnOfUnstarted(ability);
            else if (!isReached[ability] && flawOf(*way).empty())
                warn("chain-unreachable", nameOfAbility(ability), "",
                     fmt::format("{} follows {}, which never starts. Bind an action to the first of the chain.",
                                 nameOfAbility(ability), nameOfAbility(way->from)));
        }
    }

    void warnOfUnstarted(int ability) {
        const std::string& name = nameOfAbility(ability);
        const std::string& on = book_.abilities[ability].on.name;
        if (on.empty())
            return warn(
                "ability-unstarted", name, "",
                fmt::format(
                    "nothing starts {}. Bind an action to it with startAbility, or lead to it from another ability.",
                    name));
        Fix fix;
        if (const AssetRef& character = f_.project.definitions().settings->character; character.index >= 0) {
            const auto end = static_cast<int>(f_.project.definitions().character->abilities.size());
            fix.label = "Add it to " + character.name;
            fix.set(siteOf(character.name), pointer::child("/abilities", end), name);
        }
        warn("ability-unstarted", name, "/on",
             fmt::format("{} starts on {} only for those who list it, and no one does. Add it to the abilities of a "
                         "character or a dummy.",
                         name, on),
             fix);
    }

    void checkTags(const std::string& name) {
        for (const std::string_view what : {"tag", "trigger"}) {
            for (const NameUse& use : namesUsedIn(*f_.project.named(name), what)) {
                const int tag = book_.tags.find(use.name);
                const bool isEvent =
                    what == "trigger" && indexOfName(choicesOf(Occurrence{}), use.name, &Choice::name) >= 0;
                if (isEvent || tag < 0 || book_.tags[tag].gameTags != 0 || !granters_[tag].empty())
                    continue;
                const std::string suggestion = didYouMean(use.name, grantedTags(what == "trigger"));
                warn("tag-ungranted", name, use.pointer,
                     fmt::format("nothing grants the tag {}, so it is never held.{}", inQuotes(use.name),
                                 suggestion.empty() ? " Add it to an ability's tags, or take it out." : suggestion));
            }
        }
    }

    std::vector<std::string_view> grantedTags(bool withEvents) const {
        std::vector<std::string_view> names;
        for (int tag = 0; tag < std::ssize(granters_); ++tag)
            if (book_.tags[tag].gameTags != 0 || !granters_[tag].empty())
                names.push_back(book_.tags[tag].name);
        for (const Choice& event : choicesOf(Occurrence{}))
            if (withEvents)
                names.push_back(event.name);
        return names;
    }

    void checkCost(const Amounts& cost, const std::string& asset, const std::string& place, std::string_view outcome) {
        for (const auto& [name, amount] : cost) {
            const int attribute = indexOfName(book_.attributes, name, &Attribute::name);
            const double most =
                attribute >= 0 ? book_.attributes[attribute].max : f_.project.definitions().character->maxHealth;
            if (amount > most)
                warn("cost-above-max", asset, pointer::child(place, name),
                     fmt::format("it costs {} {}, and the maximum is {}, so {}. Lower the cost, or raise the maximum.",
                                 writeNumber(amount), name, writeNumber(most), outcome));
        }
    }

    void checkCosts(int ability) {
        checkCost(book_.abilities[ability].cost, nameOfAbility(ability), "/cost", "it never starts");
    }

    void checkSpans(const std::vector<Window>& windows, double length, const std::string& asset,
                    const std::string& list, const std::string& owner) {
        constexpr double slack = 0.005; // A clip's length is seldom round.
        for (int index = 0; index < std::ssize(windows); ++index) {
            const WindowSpan& span = spanOf(windows[index]);
            const std::string place = pointer::child(list, index);
            const std::string end =
                length > 0 ? fmt::format("{} ends at {:.3g} s", owner, length) : owner + " lasts one tick";
            constexpr double rate = 60; // The usual tick rate.
            const double firstTick = std::ceil((span.from - microsecond) * rate) / rate;
            if (span.from > 0 && firstTick >= length - microsecond)
                warn("window-past-end", asset, place + "/from",
                     fmt::format("this window opens at {} s, and {}, so it never opens. Move it earlier, or make the "
                                 "move longer.",
                                 writeNumber(span.from), end));
            else if (span.to && *span.to > length + slack)
                warn("window-past-end", asset, place + "/to",
                     fmt::format("this window is open until {} s, and {}, which cuts it short. Close it earlier, or "
                                 "make the move longer.",
                                 writeNumber(*span.to), end),
                     Fix{"Close it at the end"}.set(siteOf(asset), place + "/to", {}));
            if (const int other = coveringCancel(windows, index); other >= 0)
                warn("chain-unreachable", asset, place,
                     fmt::format("this never leads anywhere: window {} takes the same request for all of its time. "
                                 "Make it wait for another ability, or move one of them.",
                                 other + 1));
            if (const auto* guard = std::get_if<GuardWindow>(&windows[index]))
                checkCost(guard->cost, asset, place + "/cost", "it never guards");
        }
    }

    void checkOwnWindows(int index) {
        const Ability& ability = book_.abilities[index];
        double longest = 0;
        for (const Rendition& rendition : renditionsOf(ability, rules_))
            longest = std::max(
                longest, lengthOf(ability, rendition.playing.montage, rendition.playing.section, rules_.montages));
        checkSpans(ability.windows, longest, nameOfAbility(index), "/windows", nameOfAbility(index));
    }

    /// One that only waits, such as a passive that runs from the spawn, need not end. One that locks must.
    void checkEnd(int index) {
        const Ability& ability = book_.abilities[index];
        const auto endsIt = [](const Window& window) {
            const auto* drive = std::get_if<DriveWindow>(&window);
            return std::holds_alternative<CancelWindow>(window) || std::holds_alternative<WallRunWindow>(window) ||
                   (drive && drive->toward == DriveGoal::aimPoint);
        };
        if (!ability.untilStopped || ability.duration || graph_.starts[index].isStopped || !ability.drain.empty() ||
            !ability.endsWith.empty() || !ability.endsWithout.empty() || !ability.completesWith.empty() ||
            std::ranges::any_of(ability.windows, endsIt) || std::ranges::none_of(ability.windows, locksForEver))
            return;
        warn("ability-endless", nameOfAbility(index), "/untilStopped",
             fmt::format("{} locks the player until it is stopped, and nothing stops it. Bind stopAbility to it, or "
                         "give it a duration.",
                         nameOfAbility(index)));
    }

    /// An earlier cancel window that always takes this one's request, or -1. One whose follower can be refused does
    /// not.
    int coveringCancel(const std::vector<Window>& windows, int index) const {
        const auto* own = std::get_if<CancelWindow>(&windows[index]);
        for (int place = 0; own && own->leadsTo() >= 0 && place < std::ssize(windows); ++place) {
            const auto* other = std::get_if<CancelWindow>(&windows[place]);
            if (!other || other->on.name != own->on.name || other->leadsTo() < 0 ||
                std::pair(other->from, place) >= std::pair(own->from, index) ||
                other->to.value_or(forEver) < own->to.value_or(forEver))
                continue;
            if (other->leadsTo() == own->leadsTo() || asksNoMoreThan(other->leadsTo(), own->leadsTo()))
                return place;
        }
        return -1;
    }

    bool asksNoMoreThan(int first, int second) const {
        const Ability& one = book_.abilities[first];
        const Ability& other = book_.abilities[second];
        const auto areAllIn = [](const std::vector<NameRef>& tags, const std::vector<NameRef>& others) {
            return std::ranges::all_of(
                tags, [&](const NameRef& tag) { return std::ranges::count(others, tag.index, &NameRef::index) > 0; });
        };
        return one.cost.empty() && one.cooldown == 0 && one.table.index < 0 &&
               areAllIn(one.requiredTags, other.requiredTags) && areAllIn(one.blockedBy, other.blockedBy);
    }

    void checkRequirements(int index) {
        const Ability& ability = book_.abilities[index];
        const NameRef* mode = nullptr;
        for (const NameRef& required : ability.requiredTags) {
            std::string flaw;
            for (const NameRef& blocking : ability.blockedBy)
                if (required.index >= 0 && book_.tags.matches(required.index, blocking.index))
                    flaw = fmt::format("it requires {}, and is blocked by {}", required.name, blocking.name);
            if (const std::uint32_t bits = required.index >= 0 ? book_.tags[required.index].gameTags : 0;
                std::has_single_bit(bits) && std::countr_zero(bits) <= static_cast<int>(GameTag::noMode) &&
                std::countr_zero(bits) != static_cast<int>(GameTag::navWalking)) {
                if (mode && mode->index != required.index)
                    flaw = fmt::format("it requires both {} and {}, and there is one mode at a time", mode->name,
                                       required.name);
                mode = &required;
            }
            if (!flaw.empty())
                return warn("ability-unstarted", nameOfAbility(index), "/requires",
                            fmt::format("{} can never start: {}. Take one of them out.", nameOfAbility(index), flaw));
        }
    }

    /// Abilities that follow each other round, each with a lock and nothing that could break the ring.
    void checkRing(int first) {
        int at = first;
        for (size_t step = 0; step < book_.abilities.size(); ++step) {
            const Ability& ability = book_.abilities[at];
            if (ability.next.index < first || !ability.cost.empty() || ability.cooldown > 0 ||
                std::ranges::none_of(ability.windows, locksForEver) ||
                std::ranges::any_of(ability.windows, isCancelWindow))
                return;
            if ((at = ability.next.index) == first)
                return warn("ability-endless", nameOfAbility(first), "/next",
                            fmt::format("{} leads back to itself and locks the player all the way round. Take a next "
                                        "out, or add a cancel window.",
                                        nameOfAbility(first)));
        }
    }

    /// A binding's section has no ability to stop it.
    void checkLoops() {
        for (const Binding& binding : f_.project.definitions().settings->bindings) {
            const Playing playing = rules_.find(binding.montage, binding.section);
            const Section* section = binding.command == Command::playMontage ? playing.in(rules_.montages) : nullptr;
            if (!section || !section->settings().loop)
                continue;
            const std::vector<Window>& windows = book_.sections[playing.montage][playing.section];
            if (std::ranges::any_of(windows, locksForEver) && std::ranges::none_of(windows, isCancelWindow))
                warn("ability-endless", rules_.montages[playing.montage].name,
                     fmt::format("/sections/{}/loop", playing.section),
                     fmt::format("{} loops and locks the player, and nothing ends it when a binding plays it. Give it "
                                 "a cancel window, or play it from an ability.",
                                 section->name()));
        }
    }

    Findings& f_;
    const Rules& rules_;
    const AbilityBook& book_;
    AbilityLinks graph_;
    std::vector<std::set<int>> granters_; ///< For each tag, the abilities that grant it or one below it.
};

} // namespace

void checkAbilities(Findings& findings) {
    if (findings.project.definitions().rules->book)
        AbilityChecker(findings).run();
}

} // namespace stirrup
