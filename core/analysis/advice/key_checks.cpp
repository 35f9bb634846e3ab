// Mistakes between the mappings of one key.
#include "core/analysis/advice/context_order.h"
#include "core/analysis/advice/findings.h"
#include "core/assets/json_writer.h"
#include "core/input/mapping_list.h"

#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

namespace {

/// With more mappings than this on one key, each is compared with the nearest ones only.
constexpr int mostRivals = 64;

class KeyChecker {
public:
    explicit KeyChecker(Findings& findings)
        : f_(findings), order_(findings.project.definitions()), hider_(findings.input.mappingSlots.size(), -1) {
        for (int index = 0; index < std::ssize(f_.input.mappingSlots); ++index) {
            if (const MappingSlot& slot = f_.slot(index); slot.action >= 0 && slot.context >= 0) {
                if (slot.key != Key::None)
                    onKey_[slot.key].push_back(index);
                chordActions_.insert(slot.chords.begin(), slot.chords.end());
                for (const Trigger& trigger : slot.stacks.triggers)
                    if (const auto* chord = std::get_if<ChordAction>(&trigger))
                        chordActions_.insert(chord->action.index);
            }
        }
        // An action that only qualifies other keys does nothing by itself, so it can share its key.
        for (const Binding& binding : f_.bindings)
            chordActions_.erase(binding.action.index);
    }

    void run() {
        for (const auto& [key, mappings] : onKey_)
            findHidden(mappings);
        for (const auto& [key, mappings] : onKey_)
            for (int later = 1; later < std::ssize(mappings); ++later)
                for (int earlier = later - 1;
                     earlier >= std::max(0, later - mostRivals) && !checkPair(mappings[earlier], mappings[later]);
                     --earlier) {
                }
        for (const std::vector<int>& mappings : f_.mappingsOf)
            for (const int mapping : mappings)
                for (const int named : f_.slot(mapping).chords)
                    checkChord(mapping, named);
    }

private:
    const std::string& contextNameOf(int mapping) const { return f_.input.contexts[f_.slot(mapping).context].name; }

    bool hides(int higher, int lower) const {
        return consumesItsKey(f_.slot(higher), f_.input) &&
               order_.isAbove(f_.slot(higher).context, f_.slot(lower).context);
    }

    /// A context that comes later, as a menu's does, is there to take keys over for a while.
    bool startsActive(int context) const {
        return std::ranges::any_of(f_.project.definitions().settings->contexts,
                                   [&](const StartingContext& starting) { return starting.context.index == context; });
    }

    /// Only the game's own code acts on it, and may tell two uses of a key apart.
    bool isLeftToTheGame(int mapping) const {
        const int action = f_.slot(mapping).action;
        return f_.isImported(action) && std::ranges::none_of(f_.bindings, [&](const Binding& binding) {
                   return binding.action.index == action;
               });
    }

    void findHidden(std::vector<int> mappings) {
        std::erase_if(mappings, [&](int mapping) { return !order_.isKnown(f_.slot(mapping).context); });
        for (const int lower : mappings) {
            // A context that gives the same action the same key only replaces its stacks.
            const auto keepsAction = [&](int higher) {
                return std::ranges::any_of(f_.mappingsOf[f_.slot(lower).action], [&](int twin) {
                    return f_.slot(twin).key == f_.slot(lower).key && f_.slot(twin).context == f_.slot(higher).context;
                });
            };
            const auto higher =
                std::ranges::find_if(mappings, [&](int other) { return hides(other, lower) && !keepsAction(other); });
            if (higher == mappings.end())
                continue;
            hider_[lower] = *higher;
            f_.add("hidden-mapping", {lower, *higher}, "/key",
                   fmt::format("{} cannot reach {} while {} ({}) is active, since that consumes it for {}. Give one of "
                               "them another key, or turn consumeInput off on {}.",
                               nameOf(f_.slot(lower).key), f_.actionNameOf(lower), contextNameOf(*higher),
                               order_.describe(f_.slot(*higher).context), f_.actionNameOf(*higher),
                               f_.actionNameOf(*higher)),
                   {}, warningUnless(!startsActive(f_.slot(*higher).context)));
        }
    }

    /// Returns whether it found something.
    bool checkPair(int a, int b) {
        const auto& [first, second] = std::tie(f_.slot(a), f_.slot(b));
        if (!order_.areTogether(first.context, second.context) || hides(a, b) || hides(b, a) ||
            chordActions_.contains(first.action) || chordActions_.contains(second.action))
            return false;
        const size_t known = f_.found.size();
        if (first.chords.size() != second.chords.size())
            first.chords.size() > second.chords.size() ? checkBlocking(a, b) : checkBlocking(b, a);
        else if (std::ranges::is_permutation(first.chords, second.chords))
            checkTimings(a, b);
        return f_.found.size() > known;
    }

    void checkTimings(int a, int b) {
        using enum PressTiming::Kind;
        const std::array timings{timingOf(f_.input, a), timingOf(f_.input, b)};
        const auto* tapping = std::ranges::find(timings, tap, &PressTiming::kind);
        const auto* holding = std::ranges::find(timings, hold, &PressTiming::kind);
        const std::string_view key = nameOf(f_.slot(a).key);
        if (tapping != timings.end() && holding != timings.end()) {
            const auto [low, high] = std::minmax(tapping->threshold, holding->threshold);
            const bool overlaps = tapping->threshold > holding->threshold;
            const int tapped = tapping == timings.begin() ? a : b;
            const Site site = tapping->isOnMapping ? f_.mapping(tapped) : f_.action(f_.slot(tapped).action);
            if (exceeds(high, low))
                f_.add(overlaps ? "tap-hold-overlap" : "tap-hold-gap", {b, a}, "/triggers",
                       fmt::format("a press of {} between {} s and {} s fires {} the tap of {} {} the hold of {}. Give "
                                   "both the same threshold.",
                                   key, writeNumber(low), writeNumber(high), overlaps ? "both" : "neither",
                                   f_.actionNameOf(tapped), overlaps ? "and" : "nor",
                                   f_.actionNameOf(tapping == timings.begin() ? b : a)),
                       Fix{fmt::format("End the tap at {} s", writeNumber(holding->threshold))}.set(
                           site, tapping->field, holding->threshold));
        } else if (f_.slot(a).action != f_.slot(b).action && timings[0].kind != other && timings[1].kind != other) {
            f_.add(
                "shared-key", {b, a}, "/key",
                fmt::format("one press of {} fires both {} and {}{}. Give one of them another key, or make them a "
                            "tap and a hold.",
                            key, f_.actionNameOf(a), f_.actionNameOf(b),
                            f_.slot(a).context != f_.slot(b).context ? " (the first in " + contextNameOf(a) + ")" : ""),
                {}, warningUnless(isLeftToTheGame(a) || isLeftToTheGame(b)));
        }
    }

    void checkBlocking(int chorded, int plain) {
        if (!timingOf(f_.input, chorded).isBrief || order_.isAbove(f_.slot(plain).context, f_.slot(chorded).context) ||
            f_.slot(chorded).action == f_.slot(plain).action)
            return;
        Fix fix{"Move the trigger to the action"};
        const int action = f_.slot(chorded).action;
        if (f_.mappingsOf[action].size() == 1 && f_.actionOf(chorded).triggers.empty()) {
            const auto index =
                ownTriggers(f_.mappingAt(chorded).triggers).front() - f_.mappingAt(chorded).triggers.data();
            const std::string place = fmt::format("/triggers/{}", index);
            fix.set(f_.action(action), "/triggers", Json::Array{f_.treeAt(f_.mapping(chorded), place)})
                .set(f_.mapping(chorded), place, {});
        }
        f_.add("chord-blocks-briefly", {chorded, plain}, "/triggers",
               fmt::format("this chord blocks {} on {} for one tick only, since a chord blocks only while its mapping "
                           "is Triggered. Put the other trigger on {} itself.",
                           f_.actionNameOf(plain), nameOf(f_.slot(plain).key), f_.actionNameOf(chorded)),
               fix);
    }

    void checkChord(int mapping, int named) {
        if (named < 0)
            return;
        const int context = f_.slot(mapping).context;
        std::vector<int> keys = f_.mappingsOf[named];
        std::erase_if(keys, [&](int one) {
            const int other = f_.slot(one).context;
            return f_.slot(one).key == Key::None ||
                   (order_.isKnown(context) && order_.isKnown(other) && !order_.areTogether(context, other));
        });
        const std::string start = fmt::format("{} for {} needs {}", nameOf(f_.slot(mapping).key),
                                              f_.actionNameOf(mapping), f_.input.actions[named].name);
        if (keys.empty())
            f_.add("chord-unmapped", {mapping}, "/triggers",
                   start + ", which has no key that can be active with it. Map a key to that action.");
        else if (std::ranges::all_of(keys, [&](int one) {
                     return hider_[one] >= 0 && order_.areTogether(f_.slot(hider_[one]).context, context);
                 }))
            f_.add("chord-consumed", {mapping}, "/triggers",
                   fmt::format("{}, but {} consumes its key, {}. Map it in that context too, or give it another key.",
                               start, contextNameOf(hider_[keys[0]]), nameOf(f_.slot(keys[0]).key)));
    }

    Findings& f_;
    ContextOrder order_;
    std::map<Key, std::vector<int>> onKey_;
    std::set<int> chordActions_;
    std::vector<int> hider_; ///< For each mapping, one that consumes its key, or -1.
};

} // namespace

void checkKeys(Findings& findings) {
    KeyChecker(findings).run();
}

} // namespace stirrup
