#include "editors/forms/editor_parts.h"
#include "editors/overlays/combat_overlay.h"
#include "editors/widgets/theme.h"
#include <QBoxLayout>
#include <QPainter>

namespace stirrup {

namespace {

/// The burst from the side, again and again, beside a line as tall as a person.
class EffectPreview : public QWidget {
public:
    explicit EffectPreview(const FieldRef& effect) : effect_(effect) {
        setObjectName("effect preview");
        setFixedHeight(190);
        connect(&effect.context().services.preview, &Preview::ticked, this, [this] {
            if (const World& world = effect_.context().services.preview.world(); isVisible() && !world.isPaused) {
                time_ += world.dt();
                update();
            }
        });
        effect.watch(this, [this] { update(); });
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), QColor(0x56, 0x64, 0x78));
        const auto effect = effect_.context().asset() ? effect_.context().asset()->as<Effect>() : nullptr;
        if (!effect)
            return;
        time_ = std::fmod(time_, effect->life + 0.3);
        // Room for all of its life, so that the view holds still.
        constexpr double personHeight = 180;
        QRectF room(-60, -personHeight, 120, personHeight);
        for (const double share : {0.15, 0.3, 0.5, 0.7}) {
            RandomStream random(0, {}, 0);
            for (int i = 0; i < std::min(effect->count, 100); ++i)
                if (const Particle particle = nextParticle(*effect, worldUp, effect->life * share, random);
                    particle.age < 1)
                    room |= QRectF(particle.offset.y - particle.size / 2, -particle.offset.z - particle.size / 2,
                                   particle.size + 1, particle.size + 1);
        }
        const double scale = std::min((width() - 16) / room.width(), (height() - 16) / room.height());
        const auto pixelOf = [&](const Vec3& point) {
            return QRectF(rect()).center() + (QPointF(point.y, -point.z) - room.center()) * scale;
        };
        painter.setPen(vivid::light);
        painter.drawLine(QLineF(0, pixelOf({}).y(), width(), pixelOf({}).y()));
        painter.setPen(QPen(vivid::light, 2));
        painter.drawLine(QLineF(12, pixelOf({}).y(), 12, pixelOf(worldUp * personHeight).y()));
        painter.drawText(QPointF(18, pixelOf({}).y() - 4), tr("180 cm"));

        Drawing drawing;
        drawBurst(drawing, *effect, {}, worldUp, time_, 0, {});
        painter.setPen(Qt::NoPen);
        for (const Drawing::Patch& patch : drawing.patches) {
            const QRectF place = QRectF(pixelOf(patch.corners[0]), pixelOf(patch.corners[2])).normalized();
            QRadialGradient soft(place.center(), place.width() / 2);
            soft.setStops(
                {{0.3, patch.color}, {1, QColor(patch.color.red(), patch.color.green(), patch.color.blue(), 0)}});
            painter.setBrush(soft);
            painter.drawEllipse(place);
        }
    }

private:
    FieldRef effect_;
    double time_ = 0;
};

} // namespace

void addEffectParts(const EditorParts& parts) {
    parts.pinned.addWidget(new EffectPreview(parts.asset));
}

} // namespace stirrup
