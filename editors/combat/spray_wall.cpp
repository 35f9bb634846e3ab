#include "editors/combat/spray_wall.h"

#include "core/world/shots/projectiles.h"
#include "editors/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace stirrup {

namespace {

constexpr int mostRoundsShown = 60;
constexpr int mostHolesShown = 240;
constexpr double widestAim = 75;

Vec2 slopeOf(const Vec2& aim) {
    const Vec2 seen = glm::clamp(aim, -widestAim, widestAim);
    return {math::tan(seen.x), math::tan(seen.y)};
}

QString lengthText(double centimetres) {
    return centimetres < 100 ? QString("%1 cm").arg(centimetres, 0, 'g', 2)
                             : QString("%1 m").arg(centimetres / 100, 0, 'g', 3);
}

} // namespace

SprayWall::SprayWall(const FieldRef& weapon) : weapon_(weapon) {
    setObjectName("spray wall");
    setFixedSize(176, FiringRange::pictureHeight);
    setCursor(Qt::CrossCursor);
    setToolTip(
        tr("<p>One magazine, with no hand on the aim. The dots are its shots, and the rings are the spread of its "
           "first and last rounds.</p><p>The line is the recoil pattern. Click to add a point, drag to move one, "
           "and right-click to remove one.</p>"));
    weapon.watch(this, [this] { refresh(); });
}

void SprayWall::setRange(const FiringRange& range) {
    range_ = range;
    shown_.reset();
    refresh();
}

void SprayWall::refresh() {
    const auto now = weapon_.context().asset() ? weapon_.context().asset()->as<Weapon>() : nullptr;
    update();
    if (!now || now == shown_)
        return;
    shown_ = now;
    rounds_ = sprayOf(*now, range_.isAiming, std::clamp(mostHolesShown / now->pellets, 1, mostRoundsShown));
    pattern_ = {Vec2{}};
    for (const Vec2& kick : now->recoil)
        pattern_.push_back(pattern_.back() + kick);
    if (!held_) // Or the point would run from the mouse.
        fitView();
}

void SprayWall::fitView() {
    const double least = 45 / range_.distance; // A torso.
    Vec2 low(-least);
    Vec2 high(least);
    const auto include = [&](const Vec2& aim, double spread) {
        low = min(low, slopeOf(aim - spread));
        high = max(high, slopeOf(aim + spread));
    };
    for (const SprayedRound& round : rounds_)
        include(round.aim, round.spread);
    for (const Vec2& point : pattern_)
        include(point, 0.5);
    const QRectF inner = QRectF(rect()).adjusted(12, 30, -12, -24);
    scale_ = std::min(inner.width() / (high.x - low.x), inner.height() / (high.y - low.y));
    const Vec2 middle = (low + high) / 2.0;
    origin_ = inner.center() - QPointF(middle.x, -middle.y) * scale_;
}

QPointF SprayWall::pixelOf(const Vec2& aim) const {
    return origin_ + QPointF(slopeOf(aim).x, -slopeOf(aim).y) * scale_;
}

Vec2 SprayWall::aimAt(QPointF pixel) const {
    const QPointF slope = (pixel - origin_) / scale_;
    return {math::atan2(slope.x(), 1), math::atan2(-slope.y(), 1)};
}

void SprayWall::drawGround(QPainter& painter) const {
    const double pixelsPerCentimetre = scale_ / range_.distance;
    const Character& character = *weapon_.context().project().definitions().character;
    const QSizeF size = QSizeF(character.capsuleRadius, character.capsuleHalfHeight) * 2 * pixelsPerCentimetre;
    // The first round is aimed at its chest.
    const QRectF body(origin_ - QPointF(size.width() / 2, size.height() * 0.3), size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::card);
    painter.drawRoundedRect(body, size.width() / 2, size.width() / 2);
    painter.setClipRect(QRectF(0, 0, width(), body.top() + character.headHeight * pixelsPerCentimetre));
    painter.setBrush(colors::line);
    painter.drawRoundedRect(body, size.width() / 2, size.width() / 2);
    painter.setClipping(false);

    double ruler = std::pow(10.0, std::floor(std::log10(60 / pixelsPerCentimetre)));
    for (const double times : {5.0, 2.0})
        ruler *= ruler * times * pixelsPerCentimetre <= 60 ? times : 1;
    const QPointF start(7, height() - 10);
    painter.setPen(colors::muted);
    painter.drawLine(start, start + QPointF(ruler * pixelsPerCentimetre, 0));
    painter.drawText(start + QPointF(ruler * pixelsPerCentimetre + 5, 4), lengthText(ruler));
    QString caption = rounds_.size() == 1 ? tr("One round on a wall") : tr("%1 rounds on a wall").arg(rounds_.size());
    if (!isInRange())
        caption = tr("Beyond its Range");
    painter.drawText(rect().adjusted(6, 3, -6, 0), caption);
    if (const double pitch = pitchToHit({range_.distance, 0, 0}, *shown_); pitch > 0.005)
        painter.drawText(rect().adjusted(6, 0, -6, -3), Qt::AlignBottom | Qt::AlignRight,
                         pitch < 45 ? tr("aim %1° up").arg(pitch, 0, 'f', 1) : tr("out of reach"));
}

void SprayWall::drawShots(QPainter& painter) const {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colors::muted, 1, Qt::DotLine));
    for (const SprayedRound* round : {&rounds_.front(), &rounds_.back()}) {
        const double radius = slopeOf(Vec2(round->spread)).x * scale_;
        painter.drawEllipse(pixelOf(round->aim), radius, radius);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::text);
    for (const SprayedRound& round : rounds_)
        for (const Vec2& pellet : round.pellets)
            painter.drawEllipse(pixelOf(pellet), 1.4, 1.4);
}

void SprayWall::drawPattern(QPainter& painter) const {
    QPolygonF line;
    for (const Vec2& point : pattern_)
        line << pixelOf(point);
    painter.setPen(QPen(colors::accent, 1.4));
    painter.drawPolyline(line);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(line.front(), 3.5, 3.5);
    for (const QPointF& point : line.mid(1))
        painter.fillRect(QRectF(point - QPointF(2.5, 2.5), QSizeF(5, 5)), colors::warning);
}

void SprayWall::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), colors::well);
    if (!shown_)
        return;
    drawGround(painter);
    if (isInRange())
        drawShots(painter);
    drawPattern(painter);
}

void SprayWall::store(const std::vector<Vec2>& points) const {
    Json::Array kicks;
    for (size_t index = 1; index < points.size(); ++index) {
        const Vec2 kick = glm::clamp(round((points[index] - points[index - 1]) * 100.0) / 100.0, -45.0, 45.0) + 0.0;
        kicks.emplace_back(Json::Array{kick.x, kick.y});
    }
    weapon_.child("recoil").set(kicks, gesture_);
}

void SprayWall::mousePressEvent(QMouseEvent* event) {
    if (!shown_ || weapon_.context().asset()->hasErrors())
        return;
    const auto gapTo = [&](const Vec2& point) { return QLineF(pixelOf(point), event->position()).length(); };
    const auto nearest = std::ranges::min_element(pattern_.begin() + 1, pattern_.end(), {}, gapTo);
    const bool isOnPoint = nearest != pattern_.end() && gapTo(*nearest) < 6;
    const auto index = static_cast<size_t>((isOnPoint ? nearest : pattern_.end()) - pattern_.begin());
    gesture_ = weapon_.document().newGesture();
    if (event->button() == Qt::LeftButton) {
        held_ = index;
        if (!isOnPoint)
            mouseMoveEvent(event);
    } else if (event->button() == Qt::RightButton && isOnPoint) {
        std::vector<Vec2> points = pattern_;
        points.erase(points.begin() + static_cast<std::ptrdiff_t>(index));
        store(points);
    }
}

void SprayWall::mouseMoveEvent(QMouseEvent* event) {
    if (!held_ || *held_ > pattern_.size())
        return;
    std::vector<Vec2> points = pattern_;
    points.resize(std::max(points.size(), *held_ + 1));
    points[*held_] = round(aimAt(event->position()) * 100.0) / 100.0;
    store(points);
}

void SprayWall::mouseReleaseEvent(QMouseEvent*) {
    held_.reset();
    fitView();
    update();
}

void SprayWall::contextMenuEvent(QContextMenuEvent* event) {
    event->accept();
}

} // namespace stirrup
