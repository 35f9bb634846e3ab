#include "core/analysis/solving/search.h"

#include "core/analysis/solving/minimise.h"

#include <algorithm>
#include <cmath>

namespace stirrup {

namespace {

using Method = Minimising::Method;

bool hasShares(const Landscape& landscape) {
    return std::ranges::any_of(landscape.wants(), [](const Want& want) { return want.figure.isShare(); });
}

/// One run of NLopt over some of the dials, with the others held.
class Downhill {
public:
    Downhill(Landscape& landscape, const Values& start, std::vector<size_t> free)
        : landscape_(landscape), start_(start), free_(std::move(free)), best_(&landscape.at(start)) {}

    const Probe& best() const { return *best_; }

    /// To the nearest values that meet the wants, or failing that to the least miss.
    void followSlopes() {
        Minimising task = taskFor(Method::alongSlopes, hasShares(landscape_) ? 8 : 30);
        task.objective = [](std::span<const double> turns, std::span<double> slopes) {
            double sum = 0;
            for (size_t index = 0; index < turns.size(); ++index) {
                sum += turns[index] * turns[index] / 2;
                if (!slopes.empty())
                    slopes[index] = turns[index];
            }
            return sum;
        };
        for (size_t index = 0; index < landscape_.wants().size(); ++index) {
            const Want& want = landscape_.wants()[index];
            const double sign = want.most >= largestNumber ? -1 : 1;
            const auto excess = functionOf([=](const Probe& probe) { return sign * probe.excess[index]; });
            if (Values slopes(free_.size()); excess(task.start, slopes), slopes != Values(free_.size()))
                (want.isOneSided() ? task.negatives : task.zeros).push_back(excess);
        }
        if (task.zeros.empty() && task.negatives.empty())
            return;
        if (task.zeros.size() <= free_.size())
            minimise(task);
        reduceMiss(Method::alongSlopes, task.mostTries);
    }

    /// Until the wants are met.
    void reduceMiss(Method method, int mostTries) {
        Minimising task = taskFor(method, mostTries);
        task.objective = functionOf([](const Probe& probe) { return probe.miss; });
        task.isDone = [this] { return best_->isMet || landscape_.isExhausted(); };
        minimise(task);
    }

private:
    const Probe& at(std::span<const double> turns) {
        Values values = start_;
        for (size_t index = 0; index < free_.size(); ++index)
            if (const Dial& dial = landscape_.dials()[free_[index]]; turns[index] != dial.turnFor(values[free_[index]]))
                values[free_[index]] = dial.valueAt(turns[index]);
        const Probe& probe = landscape_.at(values);
        best_ = probe.isBetterThan(*best_) ? &probe : best_;
        return probe;
    }

    Minimising taskFor(Method method, int mostTries) {
        Minimising task{.method = method, .smallestStep = hasShares(landscape_) ? 2e-3 : 2e-5, .mostTries = mostTries};
        for (const size_t index : free_) {
            const Dial& dial = landscape_.dials()[index];
            task.start.push_back(dial.turnFor(best_->values[index]));
            task.lowest.push_back(std::max(dial.turnFor(dial.lowest()), -farthestTurn));
            task.highest.push_back(std::min(dial.turnFor(dial.info.max), farthestTurn));
        }
        task.isDone = [this] { return landscape_.isExhausted(); };
        return task;
    }

    /// Its slopes are found by a small turn of each dial: downward, where upward is not allowed.
    Minimising::Function functionOf(std::function<double(const Probe&)> read) {
        return [this, read = std::move(read)](std::span<const double> turns, std::span<double> slopes) {
            const double step = hasShares(landscape_) ? 0.03 : 2e-4;
            const Probe& here = at(turns);
            for (size_t index = 0; index < slopes.size(); ++index) {
                slopes[index] = 0;
                for (const double way : {step, -step}) {
                    Values moved(turns.begin(), turns.end());
                    moved[index] += way;
                    const Probe& there = at(moved);
                    if (&there != &here && there.error.empty()) {
                        slopes[index] = (read(there) - read(here)) / way;
                        break;
                    }
                }
            }
            return read(here);
        };
    }

    Landscape& landscape_;
    Values start_;
    std::vector<size_t> free_;
    const Probe* best_;
};

/// Whole numbers have no slope.
std::vector<size_t> dialsToTurn(const Landscape& landscape, bool includesWhole = false) {
    std::vector<size_t> dials;
    for (size_t index = 0; index < landscape.dials().size(); ++index)
        if (includesWhole || !landscape.dials()[index].isWhole)
            dials.push_back(index);
    return dials;
}

/// Halves the way between two points, keeping the half whose ends `isFirst` tells apart.
template <class IsFirst>
void narrow(Landscape& landscape, const Values& first, const Values& second, IsFirst isFirst, bool endsOnceMet) {
    std::array ends{landscape.turnsOf(first), landscape.turnsOf(second)};
    const int halvings = hasShares(landscape) ? 7 : 24;
    for (int halving = 0; halving < halvings && !landscape.isExhausted(); ++halving) {
        Values middle = ends[0];
        for (size_t index = 0; index < middle.size(); ++index)
            middle[index] = (middle[index] + ends[1][index]) / 2;
        const Probe& probe = landscape.at(landscape.valuesAt(middle));
        if (probe.isMet && endsOnceMet)
            return;
        ends[isFirst(probe) ? 0 : 1] = std::move(middle);
    }
}

/// Turns each dial, and all together, ever further both ways. That crosses the plateaus which have no slope to follow.
/// Returns the best of each way.
std::vector<const Probe*> scan(Landscape& landscape) {
    const size_t dials = landscape.dials().size();
    const std::vector<double> reaches =
        hasShares(landscape) ? std::vector{0.15, 0.4, 0.8, 1.5, 3.0}
                             : std::vector{0.03, 0.08, 0.15, 0.3, 0.5, 0.8, 1.2, 1.7, 2.3, 3.0, 4.0, 5.0, farthestTurn};
    const Probe& origin = landscape.at(landscape.present());
    const auto worst = std::ranges::max_element(origin.excess, {}, [](double excess) { return std::abs(excess); }) -
                       origin.excess.begin();
    std::vector<const Probe*> bests(2 * (dials > 1 ? dials + 1 : dials), &origin);
    const auto follow = [&](size_t way) {
        const Probe* last = &origin;
        for (const double reach : reaches) {
            if (landscape.isExhausted())
                break;
            Values turns(dials);
            for (size_t index = 0; index < dials; ++index)
                turns[index] = index == way / 2 || way / 2 == dials ? (way % 2 == 0 ? reach : -reach) : 0;
            const Probe& probe = landscape.at(landscape.valuesAt(turns));
            const auto isAsLast = [&](const Probe& other) {
                return other.error.empty() && (other.excess[worst] > 0) == (last->excess[worst] > 0);
            };
            bests[way] = probe.isBetterThan(*bests[way]) ? &probe : bests[way];
            if (!probe.isMet && !isAsLast(probe))
                narrow(landscape, last->values, probe.values, isAsLast, true);
            if (probe.isMet || !probe.error.empty())
                break;
            last = &probe;
        }
    };
    // Each measuring of a share uses every core itself, and they are so few that their order decides which are made.
    for (size_t way = 0; way < bests.size() && hasShares(landscape); ++way)
        follow(way);
    if (!hasShares(landscape))
        forEachOnEveryCore(bests.size(), follow);
    std::ranges::sort(bests, [](const Probe* a, const Probe* b) { return a->isBetterThan(*b); });
    return bests;
}

/// Those on either side of `value`, the roundest first.
Values roundNumbersAround(double value) {
    Values numbers;
    const double magnitude = std::floor(std::log10(std::max(std::abs(value), 1e-4)));
    for (int digit = 0; digit < 7; ++digit) {
        for (const double times : {1.0, 0.5}) {
            const double grain = times * std::pow(10.0, magnitude - digit);
            const double nearer = std::round(value / grain) * grain;
            for (const double number : {nearer, nearer + (nearer < value ? grain : -grain)})
                if (const double tidy = std::abs(number) < grain / 2 ? 0 : withDigits(number, 10);
                    std::ranges::count(numbers, tidy) == 0)
                    numbers.push_back(tidy);
        }
    }
    return numbers;
}

} // namespace

void search(Landscape& landscape, const Values& start) {
    if (landscape.best().isMet)
        return;
    const auto descendFrom = [&](const Values& values) {
        Downhill(landscape, values, dialsToTurn(landscape)).followSlopes();
    };
    const auto drawNearer = [&] {
        narrow(
            landscape, landscape.best().values, landscape.present(), [](const Probe& probe) { return probe.isMet; },
            false);
    };
    descendFrom(start);
    if (landscape.best().isMet && std::ranges::any_of(landscape.wants(), &Want::isOneSided))
        drawNearer();
    if (landscape.best().isMet || landscape.isExhausted())
        return;

    const std::vector<const Probe*> starts = scan(landscape);
    descendFrom(landscape.best().values);
    for (size_t index = 0; index < std::min<size_t>(starts.size(), 4) && !landscape.best().isMet; ++index)
        descendFrom(starts[index]->values);
    const int tries = 150 * static_cast<int>(landscape.dials().size());
    for (const Method method : {Method::bySimplex, Method::everywhere, Method::bySimplex})
        if (!landscape.best().isMet)
            Downhill(landscape, landscape.best().values, dialsToTurn(landscape, true)).reduceMiss(method, tries);
    if (!landscape.best().isMet)
        return;
    descendFrom(landscape.best().values);
    drawNearer();
}

const Probe& roundOff(Landscape& landscape) {
    const Probe& exact = landscape.best();
    const auto losesAFigure = [&](const Probe& probe) {
        const std::optional<double> none;
        return std::ranges::count(probe.readings, none) > std::ranges::count(exact.readings, none);
    };
    const auto isAsGood = [&](const Probe& probe) {
        return exact.isMet ? probe.isMet && probe.distance <= 1.1 * exact.distance + 0.01
                           : probe.error.empty() && !losesAFigure(probe) && probe.miss <= exact.miss * 1.0005;
    };
    const auto exactWants = static_cast<size_t>(
        std::ranges::count_if(landscape.wants(), [](const Want& want) { return !want.isOneSided(); }));
    const Probe* current = &exact;
    std::vector<size_t> unsettled = dialsToTurn(landscape);
    // The unsettled dials can make up for a change: for a large one, if there are enough of them.
    const auto settles = [&](size_t index, double value, double turn) {
        Values values = current->values;
        values[index] = value;
        std::vector<size_t> others = unsettled;
        std::erase(others, index);
        const Probe* probe = &landscape.at(values);
        if (exact.isMet && !probe->isMet && !hasShares(landscape) && (others.size() >= exactWants || turn < 0.01)) {
            Downhill downhill(landscape, values, others);
            downhill.followSlopes();
            probe = &downhill.best();
        }
        if (!isAsGood(*probe))
            return false;
        current = probe;
        unsettled = std::move(others);
        return true;
    };

    const std::span<const Dial> dials = landscape.dials();
    std::vector<size_t> moved;
    for (size_t index = dials.size(); index-- > 0;)
        if (!settles(index, dials[index].present, std::abs(dials[index].turnFor(current->values[index]))))
            moved.insert(moved.begin(), index);
    for (const size_t index : moved) {
        const Dial& dial = dials[index];
        const double from = current->values[index];
        Values numbers = roundNumbersAround(from);
        numbers.resize(std::min<size_t>(numbers.size(), hasShares(landscape) ? 8 : 28));
        for (const double number : numbers) {
            const double turn = std::abs(dial.turnFor(dial.allowed(number)) - dial.turnFor(from));
            if (turn <= (hasShares(landscape) && exact.isMet ? 0.03 : 0.5) &&
                settles(index, dial.allowed(number), turn))
                break;
        }
    }
    return *current;
}

} // namespace stirrup
