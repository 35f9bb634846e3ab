#include "core/analysis/feel.h"

#include <algorithm>
#include <utility>

namespace stirrup {
namespace {

constexpr double longestTrial = 20;
constexpr double slabSize = 1e7;

/// Halvings of a tick, down to a few nanoseconds.
constexpr int halvings = 22;

/// A character on its own, pushed along +X.
struct Trial {
    const Character* character;
    double dt;
    CharacterState state;
    CommandSet held{Command::jump};
    double push = 1;
    double time = 0;
    bool asksJump = false; ///< In the next tick.

    void tick(const Scene& scene, double length) {
        TickCommands commands{.move = {push, 0, 0}, .held = held};
        if (std::exchange(asksJump, false))
            commands.note(Command::jump);
        step(state, *character, commands, length, {{scene}});
        time += length;
    }

    /// A tick, or as much of it as it takes to get there. Returns whether it has.
    template <class IsThere>
    bool tickUntil(const Scene& scene, IsThere isThere) {
        const Trial before = *this;
        tick(scene, dt);
        if (!isThere(state))
            return false;
        double tooShort = 0;
        for (int halving = 0; halving < halvings; ++halving) {
            const double length = (tooShort + time - before.time) / 2;
            Trial shorter = before;
            shorter.tick(scene, length);
            if (isThere(shorter.state))
                *this = shorter;
            else
                tooShort = length;
        }
        return true;
    }

    void run(const Scene& scene, double seconds) {
        for (const double end = time + seconds; time < end - 1e-5;)
            tick(scene, std::min(dt, end - time));
    }

    int mostTicks() const { return static_cast<int>(longestTrial / dt); }
    bool hasJumpsLeft() const { return held.has(Command::jump) && state.jump.count < character->jumpMaxCount; }

    /// One tick of a jump, which ends at its top. A further jump follows from there.
    void fly(const Scene& scene) {
        if (asksJump || state.velocity.z > 0)
            tickUntil(scene, [](const CharacterState& now) { return now.velocity.z <= 0; });
        else
            tick(scene, dt);
        asksJump = state.velocity.z <= 0 && hasJumpsLeft();
    }

    /// Goes on until it lands, or drops below `lowest`. Returns whether it has landed on the second body.
    bool landsBeyond(const Scene& scene, double lowest) {
        for (int ticks = 0; ticks < mostTicks() && state.position.z > lowest; ++ticks) {
            fly(scene);
            if (isOnGround(state.mode))
                return state.floor.body == 1;
        }
        return false;
    }
};

/// A slab whose top is at `height`, and which starts at `edge` and goes on forward (+1) or backward (-1).
Body slab(double edge, double way, double height) {
    static const auto mesh = std::make_shared<const Mesh>(makeBox({slabSize, 20'000, slabSize}));
    return {mesh, {edge + way * slabSize / 2, 0, height - slabSize / 2}};
}

/// The largest value between these that `succeeds`, to within a hundredth of a centimetre.
template <class Succeeds>
double largest(double possible, double impossible, Succeeds succeeds) {
    while (impossible - possible > 0.01) {
        const double middle = (possible + impossible) / 2;
        (succeeds(middle) ? possible : impossible) = middle;
    }
    return possible;
}

/// Leaves the trial at its steady speed, at the end of a tick.
std::optional<Feel::Stretch> runUntilSteady(Trial& runner, std::vector<Vec2>& speedCurve) {
    const Scene floor;
    const Trial start = runner;
    Trial lastChanging = runner;
    for (int ticks = 0; ticks < runner.mostTicks(); ++ticks) {
        const Trial before = runner;
        runner.tick(floor, runner.dt);
        const double speed = runner.state.velocity.x;
        if (std::abs(speed - before.state.velocity.x) >= 1e-7) {
            lastChanging = before;
            speedCurve.emplace_back(speedCurve.back().x + runner.dt, speed);
            continue;
        }
        if ((runner.push > 0) != (speed > 0))
            return std::nullopt;
        if (ticks > 0)
            lastChanging.tickUntil(floor,
                                   [&](const CharacterState& now) { return std::abs(now.velocity.x - speed) < 1e-6; });
        return Feel::Stretch{lastChanging.time - start.time, lastChanging.state.position.x - start.state.position.x};
    }
    return std::nullopt;
}

/// Leaves the trial at top speed.
void measureRun(Feel& feel, Trial& trial) {
    feel.speedCurve = {{0, 0}};
    feel.toTopSpeed = runUntilSteady(trial, feel.speedCurve);
    feel.speedCurve.emplace_back(feel.speedCurve.back().x * 1.4, trial.state.velocity.x);
    Trial braking = trial;
    braking.push = 0;
    feel.toStop = runUntilSteady(braking, feel.speedCurve);
}

std::optional<Feel::Jump> measureJump(Trial trial, std::vector<Vec2>& arc) {
    const Scene floor;
    const Vec3 start = trial.state.position;
    if (trial.character->jumpMaxCount == 0 || trial.character->jumpZVelocity == 0 || !isOnGround(trial.state.mode))
        return std::nullopt;
    trial.time = 0;
    trial.asksJump = true;
    arc = {{0, 0}};
    double height = 0;
    for (int ticks = 0; ticks < trial.mostTicks(); ++ticks) {
        if (trial.asksJump || trial.state.velocity.z > 0)
            trial.fly(floor);
        else
            trial.tickUntil(floor, [](const CharacterState& now) { return isOnGround(now.mode); });
        const Vec3 way = trial.state.position - start;
        arc.emplace_back(way.x, way.z);
        height = std::max(height, way.z);
        if (isOnGround(trial.state.mode))
            return Feel::Jump{height, way.x, trial.time};
    }
    arc.clear();
    return std::nullopt;
}

/// Moments at which it could still jump, from the edge on: while its round foot rolls over it, and in coyote time.
std::vector<Trial> takeOffsFrom(const Scene& nearSide, Trial trial) {
    constexpr int onEdge = 12;
    constexpr int inAir = 4;
    const Vec3 velocity = trial.state.velocity;
    trial.state = placeCharacter(*trial.character, {-1, 0, 0}, 0, {{nearSide}});
    trial.state.velocity = velocity;
    trial.time = 0;
    Trial leaving = trial;
    for (int ticks = 0; ticks < trial.mostTicks() && isOnGround(leaving.state.mode); ++ticks)
        leaving.tickUntil(nearSide, [](const CharacterState& now) { return !isOnGround(now.mode); });

    std::vector<Trial> takeOffs;
    for (int part = 0; part <= onEdge; ++part)
        takeOffs.emplace_back(trial).run(nearSide, leaving.time * 0.999 * part / onEdge);
    for (int part = 1; part <= inAir && trial.character->coyoteTime > 0; ++part) {
        Trial& late = takeOffs.emplace_back(leaving);
        late.run(nearSide, trial.character->coyoteTime * part / inAir);
        late.state.jump.timeInAir = -late.dt; // In play the ticks can fall so that it has all of that time.
    }
    return takeOffs;
}

/// The round foot can leave from past one edge and catch the other, so this is more than a jump's length.
double measureGap(const Trial& running) {
    const Character& character = *running.character;
    const double radius = character.capsuleRadius;
    const Scene nearSide({slab(0, -1, 0)});
    double widest = 0;
    for (Trial flight : takeOffsFrom(nearSide, running)) {
        const double lowest = std::min(flight.state.position.z, 0.0) - 2 * radius;
        // The far side has no part in it until the feet come down to its level.
        flight.asksJump = true;
        Trial overFloor = flight;
        for (int ticks = 0; ticks < flight.mostTicks(); ++ticks) {
            flight.fly(nearSide);
            const bool goesUp = flight.asksJump || flight.state.velocity.z > 0;
            if (isOnGround(flight.state.mode) || (!goesUp && flight.state.position.z < 0))
                break;
            if (flight.state.position.z > 0)
                overFloor = flight;
        }
        const auto clears = [&](double gap) {
            return Trial(overFloor).landsBeyond(Scene({slab(0, -1, 0), slab(gap, 1, 0)}), lowest);
        };
        if (clears(widest + 0.01))
            widest = largest(widest, flight.state.position.x + radius + flight.state.velocity.x, clears);
    }
    return widest;
}

/// From a standstill against the wall, and with a run-up that meets it at the top of the jump.
double measureLedge(const Trial& running, const Feel& feel, const Feel::Jump& jump) {
    const Character& character = *running.character;
    const double apex = std::ranges::max(feel.jumpArc, {}, [](const Vec2& point) { return point.y; }).x;
    const double byJumping = largest(0, jump.height + 2 * character.capsuleRadius + 5, [&](double height) {
        const Scene scene({slab(1, -1, 0), slab(0, 1, height)});
        return std::ranges::any_of(std::array{0.0, apex}, [&](double runUp) {
            Trial attempt = running;
            attempt.state = placeCharacter(character, {-character.capsuleRadius - runUp - 0.1, 0, 0}, 0, {{scene}});
            attempt.state.velocity = runUp > 0 ? running.state.velocity : Vec3{};
            attempt.asksJump = true;
            return attempt.landsBeyond(scene, -1);
        });
    });
    return std::max(byJumping, character.maxStepHeight);
}

} // namespace

std::optional<double> Feel::valueOf(FeelFigure figure) const {
    const auto partOf = [](const auto& whole, auto member) {
        return whole ? std::optional((*whole).*member) : std::nullopt;
    };
    switch (figure) {
    case FeelFigure::timeToTopSpeed: return partOf(toTopSpeed, &Stretch::time);
    case FeelFigure::distanceToTopSpeed: return partOf(toTopSpeed, &Stretch::distance);
    case FeelFigure::stoppingTime: return partOf(toStop, &Stretch::time);
    case FeelFigure::stoppingDistance: return partOf(toStop, &Stretch::distance);
    case FeelFigure::jumpHeight: return partOf(jump, &Jump::height);
    case FeelFigure::tapHeight: return partOf(tappedJump, &Jump::height);
    case FeelFigure::jumpLength: return partOf(jump, &Jump::length);
    case FeelFigure::airTime: return partOf(jump, &Jump::airTime);
    case FeelFigure::widestGap: return widestGap;
    case FeelFigure::highestLedge: return highestLedge;
    case FeelFigure::sprintingLength: return partOf(sprintingJump, &Jump::length);
    case FeelFigure::sprintingGap: return widestSprintingGap;
    }
    return std::nullopt;
}

Feel measureFeel(Character character, int tickRate, std::span<const FeelFigure> only) {
    using enum FeelFigure;
    const auto needs = [&](std::initializer_list<FeelFigure> figures) {
        return only.empty() || std::ranges::find_first_of(only, figures) != only.end();
    };
    character.planeConstraint.reset();
    character.defaultLandMovementMode = LandMode::walking;
    const Scene floor;
    Trial trial{&character, 1.0 / tickRate, placeCharacter(character, {}, 0, {{floor}})};
    Feel feel;
    if (needs({sprintingLength, sprintingGap})) {
        Trial sprinter = trial;
        sprinter.held.set(Command::sprint);
        measureRun(feel, sprinter);
        feel.sprintingJump = measureJump(sprinter, feel.sprintingArc);
        if (feel.sprintingJump && needs({sprintingGap}))
            feel.widestSprintingGap = measureGap(sprinter);
    }

    measureRun(feel, trial);
    if (needs({tapHeight})) {
        Trial tapper = trial;
        tapper.held = {};
        std::vector<Vec2> arc;
        feel.tappedJump = measureJump(tapper, arc);
    }
    if (needs({jumpHeight, jumpLength, airTime, widestGap, highestLedge}))
        feel.jump = measureJump(trial, feel.jumpArc);
    if (feel.jump && needs({widestGap}))
        feel.widestGap = measureGap(trial);
    if (feel.jump && needs({highestLedge}))
        feel.highestLedge = measureLedge(trial, feel, *feel.jump);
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
