#include "editors/character/feel_panel.h"

#include "editors/solving/figure_rows.h"
#include "editors/widgets/plots.h"

#include <QPainter>

namespace stirrup {
namespace {

FigureRows* makeFeelRows(Document& document) {
    using enum FeelFigure;
    const auto row = [](const QString& title, std::initializer_list<FeelFigure> figures) {
        FigureRows::Row made{title};
        for (const FeelFigure figure : figures)
            made.figures.push_back(static_cast<size_t>(figure));
        return made;
    };
    return new FigureRows(
        document, {row(FeelPanel::tr("To top speed"), {timeToTopSpeed, distanceToTopSpeed}),
                   row(FeelPanel::tr("To a stop"), {stoppingTime, stoppingDistance}),
                   row(FeelPanel::tr("Jump height"), {jumpHeight}), row(FeelPanel::tr("Height of a tap"), {tapHeight}),
                   row(FeelPanel::tr("Air time"), {airTime}), row(FeelPanel::tr("Highest ledge"), {highestLedge}),
                   row(FeelPanel::tr("Jump length"), {jumpLength}), row(FeelPanel::tr("Widest gap"), {widestGap}),
                   row(FeelPanel::tr("Sprint jump, gap"), {sprintingLength, sprintingGap})});
}

} // namespace

FeelPanel::FeelPanel(const FieldRef& character) : character_(character), rows_(makeFeelRows(character.document())) {
    setObjectName("feel");
    rows_->setParent(this);
    rows_->setGeometry(0, 2, 225, rows_->height());
    setFixedHeight(rows_->height() + 8);
    setToolTip(
        tr("<p>Measured by running the simulation at the preview's tick rate.</p><p>Jumps start at walking speed with "
           "the stick forward, are held, and use every extra jump. The round foot catches edges, so the gap and the "
           "ledge are larger than the jump. The ledge is without a climb. A tap is one jump, let go at once. A dash "
           "is something that does not happen within 20 s.</p>"));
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
        std::vector<ShownFigure> figures;
        for (const FigureRef& figure : figuresOf(character_.context().project(), *asset, rate))
            figures.push_back({figure, feel_.valueOf(std::get<FeelPin>(figure.what).figure)});
        rows_->showFigures(std::move(figures));
    }
    return feel_;
}

void FeelPanel::paintEvent(QPaintEvent*) {
    const Feel& now = feel();
    if (now.speedCurve.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF plot(rows_->width() + 14, 2, width() - rows_->width() - 14, rows_->height() / 2.0 - 2);
    const double top = std::ranges::max(now.speedCurve, {}, [](const Vec2& point) { return point.y; }).y;
    drawPlot(painter, plot, tr("Speed, up to %1 cm/s").arg(top, 0, 'f', 0), now.speedCurve, false);
    drawPlot(painter, plot.translated(0, plot.height() + 4),
             now.jump ? tr("Jump arc, to scale") : tr("No jump lands within 20 s"), now.jumpArc, true);
}

} // namespace stirrup
