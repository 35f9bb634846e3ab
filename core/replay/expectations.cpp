#include "core/replay/expectations.h"

#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/replay/playback.h"
#include "core/replay/trace.h"

#include <fmt/core.h>

#include <numeric>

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

} // namespace

Diagnostics runExpectations(const Project& project, const Asset& take, const std::atomic<bool>* stop) {
    FoundTake found = prepareTake(project, take);
    if (!found.take) {
        std::erase_if(found.diagnostics, [](const Diagnostic& d) { return d.severity != Severity::error; });
        return found.diagnostics;
    }
    const std::vector<Expectation>& expect = found.take->expect;
    std::vector<int> order(expect.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int i) { return expect[i].tick; });

    Playback playback(found.take, project);
    Diagnostics misses;
    for (const int index : order) {
        const Expectation& expectation = expect[index];
        while (playback.world.nextTick() <= expectation.tick) {
            if (stop && *stop)
                return misses;
            playback.tick();
        }
        const Json trace = traceOf(playback, IdleActions::included);
        const Json& written = take.canonical.tree["expect"].items()[index];
        std::string hint;
        const Json* actual = follow(trace, expectation.path, project.catalog(), hint);
        if (const auto wanted = unmetPart(expectation, written, actual ? *actual : Json(), project.catalog()))
            misses.push_back(
                {Severity::error, "expectation-missed", take.file->path, pointer::child("/expect", index), written.line,
                 fmt::format("at tick {}, {} is {}, but should be {}.{}", expectation.tick, expectation.path,
                             actual ? textOf(*actual) : "not in the trace", *wanted, hint)});
    }
    return misses;
}

} // namespace stirrup
