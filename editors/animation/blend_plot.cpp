#include "editors/animation/blend_plot.h"

#include "core/assets/pointer.h"
#include "editors/animation/auditioner.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace stirrup {
namespace {

constexpr int plotHeight = 230;
constexpr double grabRadius = 8;

Vec2 pointOf(const BlendSample& sample) {
    return Vec2(math::viewDirection(sample.direction, 0)) * sample.speed;
}

} // namespace

BlendPlot::BlendPlot(const FieldRef& space) : space_(space) {
    setObjectName("blend plot");
    setAccessibleName(tr("Blend space"));
    setFixedHeight(plotHeight);
    setCursor(Qt::CrossCursor);
    setToolTip(tr("Drag a sample to move it. Drag anywhere else to see that blend in the view"));
    space.watch(this, [this] { fit(); });
    connect(&space.context().services.preview, &Preview::ticked, this, [this] {
        if (isVisible() && livePoint() != painted_)
            update();
    });
}

std::span<const BlendSample> BlendPlot::samples() const {
    const Asset* asset = space_.context().asset();
    const auto space = asset ? asset->latest<BlendSpace>() : nullptr;
    return space ? std::span(space->samples) : std::span<const BlendSample>();
}

void BlendPlot::fit() {
    double fastest = space_.context().project().definitions().character->maxWalkSpeed;
    for (const BlendSample& sample : samples())
        fastest = std::max(fastest, sample.speed);
    if (held_ < 0)
        topSpeed_ = std::ceil(fastest * 1.1 / 100 + 1e-9) * 100;
    update();
}

double BlendPlot::radius() const {
    return std::min(plotHeight, width() * 6 / 10) / 2.0 - 8;
}

QPointF BlendPlot::pixelOf(const Vec2& pace) const {
    const Vec2 shown = Vec2(capLength(Vec3(pace, 0), topSpeed_)) * (radius() / topSpeed_);
    return {radius() + 8 + shown.y, plotHeight / 2.0 - shown.x};
}

Vec2 BlendPlot::paceAt(QPointF pixel) const {
    const QPointF way = (pixel - pixelOf({})) * (topSpeed_ / radius());
    return Vec2(capLength({-way.y(), way.x(), 0}, topSpeed_));
}

Audition BlendPlot::audition() const {
    return {.blendSpace = space_.context().asset()->name};
}

bool BlendPlot::isAuditioned() const {
    const std::optional<Audition>& shown = space_.context().services.auditioner.audition();
    return shown && space_.context().asset() && shown->blendSpace == space_.context().asset()->name;
}

Vec2 BlendPlot::livePoint() const {
    const Services& services = space_.context().services;
    return isAuditioned() ? services.auditioner.audition().value_or(Audition{}).pace
                          : Vec2(services.preview.world().players.front().animator.pace);
}

void BlendPlot::paintRings(QPainter& painter) const {
    const QPointF middle = pixelOf({});
    painter.setPen(colors::line);
    painter.setBrush(colors::well);
    painter.drawEllipse(middle, radius(), radius());
    painter.drawLine(pixelOf({topSpeed_, 0}), pixelOf({-topSpeed_, 0}));
    painter.drawLine(pixelOf({0, topSpeed_}), pixelOf({0, -topSpeed_}));
    painter.setBrush(Qt::NoBrush);
    const double step = std::ceil(topSpeed_ / 300) * 100;
    for (int ring = 1; ring * step < topSpeed_; ++ring) {
        const double reach = radius() * ring * step / topSpeed_;
        painter.setPen(colors::line);
        painter.drawEllipse(middle, reach, reach);
        painter.setPen(colors::muted);
        painter.drawText(middle + QPointF(0.72, -0.72) * reach, QString::number(ring * step));
    }
    painter.setPen(colors::muted);
    painter.drawText(pixelOf({topSpeed_, 0}) + QPointF(4, 14), tr("Ahead"));
    painter.drawText(QRectF(middle.x(), middle.y() - radius(), radius() + 8, radius()), Qt::AlignRight | Qt::AlignTop,
                     tr("%1 cm/s").arg(topSpeed_));
}

void BlendPlot::paintShares(QPainter& painter, const CompiledSpace::Shares& shares) const {
    std::vector<std::pair<const BlendSample*, double>> weights;
    for (const auto& [sample, weight] : shares) {
        const BlendSample* settings = weight >= 0.005 ? &sample->settings : nullptr;
        if (const auto same = std::ranges::find(weights, settings, &std::pair<const BlendSample*, double>::first);
            same != weights.end())
            same->second += weight;
        else if (settings)
            weights.emplace_back(settings, weight);
    }
    QRectF row(2 * radius() + 26, 12, width() - 2 * radius() - 26, 20);
    painter.setPen(colors::warning);
    painter.drawText(
        row, Qt::AlignVCenter,
        tr("%1 cm/s at %2°").arg(qRound(length(painted_))).arg(qRound(math::atan2(painted_.y, painted_.x))));
    for (const auto& [settings, weight] : weights) {
        row.translate(0, 24);
        painter.fillRect(row, colors::well);
        painter.fillRect(QRectF(row.topLeft(), QSizeF(row.width() * weight, row.height())), colors::selection);
        painter.setPen(colors::text);
        painter.drawText(row.adjusted(0, 0, -4, 0), Qt::AlignVCenter | Qt::AlignRight,
                         tr("%1%").arg(qRound(weight * 100)));
        QString name = settings->clip.empty() ? tr("The rider's standing clip") : qs(settings->clip).section('/', -1);
        if (settings->reversed)
            name += tr(" reversed");
        if (settings->speed > 0)
            name += tr(", %1°").arg(settings->direction);
        painter.drawText(row.adjusted(4, 0, 0, 0), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(name, Qt::ElideMiddle, static_cast<int>(row.width()) - 44));
        painter.setPen(QPen(colors::accent, 1 + 3 * weight));
        painter.drawLine(pixelOf(painted_), pixelOf(pointOf(*settings)));
    }
}

void BlendPlot::paintEvent(QPaintEvent*) {
    if (!space_.context().asset())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPointSizeF(8.5);
    painter.setFont(small);
    painted_ = livePoint();
    paintRings(painter);
    paintShares(painter, space_.context().services.auditioner.riderOf(audition()).standing.sharesAt(painted_));
    for (int index = 0; index < std::ssize(samples()); ++index) {
        const bool isBroken = !space_.child("samples").item(index).problems(true).empty();
        painter.setPen(QPen(isBroken ? colors::error : colors::text, 1.5));
        painter.setBrush(index == held_ ? colors::accent : colors::card);
        painter.drawEllipse(pixelOf(pointOf(samples()[index])), 4.5, 4.5);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::warning);
    painter.drawEllipse(pixelOf(painted_), 4, 4);
}

void BlendPlot::mousePressEvent(QMouseEvent* event) {
    held_ = -1;
    for (int index = 0; index < std::ssize(samples()); ++index)
        // The standing sample stays, or a drag of the live point at rest would take it along.
        if (samples()[index].speed > 0 &&
            QLineF(pixelOf(pointOf(samples()[index])), event->position()).length() <= grabRadius)
            held_ = index;
    gesture_ = space_.document().newGesture();
    Audition wanted = audition();
    wanted.pace = held_ >= 0 ? pointOf(samples()[held_]) : paceAt(event->position());
    space_.context().services.auditioner.setPace(wanted);
    update();
}

void BlendPlot::mouseMoveEvent(QMouseEvent* event) {
    Audition wanted = audition();
    wanted.pace = paceAt(event->position());
    if (held_ >= 0 && held_ < std::ssize(samples())) {
        const FieldRef sample = space_.child("samples").item(held_);
        Json moved = sample.value();
        const double speed = std::round(length(wanted.pace) / 10) * 10;
        moved.set("speed", speed);
        moved.set("direction", speed > 0 ? std::round(math::atan2(wanted.pace.y, wanted.pace.x) / 5) * 5 + 0.0 : 0.0);
        sample.set(std::move(moved), gesture_);
        wanted.pace = pointOf(samples()[held_]);
    }
    space_.context().services.auditioner.setPace(wanted);
}

void BlendPlot::mouseReleaseEvent(QMouseEvent*) {
    if (const int sample = std::exchange(held_, -1); sample >= 0)
        emit space_.document().revealRequested(space_.context().path, pointer::child("/samples", sample));
    fit();
}

void BlendPlot::hideEvent(QHideEvent*) {
    if (isAuditioned())
        space_.context().services.auditioner.stop();
}

} // namespace stirrup
