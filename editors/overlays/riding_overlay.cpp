#include "editors/overlays/riding_overlay.h"

namespace stirrup {

namespace {

constexpr QColor freeColor{0x12, 0x9a, 0x48};
constexpr QColor blockedColor{0xe0, 0x28, 0x28};
constexpr QColor probeColor{0x1f, 0x6f, 0xd0};

} // namespace

void drawSurvey(Drawing& drawing, const Survey& survey, const Horse& horse, double riderRadius) {
    drawing.showsThrough = true;
    if (survey.ground) {
        drawing.line(survey.ground->point, survey.ground->point + survey.ground->normal * 60.0, probeColor, 2);
        drawing.dot(survey.ground->point, probeColor, 6);
    }
    const Vec3 knee = worldUp * 50.0;
    const QColor ahead = survey.conditions.obstacleAhead ? blockedColor : freeColor;
    drawing.line(horse.body.position + knee, survey.aheadEnd + knee, ahead, 2);
    drawing.dot(survey.aheadEnd + knee, ahead, 8);

    for (size_t side = 0; side < survey.exits.size(); ++side) {
        // The rear matters only when both sides fail.
        if (static_cast<Side>(side) == Side::rear && !survey.conditions.obstacleBeside)
            continue;
        const Exit& exit = survey.exits[side];
        const QColor color = exit.isFree() ? freeColor : blockedColor;
        const Vec3 edge = exit.verdict == Exit::Verdict::blocked ? exit.outward * riderRadius : Vec3{};
        drawing.path(std::array{survey.seat, exit.reached + edge, exit.spot + edge}, color, 1.5);
        if (exit.isFree())
            drawing.circle(exit.spot, {riderRadius, 0, 0}, {0, riderRadius, 0}, color,
                           survey.chosen == static_cast<Side>(side) ? 3 : 1);
        else
            drawing.dot(exit.spot + edge, color, 9);
    }
}

} // namespace stirrup
