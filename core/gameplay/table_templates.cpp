#include "core/gameplay/table_templates.h"

#include "core/assets/names.h"
#include "core/gameplay/live_table.h"
#include "core/tables/cell.h"

namespace stirrup {
namespace {

using Rule = std::vector<std::pair<Condition, Json>>;

std::vector<Rule> sensingRules(const Thresholds& limits) {
    using enum Condition;
    const auto from = [](double start) { return Json(Json::Object{{"from", start}}); };
    const auto below = [](double end) { return Json(Json::Object{{"below", end}}); };
    const Json calm = Json::Array{"normal", "mounted"};
    return {
        {{ground, "flat"}, {slopeAngle, from(limits.flatBelow)}},
        {{ground, "slope"}, {slopeAngle, below(limits.flatBelow)}},
        {{ground, "slope"}, {slopeAngle, from(limits.slopeBelow)}},
        {{ground, "uneven"}, {slopeAngle, below(limits.stairsBelow)}},
        {{hasObstacle, true}, {context, calm}},
        {{hasObstacle, false}, {context, "nearObject"}},
        {{obstacleAhead, true}, {context, calm}},
        {{obstacleBeside, true}, {context, calm}},
        {{obstacleAhead, false}, {obstacleBeside, false}, {context, "nearObject"}},
        {{hasObstacle, false}, {obstacleAhead, true}},
        {{hasObstacle, false}, {obstacleBeside, true}},
        {{hasObstacle, true}, {obstacleAhead, false}, {obstacleBeside, false}},
        {{movement, "standing"}, {speed, from(limits.standingBelow)}},
        {{movement, "walking"}, {speed, below(limits.standingBelow)}},
        {{movement, "walking"}, {speed, from(limits.walkingBelow)}},
        {{movement, "running"}, {speed, below(limits.walkingBelow)}},
        {{movement, "galloping"}, {speed, below(limits.runningBelow)}},
    };
}

/// Null unless the table has an input for each of the rule's conditions, with those values.
Json patternFor(const Rule& rule, std::span<const TableInput> inputs) {
    Json pattern;
    for (const auto& [condition, cell] : rule) {
        const auto input = std::ranges::find_if(inputs, [wanted = condition](const TableInput& one) {
            const Feed feed = feedOf(one);
            return feed.from == Feed::From::condition && feed.condition == wanted;
        });
        if (input == inputs.end())
            return {};
        try {
            pattern.set(input->name, writeCell(readCell(cell, *input), *input));
        } catch (const BadCell&) {
            return {};
        }
    }
    return pattern;
}

} // namespace

Json inputFor(Condition condition) {
    const InputKind kind = kindOf(condition);
    Json input = Json::Object{{"name", choicesOf(condition)[static_cast<size_t>(condition)].name},
                              {"kind", choicesOf(kind)[static_cast<size_t>(kind)].name}};
    if (const auto names = namesOf(condition); !names.empty())
        input.set("values", Json::Array(names.begin(), names.end()));
    else if (kind == InputKind::enumeration)
        input.set("values", Json::Array{"none"});
    if (static_cast<size_t>(condition) >= conditionsByName().size())
        input.set("source", input["name"]);
    if (kind == InputKind::number && condition != Condition::verticalSpeed)
        input.set("min", 0);
    if (condition == Condition::random)
        input.set("max", 1);
    if (condition == Condition::slopeAngle)
        input.set("max", 90);
    return input;
}

Json::Array dismountInputs() {
    using enum Condition;
    return {inputFor(direction),     inputFor(movement),       inputFor(ground), inputFor(slopeAngle),
            inputFor(obstacleAhead), inputFor(obstacleBeside), inputFor(context)};
}

Json::Array landingInputs() {
    Json movement = inputFor(Condition::movement);
    movement.set("values", Json::Array{"standing", "walking", "running"});
    return {inputFor(Condition::fallSpeed), inputFor(Condition::ground), movement};
}

Json::Array impossibleBySensing(std::span<const TableInput> inputs, const Thresholds& thresholds) {
    Json::Array patterns;
    for (const Rule& rule : sensingRules(thresholds))
        if (Json pattern = patternFor(rule, inputs); !pattern.isNull())
            patterns.push_back(std::move(pattern));
    return patterns;
}

} // namespace stirrup
