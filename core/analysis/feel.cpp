#include "core/analysis/feel.h"

#include <algorithm>

namespace stirrup {
namespace {

constexpr double longestTrial = 20;
constexpr double slabSize = 1e7;

/// A character on its own, pushed along +X.
struct Trial {
    const Character* character;
    double dt;
    CharacterState state;
    CommandSet held{Command::jump};

    StepEvents tick(const Scene& scene, double push, bool asksJump = false) {
        TickCommands commands{.move = {push, 0, 0}, .held = held};
        if (asksJump)
            commands.note(Command::jump);
        return step(state, *character, commands, dt, {{scene}});
    }

    int mostTicks() const { return static_cast<int>(longestTrial / dt); }

    /// Jumps, and runs until it lands or drops below `lowest`. Returns the ticks taken, or nothing if it did not land.
    template <class AfterTick>
    std::optional<int> jump(const Scene& scene, double lowest, AfterTick afterTick) {
        if (!tick(scene, 1, true).jumped)
            return std::nullopt;
        for (int ticks = 1; ticks < mostTicks() && state.position.z > lowest; ++ticks) {
            afterTick();
            if (isOnGround(state.mode))
                return ticks;
            tick(scene, 1,
                 held.has(Command::jump) && state.velocity.z <= 0 && state.jump.count < character->jumpMaxCount);
        }
        return std::nullopt;
    }
};

/// A slab whose top is at `height`, and which starts at `edge` and goes on forward (+1) or backward (-1).
Body slab(double edge, double way, double height) {
    static const auto mesh = std::make_shared<const Mesh>(makeBox({slabSize, 20'000, slabSize}));
    return {mesh, {edge + way * slabSize / 2, 0, height - slabSize / 2}};
}

/// The largest value up to `impossible` that `succeeds`, to within half a centimetre.
template <class Succeeds>
double largest(double impossible, Succeeds succeeds) {
    double possible = 0;
    while (impossible - possible > 0.5) {
        const double middle = (possible + impossible) / 2;
        (succeeds(middle) ? possible : impossible) = middle;
    }
    return possible;
}

/// Leaves the trial at top speed.
void measureRun(Feel& feel, Trial& trial) {
    const Scene floor;
    const auto runUntilSteady = [&](Trial& runner, double push) -> std::optional<Feel::Stretch> {
        const double start = runner.state.position.x;
        for (int ticks = 0; ticks < runner.mostTicks(); ++ticks) {
            const CharacterState before = runner.state;
            runner.tick(floor, push);
            if (std::abs(runner.state.velocity.x - before.velocity.x) < 1e-7)
                return (push > 0) == (before.velocity.x > 0)
                           ? std::optional(Feel::Stretch{ticks * runner.dt, before.position.x - start})
                           : std::nullopt;
            feel.speedCurve.emplace_back(feel.speedCurve.back().x + runner.dt, runner.state.velocity.x);
        }
        return std::nullopt;
    };
    feel.speedCurve = {{0, 0}};
    feel.toTopSpeed = runUntilSteady(trial, 1);
    feel.speedCurve.emplace_back(feel.speedCurve.back().x * 1.4, trial.state.velocity.x);
    Trial braking = trial;
    feel.toStop = runUntilSteady(braking, 0);
}

void measureJump(Feel& feel, Trial trial) {
    const Vec3 start = trial.state.position;
    std::vector<Vec2> arc{{0, 0}};
    const auto ticks = trial.jump(
        Scene(), -1, [&] { arc.emplace_back(trial.state.position.x - start.x, trial.state.position.z - start.z); });
    if (!ticks)
        return;
    feel.jump = {std::ranges::max(arc, {}, [](const Vec2& point) { return point.y; }).y, arc.back().x,
                 *ticks * trial.dt};
    feel.jumpArc = std::move(arc);
}

/// The round foot can leave from past one edge and catch the other, so this is more than a jump's length.
double measureGap(const Trial& running, const Feel::Jump& jump) {
    const Character& character = *running.character;
    const double radius = character.capsuleRadius;
    const double lowest = -2 * radius - character.maxStepHeight -
                          980 * character.gravityScale * std::max(character.fallGravityMultiplier, 1.0) *
                              character.coyoteTime * character.coyoteTime;

    // Every moment at which it could still jump, from the edge on.
    const Scene nearSide({slab(0, -1, 0)});
    Trial trial = running;
    trial.state = placeCharacter(character, {-1, 0, 0}, 0, {{nearSide}});
    trial.state.velocity = running.state.velocity;
    std::vector<Trial> takeOffs;
    for (int ticks = 0; ticks < trial.mostTicks() &&
                        (isOnGround(trial.state.mode) || trial.state.jump.timeInAir < character.coyoteTime);
         ++ticks) {
        takeOffs.push_back(trial);
        trial.tick(nearSide, 1);
    }

    constexpr size_t mostTried = 8;
    const size_t stride = takeOffs.size() / mostTried + 1;
    return largest(2 * (jump.length + trial.state.position.x + radius), [&](double gap) {
        const Scene scene({slab(0, -1, 0), slab(gap, 1, 0)});
        for (size_t back = 0; back < takeOffs.size(); back += stride) {
            Trial attempt = takeOffs[takeOffs.size() - 1 - back];
            if (attempt.jump(scene, lowest, [] {}) && attempt.state.floor.body == 1)
                return true;
        }
        return false;
    });
}

/// From a standstill against the wall, and with a run-up that meets it at the top of the jump.
double measureLedge(const Trial& running, const Feel& feel, const Feel::Jump& jump) {
    const Character& character = *running.character;
    const double apex = std::ranges::max(feel.jumpArc, {}, [](const Vec2& point) { return point.y; }).x;
    const double byJumping = largest(jump.height + 2 * character.capsuleRadius + 5, [&](double height) {
        const Scene scene({slab(1, -1, 0), slab(0, 1, height)});
        return std::ranges::any_of(std::array{0.0, apex}, [&](double runUp) {
            Trial attempt = running;
            attempt.state = placeCharacter(character, {-character.capsuleRadius - runUp - 0.1, 0, 0}, 0, {{scene}});
            attempt.state.velocity = runUp > 0 ? running.state.velocity : Vec3{};
            return attempt.jump(scene, -1, [] {}) && attempt.state.floor.body == 1;
        });
    });
    return std::max(byJumping, character.maxStepHeight);
}

} // namespace

Feel measureFeel(Character character, int tickRate) {
    character.planeConstraint.reset();
    character.defaultLandMovementMode = LandMode::walking;
    const Scene floor;
    Trial trial{&character, 1.0 / tickRate, placeCharacter(character, {}, 0, {{floor}})};
    Trial sprinter = trial;
    sprinter.held.set(Command::sprint);
    Feel sprinting;
    measureRun(sprinting, sprinter);
    measureJump(sprinting, sprinter);

    Feel feel;
    measureRun(feel, trial);
    Trial tapper = trial;
    tapper.held = {};
    measureJump(feel, tapper);
    feel.tappedJump = std::exchange(feel.jump, std::nullopt);
    feel.jumpArc.clear();
    measureJump(feel, trial);
    feel.sprintingJump = sprinting.jump;
    feel.sprintingArc = std::move(sprinting.jumpArc);
    if (feel.sprintingJump)
        feel.widestSprintingGap = measureGap(sprinter, *feel.sprintingJump);
    if (feel.jump) {
        feel.widestGap = measureGap(trial, *feel.jump);
        feel.highestLedge = measureLedge(trial, feel, *feel.jump);
    }
    return feel;
}

std::vector<Vec3> predictJump(CharacterState state, const Character& character, const TickCommands& commands, double dt,
                              Surroundings surroundings) {
    if (!isOnGround(state.mode) && state.mode != MovementMode::falling)
        return {};
    TickCommands ahead = commands;
    ahead.requests = {};
    if (isOnGround(state.mode)) {
        ahead.requests = {Command::jump};
        ahead.held.set(Command::jump);
        if (isZero(ahead.move)) {
            ahead.move = math::viewDirection(state.facing, 0);
            state.velocity = ahead.move * character.maxWalkSpeed;
        }
    }
    std::vector<Vec3> path{state.position};
    for (int ticks = 0; ticks * dt < 5 && (ticks == 0 || state.mode == MovementMode::falling); ++ticks) {
        surroundings.time += dt;
        step(state, character, ahead, dt, surroundings);
        ahead.requests = {};
        path.push_back(state.position);
    }
    return path;
}

} // namespace stirrup
