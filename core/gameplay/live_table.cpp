#include "core/gameplay/live_table.h"

#include "core/assets/names.h"
#include "core/tables/cell.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace stirrup {
namespace {

constexpr std::array<std::string_view, 3> actionStates{"none", "ongoing", "triggered"};

double toggleValue(const TableInput& input, std::span<const Toggle> toggles) {
    try {
        if (const int toggle = indexOfName(toggles, input.name, &Toggle::name); toggle >= 0)
            return readValue(toggles[toggle].value, input);
    } catch (const BadCell&) { // It was set for another table's input, or before an edit.
    }
    return input.firstValue();
}

std::optional<double> givenValue(const TableInput& input, std::span<const GivenCondition> all) {
    const auto given = all.empty() ? all.end() : std::ranges::find(all, idOf(input.name), &GivenCondition::input);
    if (given == all.end())
        return std::nullopt;
    if (input.kind != InputKind::enumeration)
        return input.kind == InputKind::number ? given->number : static_cast<double>(given->number != 0);
    const auto choice = std::ranges::find(input.values, given->choice, idOf);
    return choice != input.values.end() ? static_cast<double>(choice - input.values.begin()) : -1;
}

ConditionValue actionValue(const TableInput& input, const TickCommands& commands, std::span<const int> actions) {
    const auto bit = static_cast<size_t>(std::ranges::find(actions, input.action.index) - actions.begin());
    const auto isSet = [&](std::uint64_t bits) { return bit < actions.size() && (bits >> bit & 1) != 0; };
    return isSet(commands.triggeredActions) ? ConditionValue{1, actionStates[2]}
                                            : ConditionValue{0, actionStates[isSet(commands.ongoingActions) ? 1 : 0]};
}

/// No one gallops on foot.
std::span<const std::string_view> namesIn(Condition condition, TableUse use) {
    const auto names = namesOf(condition);
    return use == TableUse::onFoot && condition == Condition::movement ? names.first(names.size() - 1) : names;
}

/// Each list should have every name of the other.
void compareNames(const TableInput& input, std::span<const std::string_view> given, bool isOpen, Checker& checker) {
    for (const std::string& value : input.values)
        if (indexOfName(given, value) < 0 && (!isOpen || !didYouMean(value, given).empty()))
            checker.warning("values", "never-sensed",
                            fmt::format("its source never gives {}{}.{}", inQuotes(value),
                                        isOpen ? ", unless a surface has that tag" : "", suggestOrList(value, given)));
    std::vector<std::string_view> missing;
    for (const std::string_view name : given)
        if (indexOfName(input.values, name) < 0)
            missing.push_back(name);
    if (!missing.empty())
        checker.info("values", "unlisted-value",
                     fmt::format("its source can also give {}. Only rows that leave it out match then.",
                                 fmt::join(missing, ", ")));
}

void checkSubject(const TableInput& input, bool isTag, Checker& checker) {
    const std::string_view what = isTag ? tagSource : attributeSource;
    if ((isTag ? input.tag : input.attribute).empty())
        checker.warning(what, "missing-field", fmt::format("its source is {}, but it names none. Choose one.", what));
    if (input.kind != (isTag ? InputKind::boolean : InputKind::number))
        checker.warning("kind", "wrong-source",
                        fmt::format("its source, {}, is of kind {}. Change its kind, or its source.", inQuotes(what),
                                    isTag ? "bool" : "number"));
}

void checkSource(const TableInput& input, TableUse use, Checker checker) {
    const bool isPlayed = use != TableUse::none;
    const Feed feed = feedOf(input);
    const std::string& name = input.source.empty() ? input.name : input.source;
    std::vector<std::string_view> known;
    for (const Choice& condition : choicesOf(Condition{}))
        known.push_back(condition.name);

    if (feed.from == Feed::From::action) {
        if (input.action.name.empty())
            checker.warning("action", "missing-field", "it is fed by an action, but names none. Choose one.");
        if (input.kind == InputKind::enumeration)
            compareNames(input, actionStates, false, checker);
    } else if (feed.from == Feed::From::tag || feed.from == Feed::From::attribute) {
        checkSubject(input, feed.from == Feed::From::tag, checker);
    } else if (feed.from == Feed::From::condition && (isPlayed || !input.source.empty())) {
        if (const InputKind kind = kindOf(feed.condition); kind != input.kind)
            checker.warning("kind", "wrong-source",
                            fmt::format("its source, {}, is of kind {}. Change its kind, or its source.",
                                        inQuotes(name), choicesOf(kind)[static_cast<size_t>(kind)].name));
        else if (kind == InputKind::enumeration &&
                 (!canBeAnyName(feed.condition) || feed.condition == Condition::ground))
            compareNames(input, namesIn(feed.condition, use), feed.condition == Condition::ground, checker);
    } else if (feed.from == Feed::From::toggle && input.source.empty()) {
        if (isPlayed && indexOfName(known, name) >= 0)
            checker.info(
                "source", "unfed-input",
                fmt::format("it has no source, so in play it is a toggle. To have it sensed, choose {} as its source.",
                            name));
        else if (isPlayed)
            checker.info("source", "unfed-input",
                         fmt::format("nothing named {} is sensed, so in play it is a toggle. Choose its source.{}",
                                     inQuotes(name), didYouMean(name, known)));
    } else if (feed.from == Feed::From::toggle && !sameName(name, toggleSource)) {
        known.insert(known.end(), {actionSource, toggleSource, tagSource, attributeSource});
        checker.warning("source", "unknown-source",
                        fmt::format("there is no source named {}, so in play it is a toggle.{}", inQuotes(name),
                                    suggestOrList(name, known)));
    }
}

} // namespace

Feed feedOf(const TableInput& input) {
    if (sameName(input.source, actionSource) || (input.source.empty() && !input.action.name.empty()))
        return {Feed::From::action};
    if (sameName(input.source, tagSource) || (input.source.empty() && !input.tag.empty()))
        return {Feed::From::tag};
    if (sameName(input.source, attributeSource) || (input.source.empty() && !input.attribute.empty()))
        return {Feed::From::attribute};
    const int condition = input.source.empty() ? indexOfName(conditionsByName(), input.name, &Choice::name)
                                               : indexOfName(choicesOf(Condition{}), input.source, &Choice::name);
    return condition >= 0 ? Feed{Feed::From::condition, static_cast<Condition>(condition)} : Feed{};
}

void checkSources(const ConditionTable& table, TableUse use, std::span<const std::string> surfaces,
                  const Checker& checker) {
    for (size_t i = 0; i < table.inputs.size(); ++i) {
        const TableInput& input = table.inputs[i];
        Checker inner = checker.inside(fmt::format("inputs/{}", i));
        checkSource(input, use, inner);
        const Feed feed = feedOf(input);
        if (use == TableUse::none || feed.from != Feed::From::condition || feed.condition != Condition::ground)
            continue;
        const auto tag = std::ranges::find_if(surfaces, [&](const std::string& one) {
            return !one.empty() && indexOfName(input.values, one) < 0 &&
                   indexOfName(namesOf(Condition::ground), one) < 0;
        });
        if (tag != surfaces.end())
            inner.warning(
                "values", "unlisted-surface",
                fmt::format(
                    "the level has a surface tagged {}, where only rows that leave {} out can match. Add that value.",
                    inQuotes(*tag), input.name));
    }
}

LiveTable::LiveTable(std::shared_ptr<const ConditionTable> source) : table(std::move(source)), index(*table) {
    for (const TableInput& input : table->inputs)
        feeds.push_back(feedOf(input));
    for (int row = -1; row < std::ssize(table->rows); ++row)
        if (const TableResult* result = table->resultOf(row); result && result->hasManner())
            mannered.push_back(result);
}

Decision decide(const LiveTable& table, int index, const Conditions& conditions, const TickCommands& commands,
                std::span<const int> actions, const Presets& presets, Sensor* sensor) {
    Decision decision{.table = index, .conditions = conditions};
    for (size_t i = 0; i < table.feeds.size(); ++i) {
        const TableInput& input = table.table->inputs[i];
        const Feed& feed = table.feeds[i];
        if (const std::optional<double> given = givenValue(input, presets.given)) {
            decision.values[i] = *given;
            continue;
        }
        if (feed.from == Feed::From::toggle) {
            decision.values[i] = toggleValue(input, presets.toggles);
            continue;
        }
        ConditionValue value;
        if (feed.from == Feed::From::action)
            value = actionValue(input, commands, actions);
        else if (feed.needsSensor() && sensor)
            value = sensor->sense(index, static_cast<int>(i));
        else if (feed.from == Feed::From::condition)
            value = valueOf(feed.condition, conditions);
        decision.values[i] = input.kind == InputKind::enumeration ? indexOfName(input.values, value.name)
                             : input.kind == InputKind::boolean   ? static_cast<double>(value.number != 0)
                                                                  : value.number;
    }
    decision.row = table.index.lookUp(decision.values);
    if (const TableResult* result = table.table->resultOf(decision.row))
        decision.isMirrored = table.table->isMirrored(*result, decision.values);
    return decision;
}

} // namespace stirrup
