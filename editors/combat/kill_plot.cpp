#include "editors/combat/kill_plot.h"

#include "core/assets/name_id.h"
#include "editors/solving/figure_rows.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>

namespace stirrup {

namespace {

constexpr size_t mostCurves = 40;

/// The next of 1, 2, 5, 10 and so on.
double roundAbove(double value) {
    const double power = std::pow(10.0, std::floor(std::log10(value)));
    for (const double times : {1.0, 2.0, 5.0})
        if (power * times >= value)
            return power * times;
    return power * 10;
}

/// This one last, so that it is drawn on top. In a large project, those that the player carries come first.
std::vector<const Named<Weapon>*> weaponsBeside(const Named<Weapon>& own, const Definitions& definitions) {
    std::vector<const Named<Weapon>*> all;
    for (const Named<Weapon>& weapon : definitions.rules->weapons)
        if (&weapon != &own)
            all.push_back(&weapon);
    std::stable_partition(all.begin(), all.end(), [&](const Named<Weapon>* weapon) {
        return std::ranges::count(definitions.settings->weapons, weapon->name, &AssetRef::name) > 0;
    });
    all.resize(std::min(all.size(), mostCurves - 1));
    all.push_back(&own);
    return all;
}

} // namespace

KillPlot::KillPlot(const FieldRef& weapon)
    : weapon_(weapon), rows_(new FigureRows(weapon.document(), {{tr("Time to kill"), {0}},
                                                                {tr("Rounds to kill"), {1}},
                                                                {tr("Damage a second, firing"), {2}},
                                                                {tr("With its reloads"), {3}}})) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 0, 2, 0);
    layout->addWidget(rows_, 0, Qt::AlignBottom);
    setObjectName("weapon figures");
    setFixedHeight(FiringRange::pictureHeight);
    setToolTip(
        tr("<p>Against the character's Max Health and capsule, aimed at its middle, with a reload as soon as the "
           "magazine is empty. The shots that the spread throws wide count as misses. Bloom, recoil and the head "
           "are left out.</p><p>Click the plot to choose the distance.</p>"));
    weapon.watch(this, [this] { setRange(range_); });
}

void KillPlot::setRange(const FiringRange& range) {
    range_ = range;
    update();
    const Asset* asset = weapon_.context().asset();
    const auto weapon = asset ? asset->as<Weapon>() : nullptr;
    if (!weapon)
        return;
    const WeaponFigures measured = figuresOf(*weapon, range_.distance);
    std::vector<ShownFigure> figures;
    for (FigureRef& figure : stirrup::figuresOf(weapon_.context().project(), *asset, 60)) {
        auto& pin = std::get<WeaponPin>(figure.what);
        pin.distance = range_.distance;
        pin.aiming = range_.isAiming;
        figures.push_back({figure, measured.valueOf(pin.figure)});
    }
    rows_->showFigures(std::move(figures));
}

WeaponFigures KillPlot::figuresOf(const Weapon& weapon, double distance) const {
    return measureAgainst(weapon, *weapon_.context().project().definitions().character, distance, range_.isAiming);
}

QRectF KillPlot::plotArea() const {
    return QRectF(rect()).adjusted(7, 22, -7, -rows_->height() - 22);
}

void KillPlot::drawAxes(QPainter& painter, double longest) const {
    const QRectF plot = plotArea();
    const QRectF well = plot.adjusted(-7, -22, 7, 18);
    painter.fillRect(well, colors::well);
    painter.setPen(colors::line);
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    painter.setPen(colors::muted);
    painter.drawText(well.adjusted(6, 3, -6, -2), tr("Time to kill, up to %1 s").arg(longest));
    painter.drawText(well.adjusted(6, 3, -6, -2), Qt::AlignBottom, "0");
    painter.drawText(well.adjusted(6, 3, -6, -2), Qt::AlignBottom | Qt::AlignRight, tr("%1 m").arg(farthest_ / 100));
    const double chosen = plot.left() + plot.width() * std::min(range_.distance / farthest_, 1.0);
    painter.setPen(QPen(colors::muted, 1, Qt::DotLine));
    painter.drawLine(QPointF(chosen, plot.top()), QPointF(chosen, plot.bottom()));
}

void KillPlot::drawCurves(QPainter& painter, const std::vector<const Named<Weapon>*>& weapons, double longest) const {
    const QRectF plot = plotArea();
    std::vector<QRectF> labels;
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    for (const Named<Weapon>* weapon : weapons) {
        const bool isOwn = weapon == weapons.back();
        // Evenly round the wheel by their order in the project, and clear of the accent's blue.
        const auto place =
            std::ranges::count_if(weapons, [&](const auto* other) { return other->name < weapon->name; });
        const auto hue = static_cast<int>(270 + 260 * place / std::ssize(weapons)) % 360;
        const QColor color =
            isOwn ? colors::accent : QColor::fromHsv(hue, 120, currentTheme() == Theme::dark ? 200 : 150);
        QPolygonF line;
        for (int step = 0; step <= qRound(plot.width()); ++step) {
            const std::optional<double> time = figuresOf(*weapon->asset, farthest_ * step / plot.width()).timeToKill;
            if (time && *time <= longest)
                line << plot.bottomLeft() + QPointF(step, -plot.height() * *time / longest);
            else if (!line.isEmpty())
                break;
        }
        if (line.isEmpty())
            continue;
        painter.setPen(QPen(color, isOwn ? 2.2 : 1.2));
        painter.drawPolyline(line);
        const QString name = painter.fontMetrics().elidedText(qs(weapon->name), Qt::ElideRight, 80);
        QRectF label({}, QSizeF(painter.fontMetrics().horizontalAdvance(name) + 2, painter.fontMetrics().height() - 1));
        const auto isClear = [&] {
            return std::ranges::none_of(labels, [&](const QRectF& other) { return other.intersects(label); });
        };
        // Over its end or, where another name is there, further back along it.
        for (auto point = line.size() - 1; point >= 0 && (point == line.size() - 1 || !isClear()); point -= 6) {
            label.moveBottomRight(line[point] - QPointF(0, 1));
            label.moveTo(std::max(label.x(), plot.left()), std::max(label.y(), plot.top() - 3));
        }
        if (isClear() || isOwn)
            painter.drawText(labels.emplace_back(label), Qt::AlignCenter, name);
    }
    painter.setFont(font());
}

void KillPlot::paintEvent(QPaintEvent*) {
    const Definitions& definitions = weapon_.context().project().definitions();
    const Asset* asset = weapon_.context().asset();
    const int own = asset ? findByName(definitions.rules->weapons, asset->name) : -1;
    if (own < 0)
        return;
    const auto weapons = weaponsBeside(definitions.rules->weapons[own], definitions);
    // The scales are the same for each weapon. One that is far slower than the rest runs off the top.
    std::vector<double> ranges;
    std::vector<double> times{0.25};
    for (const Named<Weapon>* weapon : weapons) {
        ranges.push_back((*weapon)->range);
        if (const auto time = figuresOf(*weapon->asset, 0).timeToKill)
            times.push_back(*time);
    }
    std::ranges::sort(ranges);
    std::ranges::sort(times);
    farthest_ = std::max(std::ceil(std::min(ranges.back(), 3 * ranges[ranges.size() / 2]) / 500) * 500, 500.0);
    const double longest = roundAbove(std::max(
        {3 * times[times.size() / 2], 0.5, 1.05 * figuresOf(*weapons.back()->asset, 0).timeToKill.value_or(0)}));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawAxes(painter, longest);
    drawCurves(painter, weapons, longest);
}

void KillPlot::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void KillPlot::mouseMoveEvent(QMouseEvent* event) {
    const double share = std::clamp((event->position().x() - plotArea().left()) / plotArea().width(), 0.0, 1.0);
    if (event->position().y() < plotArea().bottom() + 18)
        distanceChosen(std::round(share * farthest_ / 50) * 50);
}

} // namespace stirrup
