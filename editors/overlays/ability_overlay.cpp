#include "editors/overlays/ability_overlay.h"

#include "core/world/abilities/world_arena.h"
#include "editors/animation/auditioner.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QApplication>
#include <QPainter>

namespace stirrup {

namespace {

constexpr int mostBarsShown = 8;

void drawSphere(Drawing& drawing, const Vec3& center, double radius, bool isOpen) {
    const QColor color = isOpen ? vivid::red : QColor(255, 255, 255, 130);
    const double width = isOpen ? 2.5 : 1;
    for (const double yaw : {0, 60, 120})
        drawing.circle(center, math::viewDirection(yaw, 0) * radius, worldUp * radius, color, width);
    drawing.circle(center, {radius, 0, 0}, {0, radius, 0}, color, width);
}

void drawGuard(Drawing& drawing, const GuardWindow& guard, const Actor& actor, const Character& character) {
    const Vec3 center = capsuleOf(actor.character, character).center;
    for (const double height : {-20, 20, 60}) {
        std::vector<Vec3> arc;
        for (int step = -12; step <= 12; ++step)
            arc.push_back(center + worldUp * height +
                          math::viewDirection(actor.character.facing + guard.angle * step / 12, 0) *
                              (character.capsuleRadius + 20));
        drawing.path(arc, vivid::blue, 2.5);
    }
}

QImage emptyImage(QSize size, double pixelRatio) {
    QImage image(size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    return image;
}

QImage paintAttributes(std::span<const AttributeState> values, const AbilityBook& book, double pixelRatio) {
    constexpr int width = 170;
    constexpr int pitch = 20;
    QImage image = emptyImage({width, pitch * static_cast<int>(values.size())}, pixelRatio);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(QApplication::font());
    for (int row = 0; const AttributeState& own : values) {
        const Attribute& attribute = book.attributes[own.attribute];
        const QRectF plate(0, pitch * row++, width, pitch - 2);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0x16, 0x19, 0x1e, 200));
        painter.drawRoundedRect(plate, 3, 3);
        painter.setBrush(QColor(0x2f, 0x80, 0x50));
        painter.drawRoundedRect(
            QRectF(plate.topLeft(), QSizeF(attribute.max > 0 ? width * own.value / attribute.max : 0, plate.height())),
            3, 3);
        painter.setPen(Qt::white);
        painter.drawText(plate.adjusted(6, 0, 0, 0), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(qs(attribute.name), Qt::ElideRight, width - 55));
        painter.drawText(plate.adjusted(0, 0, -6, 0), Qt::AlignVCenter | Qt::AlignRight,
                         QString::number(own.value, 'f', attribute.max < 10 ? 1 : 0));
    }
    return image;
}

QString nameOfSector(const WheelSector& sector) {
    if (!sector.name.empty() || !sector.ability.name.empty())
        return qs(sector.name.empty() ? sector.ability.name : sector.name);
    return sector.command ? labelFor(infoOf(*sector.command).name) : QString();
}

QImage paintWheel(const WheelWindow& wheel, const WheelSector* chosen, double pixelRatio) {
    constexpr int size = 260;
    QImage image = emptyImage({size, size}, pixelRatio);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(QApplication::font());
    const double span = 360.0 / static_cast<double>(wheel.sectors.size());
    for (int place = 0; const WheelSector& sector : wheel.sectors) {
        const double middle = 90 - span * place++;
        painter.setPen(QPen(vivid::light, 1));
        painter.setBrush(&sector == chosen ? QColor(0x2d, 0x6c, 0xa8, 230) : QColor(0x16, 0x19, 0x1e, 190));
        painter.drawPie(QRectF(1, 1, size - 2, size - 2), qRound((middle - span / 2) * 16), qRound(span * 16));
        const QPointF at =
            QPointF(size / 2.0, size / 2.0) + QPointF(math::cos(middle), -math::sin(middle)) * (size * 0.32);
        painter.drawText(QRectF(at - QPointF(42, 10), QSizeF(84, 20)), Qt::AlignCenter,
                         painter.fontMetrics().elidedText(nameOfSector(sector), Qt::ElideRight, 84));
    }
    return image;
}

} // namespace

AbilityOverlay::AbilityOverlay(Preview& preview, Viewpoint viewpoint) : preview_(preview), viewpoint_(viewpoint) {
    connect(&preview, &Preview::stepped, this, &AbilityOverlay::listen);
    connect(&preview, &Preview::jumped, this, [this] { shake_ = {}; });
}

const Player& AbilityOverlay::viewer() const {
    return viewpoint_.in(preview_).players[viewpoint_.playerIn(preview_)];
}

void AbilityOverlay::listen() {
    const World& world = viewpoint_.in(preview_);
    const AbilityBook* book = preview_.definitions().rules->book.get();
    for (const Event& event : world.events)
        if (book && event.cue >= 0 && event.cue < std::ssize(book->cues) &&
            event.player == viewpoint_.playerIn(preview_) && book->cues[event.cue].shake > 0)
            shake_ = {world.time(), book->cues[event.cue].duration, book->cues[event.cue].shake};
}

CameraView AbilityOverlay::shaken(CameraView camera) const {
    const double age = viewpoint_.in(preview_).time() - shake_.start;
    if (age < 0 || age >= shake_.duration)
        return camera;
    const double angle = shake_.angle * (1 - age / shake_.duration);
    camera.pitch += angle * math::cos(age * 360 * 17);
    camera.yaw += angle * 0.6 * math::sin(age * 360 * 13);
    return camera;
}

void AbilityOverlay::drawHitSpheres(Drawing& drawing) const {
    const Definitions& definitions = preview_.definitions();
    const AbilityBook* book = definitions.rules->book.get();
    if (!book)
        return;
    drawing.showsThrough = true;
    const auto draw = [&](const Performer& actor) {
        book->forEachOpen<HitWindow>(actor.abilities, [&](const HitWindow& hit, const OpenWindow&) {
            drawSphere(drawing, hit.centerOn(actor, *definitions.character, *definitions.rules), hit.radius, true);
        });
        book->forEachOpen<GuardWindow>(actor.abilities, [&](const GuardWindow& guard, const OpenWindow&) {
            drawGuard(drawing, guard, actor, *definitions.character);
        });
    };
    std::ranges::for_each(viewpoint_.in(preview_).players, draw);
    std::ranges::for_each(viewpoint_.in(preview_).dummies, draw);
}

void AbilityOverlay::drawOwn(Drawing& drawing, const CameraView& camera, QSize view, double pixelRatio) {
    const AbilityBook* book = preview_.definitions().rules->book.get();
    if (!book)
        return;
    const AbilityState& state = viewer().abilities;
    const WorldView others(viewpoint_.in(preview_), {Target::Kind::player, viewpoint_.playerIn(preview_)},
                           preview_.definitions());
    drawing.showsThrough = true;
    book->forEachOpen<LockOnWindow>(state, [&](const LockOnWindow& lockOn, const OpenWindow& open) {
        if (const std::optional<Vec3> center = others.centerOf(open.target); center && !lockOn.assist) {
            const double radius = distance(*center, camera.position) / 45;
            drawing.circle(*center, math::viewDirection(camera.yaw + 90, 0) * radius,
                           math::viewDirection(camera.yaw, camera.pitch + 90) * radius, Qt::white, 2.5);
            drawing.dot(*center, Qt::white, 5);
        }
    });

    const auto show = [&](Painted& painted, const QString& from, const std::function<QImage()>& paint) {
        if (const QString all = from + QString::number(pixelRatio); std::exchange(painted.from, all) != all)
            painted.image = paint();
        return painted.image.deviceIndependentSize();
    };
    if (const auto values = std::span(state.attributes).first(std::min<size_t>(state.attributes.size(), mostBarsShown));
        !values.empty()) {
        QString from;
        for (const AttributeState& own : values)
            from += QString("%1 %2 %3 ")
                        .arg(qs(book->attributes[own.attribute].name))
                        .arg(own.value, 0, 'f', 1)
                        .arg(book->attributes[own.attribute].max);
        const QSizeF size = show(attributes_, from, [&] { return paintAttributes(values, *book, pixelRatio); });
        drawing.panels.push_back({attributes_.image, QRectF(QPointF(view.width() - size.width() - 10, 10), size)});
    }
    book->forEachOpen<WheelWindow>(state, [&](const WheelWindow& wheel, const OpenWindow& open) {
        QString from = QString::number(open.amount);
        for (const WheelSector& sector : wheel.sectors)
            from += '\n' + nameOfSector(sector);
        const QSizeF size = show(wheel_, from, [&] { return paintWheel(wheel, wheel.chosenIn(open), pixelRatio); });
        drawing.panels.push_back(
            {wheel_.image, QRectF(QPointF(view.width() - size.width(), view.height() - size.height()) / 2, size)});
    });
}

void drawHitSpheres(Drawing& drawing, const Audition& audition, const Definitions& definitions) {
    const Rules& rules = *definitions.rules;
    const Character& character = *definitions.character;
    for (const TimedWindow& timed : courseOf(audition, rules).windows) {
        const bool isOpen = audition.time >= timed.from - microsecond &&
                            audition.time < std::max(timed.to, timed.from + 0.001) - microsecond;
        Audition then = audition;
        then.time = isOpen ? audition.time : timed.from;
        if (const auto* hit = std::get_if<HitWindow>(timed.window))
            drawSphere(drawing, hit->centerOn(actorOf(then, character, rules), character, rules), hit->radius, isOpen);
        else if (const auto* guard = std::get_if<GuardWindow>(timed.window); guard && isOpen)
            drawGuard(drawing, *guard, actorOf(then, character, rules), character);
    }
}

} // namespace stirrup
