#include "core/analysis/leeway/leeway.h"

#include "core/math/random_stream.h"
#include "core/replay/expectations.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace stirrup {

namespace {

/// If no try failed early. About two minutes of one core.
constexpr double mostTicksRetried = 30e6;
constexpr int leastReach = 10;

int lastExpectedTick(const Take& take) {
    return std::ranges::max(take.expect, {}, &Expectation::tick).tick;
}

/// How far each press can be moved, either way, within the limit.
int affordableReach(const Take& take, const std::vector<Press>& presses) {
    const int last = lastExpectedTick(take);
    double ticksPerStep = 1;
    for (const Press& press : presses)
        ticksPerStep += 2.0 * std::max(last - press.tick, 0);
    // A press that is moved earlier also starts its replay that much earlier.
    const auto count = static_cast<double>(std::max<size_t>(presses.size(), 1));
    return static_cast<int>((std::sqrt(ticksPerStep * ticksPerStep + 2 * count * mostTicksRetried) - ticksPerStep) /
                            count);
}

/// A draw from the standard normal distribution.
double drawNormal(RandomStream& random) {
    const double radius = std::sqrt(-2 * std::log(1 - random.between(0, 1)));
    return radius * math::cos(random.between(0, 360));
}

/// The events of one try. A key is never pressed before it has been let go.
std::vector<Script::Timed> drawTry(const Take& take, const std::vector<Press>& presses, const Retrials& retrials,
                                   const SuccessShare& conditions, double spread, int number) {
    RandomStream random(take.seed, "timing", number);
    std::vector<Script::Timed> moved;
    std::map<std::pair<int, std::string>, long long> releasedAt;
    for (const Press& press : presses) {
        const double offset = drawNormal(random) * spread + conditions.lag;
        const long long tick = retrials.tickOf(press.events.front());
        long long shift = 0;
        if (press.tick > 0 && offset != 0)
            shift =
                std::llround((static_cast<double>(press.tick) / take.tickRate + offset) * conditions.tickRate) - tick;
        long long& released = releasedAt.try_emplace({press.player, press.name()}, -1).first->second;
        shift = std::max(shift, offset != 0 ? released + 1 - tick : 0);
        for (const int event : press.events)
            released = moved.emplace_back(Script::Timed{retrials.tickOf(event) + shift, event}).tick;
    }
    return moved;
}

} // namespace

Diagnostics checkHasLeeway(const Project& project, const Asset& take, const std::atomic<bool>* stop) {
    const auto refusal = [&](std::string code, std::string message) {
        return Diagnostic{Severity::error, std::move(code), take.file->path, "/expect", 1, std::move(message)};
    };
    const auto played = take.hasErrors() ? nullptr : take.as<Take>();
    if (played && played->expect.empty())
        return {refusal("no-expectations", "the take has no expectations, so it would pass with any timing. Pin what "
                                           "must happen, on the studio's timeline or under \"expect\".")};
    if (played && affordableReach(*played, pressesOf(*played)) < leastReach)
        return {refusal("too-long", "the take has too many presses, too long before its last expectation, to try them "
                                    "all. Cut it down to the move in question.")};
    Diagnostics problems = runExpectations(project, take, stop);
    if (!problems.empty())
        problems.push_back(refusal("take-fails", "the take already fails, so it has no leeway. Make it pass first."));
    return problems;
}

std::vector<Leeway> findLeeway(const Project& project, const std::shared_ptr<const Take>& take, Progress& progress,
                               int reach) {
    const std::vector<Press> presses = pressesOf(*take);
    const Retrials retrials(take, project, take->tickRate, progress.stop());
    const int length = take->length();
    reach = std::min(reach, affordableReach(*take, presses));

    // Each press has two sides, and each side's shifts are tried in turns by every core.
    struct Side {
        std::atomic<int> next = 1;
        std::atomic<int> firstFailing = 0;
        int room = 0;
    };
    std::vector<Side> sides(2 * presses.size());
    double shifts = 0;
    for (size_t index = 0; index < sides.size(); ++index) {
        const int tick = presses[index / 2].tick;
        sides[index].room = index % 2 == 0 ? tick : length - 1 - tick;
        shifts += sides[index].firstFailing = std::min(sides[index].room, reach) + 1;
    }
    progress.expect(shifts);
    forEachOnEveryCore(sides.size() * coreCount(), [&](size_t turn) {
        const size_t index = turn % sides.size();
        Side& side = sides[index];
        for (int shift = side.next++; shift < side.firstFailing && !progress.isStopped(); shift = side.next++) {
            std::vector<Script::Timed> moved;
            for (const int event : presses[index / 2].events)
                moved.push_back({retrials.tickOf(event) + (index % 2 == 0 ? -shift : shift), event});
            const bool passes = retrials.passesWith(std::move(moved));
            int known = side.firstFailing;
            while (!passes && shift < known && !side.firstFailing.compare_exchange_weak(known, shift)) {
            }
            progress.advance(passes ? 1 : std::max(known - shift, 0));
        }
    });

    std::vector<Leeway> found;
    for (size_t index = 0; index < presses.size(); ++index) {
        const int earlier = sides[2 * index].firstFailing - 1;
        const int later = sides[2 * index + 1].firstFailing - 1;
        found.push_back({presses[index], presses[index].tick - earlier, presses[index].tick + later,
                         earlier == reach && reach < sides[2 * index].room,
                         later == reach && reach < sides[2 * index + 1].room});
    }
    return found;
}

std::vector<SuccessShare> findSuccessShares(const Project& project, const std::shared_ptr<const Take>& take,
                                            const Sloppiness& sloppiness, Progress& progress, int tries) {
    constexpr std::array rates{30, 60, 120};
    const std::vector<Press> presses = pressesOf(*take);
    const double ticksPerTry = 2.0 * (30 + 60 + 120) * (lastExpectedTick(*take) + 1) / take->tickRate;
    tries = std::clamp(static_cast<int>(mostTicksRetried / ticksPerTry), 1, tries);
    progress.expect(2.0 * (30 + 60 + 120) * tries);
    std::vector<SuccessShare> shares;
    for (const int rate : rates) {
        const Retrials retrials(take, project, rate, progress.stop());
        for (const double lag : {0.0, sloppiness.lag}) {
            SuccessShare& found = shares.emplace_back(SuccessShare{rate, lag, 0, retrials.passesUnchanged()});
            std::atomic<int> successes = 0;
            forEachOnEveryCore(tries, [&](size_t number) {
                const auto moved =
                    drawTry(*take, presses, retrials, found, sloppiness.spread, static_cast<int>(number));
                successes += retrials.passesWith(moved) ? 1 : 0;
                progress.advance(rate);
            });
            found.share = static_cast<double>(successes) / tries;
        }
    }
    return shares;
}

} // namespace stirrup
