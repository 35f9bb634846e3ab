#pragma once

#include "core/gameplay/abilities/window.h"

namespace stirrup {

enum class WarpGoal { target, ledge, aimPoint };

constexpr auto choicesOf(WarpGoal) {
    return std::to_array<Choice>({
        {"target", "The enemy that is locked on to, or else the one within reach"},
        {"ledge", "Up and over the ledge ahead, without gravity"},
        {"aimPoint", "Where the view's centre is"},
    });
}

/// It remembers its goal in `point` or `target`, and in `amount` how much of its limit is left, which is below zero
/// with no goal. For a ledge, `point` is where it began, `way` leads to the goal, and `amount` is the level way to the
/// wall.
struct WarpWindow : WindowSpan {
    static constexpr std::string_view typeName = "warp";
    static constexpr std::string_view help = "Bends root motion to end at an enemy, a ledge or the aimed point";

    WarpGoal toward = WarpGoal::target;
    double limit = 300;
    double stopDistance = 110;
    double beyond = 60;
    ExitVelocity exitVelocity = ExitVelocity::none;

    void open(const WindowRun& run) const {
        OpenWindow& memory = run.memory;
        memory.entryVelocity = run.actor.character.velocity;
        memory.amount = -1;
        if (toward == WarpGoal::ledge)
            return planVault(run);
        const std::optional<Hit> aimed = toward == WarpGoal::aimPoint ? run.sees().aimPoint() : std::nullopt;
        memory.point = aimed ? aimed->point : Vec3{};
        memory.target = toward == WarpGoal::target ? run.enemy() : Target{};
        const std::optional<Vec3> goal = aimed ? aimed->point : run.sees().arena.centerOf(memory.target);
        if (goal && length(wayTo(*goal, run) - rootTravel(run, run.end - run.time)) <= limit)
            memory.amount = limit;
    }

    void planVault(const WindowRun& run) const {
        constexpr double clearance = 4;
        const std::optional<Ledge> ledge = run.sees().ledge();
        const Vec3& start = run.actor.character.position;
        if (!ledge || length(horizontal(ledge->edge - start)) > limit)
            return;
        run.memory.point = start;
        run.memory.way = ledge->edge + unit(horizontal(ledge->edge - start)) * beyond + worldUp * clearance - start;
        run.memory.amount =
            std::max(length(horizontal(ledge->edge - start)) - run.character.capsuleRadius - clearance, 0.0);
    }

    void tick(const WindowRun& run) const {
        if (run.memory.amount < 0)
            return;
        if (toward == WarpGoal::ledge)
            return vault(run);
        const std::optional<Vec3> goal =
            toward == WarpGoal::target ? run.sees().arena.centerOf(run.memory.target) : run.memory.point;
        if (!goal)
            return;
        const double timeLeft = std::max(std::min(run.end - run.time, longest), run.dt);
        const Vec3 lacking = capLength(wayTo(*goal, run) - rootTravel(run, timeLeft), run.memory.amount);
        const Vec3 correction = lacking * (run.dt / timeLeft);
        run.memory.amount = std::max(run.memory.amount - length(correction), 0.0);
        run.guidance.levelVelocity = (rootTravel(run, run.dt) + correction) / run.dt;
        run.face(*goal - run.actor.character.position);
    }

    /// It is high enough by the time that it reaches the wall.
    static Vec3 vaultAt(double share, const OpenWindow& memory) {
        const double whole = std::max(length(horizontal(memory.way)), 1.0);
        const double atWall = std::clamp(memory.amount / whole, 0.35, 0.7);
        const double rising = std::min(share / atWall, 1.0);
        const double along =
            memory.amount * rising + (whole - memory.amount) * std::max(share - atWall, 0.0) / (1 - atWall);
        return memory.point + unit(horizontal(memory.way)) * along + worldUp * (memory.way.z * rising * (2 - rising));
    }

    /// Off its path, as after an edit, it comes back at no more than its own speed.
    static void vault(const WindowRun& run) {
        const Vec3 from = vaultAt(run.shareBeforeTick(), run.memory);
        const Vec3 step = vaultAt(run.shareAfterTick(), run.memory) - from;
        run.carry((step + capLength(from - run.actor.character.position, length(step))) / run.dt);
        run.face(run.memory.way);
    }

    void leave(const OpenWindow& memory, CharacterState& body) const {
        if (memory.amount >= 0)
            leaveWith(exitVelocity, toward == WarpGoal::ledge, memory, body);
    }

    bool continuesAs(const WarpWindow& edited) const { return toward == edited.toward; }

    Vec3 wayTo(const Vec3& goal, const WindowRun& run) const {
        const Vec3 way = horizontal(goal - run.actor.character.position);
        return unit(way) * std::max(length(way) - (toward == WarpGoal::target ? stopDistance : 0), 0.0);
    }

    /// How far the section's own root motion would take it.
    static Vec3 rootTravel(const WindowRun& run, double time) {
        const Playing& playing = run.actor.animator.playing;
        const Section* section = playing.isStopping ? nullptr : playing.in(run.rules.montages);
        if (!section)
            return {};
        const Vec3 travel = section->rootBetween(playing.time, playing.time + std::min(time, longest));
        return math::Yaw(run.actor.character.facing).turn(horizontal(travel)) * scaleOf(run.character);
    }

    static constexpr double longest = 60;

    static constexpr auto fields = FieldList{
        WindowSpan::fields,
        field("toward", &WarpWindow::toward, "Where it ends. With no such place, the root motion is left alone"),
        field("limit", &WarpWindow::limit,
              "The most that it adds to the root motion. A goal that needs more is ignored")
            .centimetres()
            .between(0, 100'000),
        field("stopDistance", &WarpWindow::stopDistance, "How far from the enemy's middle it ends")
            .centimetres()
            .between(0, 10'000)
            .onlyWhen("toward", "target"),
        field("beyond", &WarpWindow::beyond, "How far past the edge it ends")
            .centimetres()
            .between(0, 10'000)
            .onlyWhen("toward", "ledge"),
        field("exitVelocity", &WarpWindow::exitVelocity, exitVelocityHelp),
    };
};

} // namespace stirrup
