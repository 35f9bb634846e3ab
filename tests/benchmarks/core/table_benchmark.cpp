#include "core/tables/coverage.h"
#include "core/tables/table_index.h"
#include "tests/support/random.h"
#include "tests/support/sample_game.h"
#include <benchmark/benchmark.h>
#include <unordered_map>

namespace stirrup::test {

namespace {

constexpr int slopeSteps = 10;
constexpr size_t queryCount = 4096;

/// The sample's inputs. Whatever the number of rows, their ranges end on the same ten angles.
ConditionTable tableOf(int rows) {
    ConditionTable table{.inputs = sampleGame().project.named("DT_Dismount")->as<ConditionTable>()->inputs};
    Random random(1);
    for (int i = 0; i < rows; ++i) {
        When& when = table.rows.emplace_back().when;
        for (const TableInput& input : table.inputs)
            when[input.name] = input.kind == InputKind::number
                                   ? Json(Json::Object{{"from", i % slopeSteps * 9}, {"below", i % slopeSteps * 9 + 9}})
                               : input.kind == InputKind::boolean
                                   ? Json(random.oneIn(2))
                                   : Json(input.values[random.below(static_cast<int>(input.values.size()))]);
    }
    return table;
}

using Query = std::array<double, 7>;

template <class LookUp>
void measure(benchmark::State& state, const ConditionTable& table, LookUp lookUp) {
    Random random(2);
    std::vector<Query> queries(queryCount);
    for (Query& query : queries)
        for (size_t i = 0; i < query.size(); ++i)
            query[i] = table.inputs[i].kind == InputKind::number
                           ? random.between(0, 90)
                           : random.below(std::max(2, static_cast<int>(table.inputs[i].values.size())));
    size_t next = 0;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(lookUp(queries[next++ % queryCount]));
}

void tableIndex(benchmark::State& state) {
    const ConditionTable table = tableOf(static_cast<int>(state.range()));
    const TableIndex index(table);
    measure(state, table, [&](const Query& query) { return index.lookUp(query); });
}
BENCHMARK(tableIndex)->Arg(10)->Arg(5000);

void tableScan(benchmark::State& state) {
    const ConditionTable table = tableOf(static_cast<int>(state.range()));
    const TableIndex index(table);
    measure(state, table, [&](const Query& query) {
        for (int row = 0; row < std::ssize(table.rows); ++row)
            if (std::ranges::equal(index.patternOf(row), query,
                                   [](const Cell& cell, double value) { return cell.accepts(value); }))
                return row;
        return -1;
    });
}
BENCHMARK(tableScan)->Arg(10)->Arg(5000);

/// At its best: the conditions are packed into one integer, and the angle's range is found by a division.
void tableMap(benchmark::State& state) {
    const ConditionTable table = tableOf(static_cast<int>(state.range()));
    const TableIndex index(table);
    const auto keyOf = [](const Query& query) {
        std::uint64_t key = 0;
        for (size_t i = 0; i < query.size(); ++i)
            key = key << 8 | static_cast<unsigned>(static_cast<int>(i == 3 ? query[i] / 9 : query[i]));
        return key;
    };
    std::unordered_map<std::uint64_t, int> map;
    for (int row = 0; row < std::ssize(table.rows); ++row) {
        Query query{};
        std::ranges::transform(index.patternOf(row), query.begin(),
                               [](const Cell& cell) { return cell.values.empty() ? cell.from : cell.values[0]; });
        map.emplace(keyOf(query), row);
    }
    measure(state, table, [&](const Query& query) {
        const auto found = map.find(keyOf(query));
        return found != map.end() ? found->second : -1;
    });
}
BENCHMARK(tableMap)->Arg(10)->Arg(5000);

/// All that an edit costs: reading the table, checking it exactly, and compiling it.
void sampleTableEdit(benchmark::State& state) {
    Game game = sampleGame();
    const AssetFilePtr file = game.project.named("DT_Dismount")->file;
    for ([[maybe_unused]] auto iteration : state) {
        game.project.put(file);
        game.project.compile();
    }
    state.counters["unchecked"] = static_cast<double>(game.project.longChecks().size());
}
BENCHMARK(sampleTableEdit)->Unit(benchmark::kMillisecond);

void largeTableCheck(benchmark::State& state) {
    const ConditionTable table = tableOf(5000);
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(measureCoverage(table));
}
BENCHMARK(largeTableCheck)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace stirrup::test
