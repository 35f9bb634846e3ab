#include "core/analysis/solving/fit.h"

#include "core/analysis/solving/minimise.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace stirrup {

namespace {

constexpr int mostRounds = 8;
constexpr int triesPerDial = 60;
/// About a minute of one core.
constexpr double mostTicksPlayed = 15e6;

/// One thing that a trace says of a player.
struct Observed {
    enum class What { position, velocity, facing, yaw, pitch, health };
    static constexpr std::array names{"position", "velocity", "facing", "yaw", "pitch", "health"};

    long long tick;
    size_t player;
    What what;
    Vec3 value;

    double gapTo(const Player& own) const {
        switch (what) {
        case What::position: return distance(value, own.character.position);
        case What::velocity: return distance(value, own.character.velocity);
        case What::facing: return std::abs(math::wrapAngle(value.x - own.character.facing));
        case What::yaw: return std::abs(math::wrapAngle(value.x - own.commands.yaw));
        case What::pitch: return std::abs(value.x - own.commands.pitch);
        case What::health: return std::abs(value.x - own.health);
        }
        return 0;
    }
};

std::vector<Observed> observationsIn(const RecordedTrace& trace) {
    std::vector<Observed> all;
    for (long long tick = 0; tick < std::ssize(trace.ticks); ++tick) {
        const Json::Array& players = trace.ticks[tick]["players"].items();
        for (size_t player = 0; player < players.size(); ++player) {
            for (size_t what = 0; what < Observed::names.size(); ++what) {
                const Json& value = players[player][Observed::names[what]];
                const std::span<const Json> numbers = what < 2 ? std::span(value.items()) : std::span(&value, 1);
                if (numbers.size() != (what < 2 ? 3 : 1) || !std::ranges::all_of(numbers, &Json::isNumber))
                    continue;
                Vec3 vector{};
                for (int axis = 0; axis < std::ssize(numbers); ++axis)
                    vector[axis] = std::clamp(numbers[axis].number(), -1e12, 1e12);
                all.push_back({tick, player, static_cast<Observed::What>(what), vector});
            }
        }
    }
    return all;
}

struct Match {
    Values values;
    double cost = std::numeric_limits<double>::max();
    std::optional<double> widestGap;
};

class Fitter {
public:
    Fitter(const Project& project, std::span<const Dial> dials, std::vector<Observed> observed,
           const std::shared_ptr<const Take>& take, Progress& progress)
        : dials_(dials), observed_(std::move(observed)), take_(withoutEdits(take)), progress_(progress),
          drafts_(coreCount(), Draft(project, dials)) {}

    /// Over the ticks before `end`.
    Match matchOf(const Values& values, long long end = mostTicksFitted) {
        Draft& draft = drafts_[currentCore()];
        if (progress_.isStopped() || draft.turnTo(values))
            return {values, 1e12};
        Match match{values, 0};
        Playback playback(take_, draft.compiled());
        for (auto one = observed_.begin(); one != observed_.end() && one->tick < end; ++one) {
            while (playback.world.nextTick() <= one->tick)
                playback.tick();
            if (one->player >= playback.world.players.size())
                continue;
            const double gap = one->gapTo(playback.world.players[one->player]);
            // A large gap counts by its size and not by its square, so that one late landing does not rule the rest.
            match.cost += std::hypot(gap, 5) - 5;
            if (one->what == Observed::What::position)
                match.widestGap = std::max(match.widestGap.value_or(0), gap);
        }
        progress_.advance(static_cast<double>(playback.world.nextTick()));
        return match;
    }

    /// One run of NLopt over the dials in `free`.
    Match improve(const Values& start, const std::vector<size_t>& free, Minimising task, long long end) {
        Match best = matchOf(start, end);
        for (const size_t index : free) {
            const Dial& dial = dials_[index];
            task.start.push_back(dial.turnFor(start[index]));
            task.lowest.push_back(std::max(dial.turnFor(dial.lowest()), -farthestTurn));
            task.highest.push_back(std::min(dial.turnFor(dial.info.max), farthestTurn));
        }
        task.objective = [&](std::span<const double> turns, std::span<double>) {
            Values values = start;
            for (size_t index = 0; index < free.size(); ++index)
                values[free[index]] = dials_[free[index]].valueAt(turns[index]);
            Match match = matchOf(values, end);
            const double cost = match.cost;
            if (cost < best.cost)
                best = std::move(match);
            return cost;
        };
        task.isDone = [&] { return best.cost < 1e-9 || progress_.isStopped(); };
        minimise(task);
        return best;
    }

    /// A designer's numbers are round, so the roundest that match as well are the likeliest.
    Match rounded(Match match, long long end) {
        const auto adoptIfAsGood = [&](const Values& values) {
            if (values == match.values)
                return true;
            Match other = matchOf(values, end);
            const bool isAsGood = other.cost <= match.cost * 1.002 + 1e-9;
            if (isAsGood)
                match = std::move(other);
            return isAsGood;
        };
        for (int digits = 1; digits <= 5; ++digits) {
            Values all = match.values;
            for (size_t index = 0; index < all.size(); ++index)
                if (all[index] != dials_[index].present)
                    all[index] = dials_[index].allowed(withDigits(all[index], digits));
            if (adoptIfAsGood(all))
                break;
        }
        for (size_t index = 0; index < dials_.size(); ++index) {
            for (int digits = 0; digits <= 8; ++digits) {
                Values values = match.values;
                const Dial& dial = dials_[index];
                values[index] = digits == 0 ? dial.present : dial.allowed(withDigits(values[index], digits));
                if (adoptIfAsGood(values))
                    break;
            }
        }
        return match;
    }

private:
    std::span<const Dial> dials_;
    std::vector<Observed> observed_;
    std::shared_ptr<const Take> take_;
    Progress& progress_;
    std::vector<Draft> drafts_;
};

/// What is wrong early spoils all that follows, so some runs first match only the beginning of the take.
Match bestOfARound(Fitter& fitter, const Match& from, const std::vector<size_t>& free, int round, int tries,
                   long long length) {
    using enum Minimising::Method;
    const double step = round % 3 == 0 ? 0.3 : 0.04;
    std::vector<Match> found(4);
    forEachOnEveryCore(found.size(), [&](size_t run) {
        const Minimising task{.method = run % 2 == 0 ? byModel : bySimplex, .firstStep = step, .mostTries = tries};
        Values start = from.values;
        for (long long end = length / 8; run >= 2 && end > 0 && end < length; end *= 2)
            start = fitter.rounded(fitter.improve(start, free, task, end), end).values;
        found[run] = fitter.improve(start, free, task, length);
    });
    return std::ranges::min(found, {}, &Match::cost);
}

} // namespace

Fit fitToTrace(const Project& project, std::span<const Dial> dials, const RecordedTrace& trace,
               const std::shared_ptr<const Take>& take, Progress& progress) {
    const long long length = take->length();
    if (length > mostTicksFitted)
        return {fmt::format("the take has {} ticks, and a fit takes at most {}. Record a shorter one.", length,
                            mostTicksFitted)};
    std::vector<Observed> observed = observationsIn(trace);
    if (observed.empty())
        return {"the trace has no player's position, velocity, facing, yaw, pitch or health, so there is nothing to "
                "match."};
    Fitter fitter(project, dials, std::move(observed), take, progress);
    Values present;
    for (const Dial& dial : dials)
        present.push_back(dial.present);
    Match best = fitter.matchOf(present);
    Fit fit{.gapBefore = best.widestGap};

    std::vector<size_t> free;
    for (size_t index = 0; index < dials.size(); ++index) {
        fit.matters.push_back(std::ranges::any_of(std::array{0.3, -0.3, 1.5, -1.5}, [&](double turn) {
            Values values = present;
            values[index] = dials[index].valueAt(turn);
            return fitter.matchOf(values).cost != best.cost;
        }));
        if (fit.matters.back())
            free.push_back(index);
    }
    if (free.empty())
        return {"none of the fields that may move changes how this take plays. Choose others, or another take."};

    constexpr double playsPerTry = 6; // Of a round's four runs, two start with parts of the take.
    const double ticksPerTry = playsPerTry * static_cast<double>(length);
    const int tries = std::clamp(static_cast<int>(mostTicksPlayed / ticksPerTry / 2), 10,
                                 triesPerDial * static_cast<int>(free.size()));
    const int rounds = std::clamp(static_cast<int>(mostTicksPlayed / ticksPerTry / tries), 1, mostRounds);
    progress.expect(rounds * tries * ticksPerTry);
    for (int round = 0, idle = 0; round < rounds && idle < 2 && best.cost > 1e-9; ++round) {
        const Match found = fitter.rounded(bestOfARound(fitter, best, free, round, tries, length), length);
        idle = found.cost < 0.99 * best.cost ? 0 : idle + 1;
        best = found.cost < best.cost ? found : best;
    }
    fit.values = best.values;
    fit.gapAfter = best.widestGap;
    return fit;
}

std::vector<Dial> usualDialsToFit(const Project& project) {
    std::vector<Dial> dials;
    for (const char* field : {"maxWalkSpeed", "maxAcceleration", "groundFriction", "brakingDecelerationWalking",
                              "rotationRate", "jumpZVelocity", "gravityScale", "airControl"})
        if (std::string problem; auto dial = findDial(project, field, problem))
            dials.push_back(std::move(*dial));
    return dials;
}

} // namespace stirrup
