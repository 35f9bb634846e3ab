#include "core/replay/expectations.h"

#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/replay/playback.h"
#include "core/replay/trace.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace stirrup {
namespace {

/// Follows a path whose names may be in any letter case, or may be an asset's former ones.
/// If it leads nowhere, `hint` may suggest a name.
const Json* follow(const Json& trace, const std::string& path, const Catalog& catalog, std::string& hint) {
    const Json* at = &trace;
    for (const std::string& token : pointer::split(trim(path))) {
        const Json* next = at->isArray() ? pointer::find(*at, "/" + token) : findMember(*at, token);
        if (const Catalog::Entry* renamed = next ? nullptr : catalog.find(token))
            next = at->find(renamed->name);
        if (!next) {
            std::vector<std::string_view> names;
            for (const Json::Member& member : at->members())
                names.emplace_back(member.name);
            hint = didYouMean(token, names);
            return nullptr;
        }
        at = next;
    }
    return at;
}

bool matches(const Json& actual, const Json& expected, const Catalog& catalog) {
    const auto matchesItem = [&](const Json& a, const Json& b) { return matches(a, b, catalog); };
    if (actual.isNumber())
        return std::abs(actual.number() -
                        (expected.isNumber() ? expected.number() : parseNumber(expected.text()).value_or(NAN))) <=
               valueTolerance;
    if (actual.isText() && expected.isText()) {
        const Catalog::Entry* renamed = catalog.find(expected.text());
        return sameName(actual.text(), expected.text()) || (renamed && renamed->name == actual.text());
    }
    if (actual.isArray() && expected.isArray())
        return std::ranges::equal(actual.items(), expected.items(), matchesItem);
    if (actual.isObject() && expected.isObject())
        return actual.members().size() == expected.members().size() &&
               std::ranges::all_of(actual.members(), [&](const Json::Member& member) {
                   const Json* other = findMember(expected, member.name);
                   return other && matchesItem(member.value, *other);
               });
    return actual == expected;
}

bool isNear(const Json& actual, const Vec3& expected, double within) {
    const std::span<const Json> numbers = actual.isArray() ? std::span(actual.items()) : std::span(&actual, 1);
    if (numbers.empty() || numbers.size() > 3 || !std::ranges::all_of(numbers, &Json::isNumber))
        return false;
    Vec3 value{};
    for (int i = 0; i < std::ssize(numbers); ++i)
        value[i] = numbers[i].number();
    return distance(value, expected) <= within;
}

/// Without the noise in the last digits.
std::string textOf(const Json& value) {
    if (value.isNumber())
        return fmt::format("{:.12g}", value.number());
    Json rounded = value;
    if (value.isArray())
        for (Json& item : rounded.editItems())
            item = item.isNumber() ? Json(std::round(item.number() * 1000) / 1000) : item;
    return writeJsonLine(rounded);
}

/// What was expected, if `actual` is not that.
std::optional<std::string> unmetPart(const Expectation& expectation, const Json& written, const Json& actual,
                                     const Catalog& catalog) {
    if (!expectation.equals.isNull() && !matches(actual, expectation.equals, catalog))
        return writeJsonLine(expectation.equals);
    if (expectation.near && !isNear(actual, expectation.near->value, expectation.within))
        return fmt::format("within {} of {}", writeNumber(expectation.within), writeJsonLine(written["near"]));
    if (expectation.atLeast && !(actual.isNumber() && actual.number() >= *expectation.atLeast))
        return "at least " + writeNumber(*expectation.atLeast);
    if (expectation.atMost && !(actual.isNumber() && actual.number() <= *expectation.atMost))
        return "at most " + writeNumber(*expectation.atMost);
    return std::nullopt;
}

/// A tick's trace as expectations see it. All of the idle actions cost far more than the rest in a large project, so
/// they are traced only for a path that may hold them all, or that misses.
class TickTrace {
public:
    explicit TickTrace(const Moment& moment) : moment_(moment), trace_(traceWithoutHash(moment)) {}

    /// With the action that the path names, if it does, and perhaps no other idle one.
    const Json& enoughFor(const std::string& path, const Catalog& catalog) {
        const std::vector<std::string> steps = pointer::split(path);
        if (steps.size() == 1 && sameName(steps.front(), "hash"))
            return whole();
        const auto actions = std::ranges::find(steps, "actions");
        if (isWhole_ || actions == steps.begin() || steps.end() - actions < 2)
            return trace_;
        std::string place;
        for (auto step = steps.begin(); step <= actions; ++step)
            place = pointer::child(place, *step);
        const Catalog::Entry* named = catalog.find(actions[1]);
        const int action = named ? findByName(moment_.definitions.input->actions, named->name) : -1;
        if (const auto player = pointer::asIndex(actions[-1]); player && action >= 0 && pointer::find(trace_, place))
            pointer::make(trace_, place)
                .set(named->name, traceAction(moment_.seenBy(*player).players[*player].input.actions[action]));
        return trace_;
    }

    const Json& whole() {
        if (!std::exchange(isWhole_, true))
            trace_ = traceOf(moment_, IdleActions::included);
        return trace_;
    }

private:
    const Moment& moment_;
    Json trace_;
    bool isWhole_ = false;
};

std::optional<std::string> missOf(const Expectation& expectation, const Json& written, TickTrace& trace,
                                  const Catalog& catalog) {
    std::string hint;
    const Json* actual = follow(trace.enoughFor(expectation.path, catalog), expectation.path, catalog, hint);
    const bool isPlain = actual && !actual->isObject() && std::ranges::none_of(actual->items(), &Json::isObject);
    if (isPlain && !unmetPart(expectation, written, *actual, catalog))
        return std::nullopt;
    hint.clear();
    actual = follow(trace.whole(), expectation.path, catalog, hint);
    const auto wanted = unmetPart(expectation, written, actual ? *actual : Json(), catalog);
    if (!wanted)
        return std::nullopt;
    return fmt::format("at tick {}, {} is {}, but should be {}.{}", expectation.tick, expectation.path,
                       actual ? textOf(*actual) : "not in the trace", *wanted, hint);
}

void addMisses(const Project& project, const Asset& asset, Diagnostics& misses, const std::atomic<bool>* stop) {
    const std::vector<Expectation>& expect = asset.as<Take>()->expect;
    std::vector<int> order(expect.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int i) { return expect[i].tick; });

    Playback playback(asset.as<Take>(), project);
    std::optional<TickTrace> trace;
    for (const int index : order) {
        while (playback.world.nextTick() <= expect[index].tick) {
            if (stop && *stop)
                return;
            playback.tick();
            trace.reset();
        }
        const Json& written = asset.canonical.tree["expect"].items()[index];
        if (auto miss = missOf(expect[index], written, trace ? *trace : trace.emplace(playback), project.catalog()))
            misses.push_back({Severity::error, "expectation-missed", asset.file->path, pointer::child("/expect", index),
                              written.line, std::move(*miss)});
    }
}

} // namespace

bool areMet(std::span<const Expectation* const> expectations, const Moment& moment, const Catalog& catalog) {
    TickTrace trace(moment);
    return std::ranges::none_of(expectations,
                                [&](const Expectation* one) { return missOf(*one, {}, trace, catalog).has_value(); });
}

Diagnostics runExpectations(const BrokenAssets& broken, const Asset& take, const std::atomic<bool>* stop) {
    FoundTake found = prepareTake(broken, take, stop);
    // What is misspelt may be the input, or the very check, that the test was for.
    constexpr std::array slips{"unknown-field", "unknown-key", "unknown-input", "too-many-problems"};
    for (Diagnostic& problem : found.diagnostics)
        if (std::ranges::count(slips, problem.code) > 0)
            problem.severity = Severity::error;
    if (found.take && !found.take->expect.empty())
        addMisses(broken.project(), take, found.diagnostics, stop);
    return found.diagnostics;
}

Diagnostics runExpectations(const Project& project, const Asset& take, const std::atomic<bool>* stop) {
    Diagnostics found = runExpectations(BrokenAssets(project), take, stop);
    std::erase_if(found, [](const Diagnostic& problem) { return problem.severity != Severity::error; });
    return found;
}

} // namespace stirrup
