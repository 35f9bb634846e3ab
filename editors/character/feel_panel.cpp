#include "editors/character/feel_panel.h"

#include "editors/widgets/theme.h"

#include "editors/widgets/plots.h"
#include <QPainter>

namespace stirrup {
namespace {

constexpr int rowHeight = 17;
constexpr int rowCount = 9;

QString centimetres(std::optional<double> length) {
    return length ? QString("%1 cm").arg(*length, 0, 'f', 0) : QString("–");
}
QString seconds(double time) {
    return QString("%1 s").arg(time, 0, 'f', 2);
}

QString describe(const std::optional<Feel::Stretch>& stretch) {
    return stretch ? seconds(stretch->time) + ", " + centimetres(stretch->distance) : FeelPanel::tr("not in 20 s");
}

} // namespace

FeelPanel::FeelPanel(const FieldRef& character) : character_(character) {
    setObjectName("feel");
    setFixedHeight(rowCount * rowHeight + 8);
    setToolTip(
        tr("<p>Measured by running the simulation at the preview's tick rate.</p><p>Jumps start at walking speed with "
           "the stick forward, are held, and use every extra jump. The round foot catches edges, so the gap and the "
           "ledge are larger than the jump. The ledge is without a climb. A tap is one jump, let go at once. The "
           "sprinting jump has its length and its widest gap.</p>"));
    // Measuring waits for the next paint, so a fast drag costs one measurement a frame.
    character.watch(this, [this] { update(); });
    connect(&character.context().services.preview, &Preview::ticked, this, [this] {
        if (character_.context().services.preview.world().tickRate != measuredRate_)
            update();
    });
}

const Feel& FeelPanel::feel() {
    const Asset* asset = character_.context().asset();
    const int rate = character_.context().services.preview.world().tickRate;
    if (const auto now = asset ? asset->as<Character>() : nullptr; now && (now != measured_ || rate != measuredRate_)) {
        measured_ = now;
        measuredRate_ = rate;
        feel_ = measureFeel(*now, rate);
    }
    return feel_;
}

void FeelPanel::paintEvent(QPaintEvent*) {
    const Feel& now = feel();
    const auto& jump = now.jump;
    const std::array<std::pair<QString, QString>, rowCount> rows{{
        {tr("To top speed"), describe(now.toTopSpeed)},
        {tr("To a stop"), describe(now.toStop)},
        {tr("Jump height"), centimetres(jump ? std::optional(jump->height) : std::nullopt)},
        {tr("With a tap"), centimetres(now.tappedJump ? std::optional(now.tappedJump->height) : std::nullopt)},
        {tr("Jump length"), centimetres(jump ? std::optional(jump->length) : std::nullopt)},
        {tr("Air time"), jump ? seconds(jump->airTime) : "–"},
        {tr("Widest gap"), centimetres(now.widestGap)},
        {tr("Sprinting jump"), now.sprintingJump ? tr("%1 m, gap %2 m")
                                                       .arg(now.sprintingJump->length / 100, 0, 'f', 1)
                                                       .arg(now.widestSprintingGap.value_or(0) / 100, 0, 'f', 1)
                                                 : "–"},
        {tr("Highest ledge"), centimetres(now.highestLedge)},
    }};

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF row(0, 2, 215, rowHeight);
    for (const auto& [name, value] : rows)
        drawFigure(painter, row, name, value);

    const QRectF plot(row.right() + 14, 2, width() - row.right() - 14, rowCount * rowHeight / 2.0 - 2);
    const double top = std::ranges::max(now.speedCurve, {}, [](const Vec2& point) { return point.y; }).y;
    drawPlot(painter, plot, tr("Speed, up to %1 cm/s").arg(top, 0, 'f', 0), now.speedCurve, false);
    drawPlot(painter, plot.translated(0, plot.height() + 4),
             jump ? tr("Jump arc, to scale") : tr("No jump lands within 20 s"), now.jumpArc, true);
}

} // namespace stirrup
