#include "editors/input/modifier_plot.h"

#include "editors/input/live_stack.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QWidget>

namespace stirrup {
namespace {

constexpr int side = 112;
constexpr int captionHeight = 17;

/// A square that shows -1 to 1 each way, or 0 to 1.
struct Pane {
    QRectF area;
    double low = -1;

    QPointF at(double x, double y) const {
        const QRectF inner = area.adjusted(6, 6, -6, -6);
        return {inner.left() + (x - low) / (1 - low) * inner.width(),
                inner.bottom() - (y - low) / (1 - low) * inner.height()};
    }
    Vec2 valueAt(QPointF point) const {
        const QPointF origin = at(0, 0);
        const double scale = at(1, 0).x() - origin.x();
        const Vec2 value((point.x() - origin.x()) / scale, (origin.y() - point.y()) / scale);
        return glm::clamp(round(value * 100.0) / 100.0, low, 1.0);
    }
};

/// Curves come from running the modifier itself, so the picture cannot disagree with the game.
class ModifierPlot : public QWidget {
public:
    explicit ModifierPlot(const FieldRef& item) : item_(item) {
        setFixedHeight(side + captionHeight);
        setObjectName("plot " + qs(item.pointer()));
        setToolTip(isEditable() ? tr("Click to add a point, drag to move it, right-click to remove it.")
                                : tr("The ring is the input, and the dot is the output."));
        item.watch(this, [this] { update(); });
        connect(&item.context().services.preview, &Preview::ticked, this, [this] {
            const auto now = isVisible() ? sample() : std::nullopt;
            if (now && (differs(now->memory.input, drawn_.input) || differs(now->memory.output, drawn_.output)))
                update();
        });
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const auto now = sample();
        if (!now) {
            painter.setPen(colors::muted);
            return painter.drawText(rect(), Qt::AlignCenter,
                                    tr("The picture returns when this asset's errors are fixed."));
        }
        drawn_ = now->memory;
        if (const auto* zone = std::get_if<DeadZone>(now->modifier)) {
            drawStick(painter, *zone);
            const bool isRadial = zone->shape != DeadZoneShape::axial;
            drawCurve(painter, pane(1, 0), *now, 0, tr("Output by travel"),
                      isRadial ? Vec2(length(drawn_.input), length(drawn_.output))
                               : abs(Vec2(drawn_.input.x, drawn_.output.x)));
            return;
        }
        for (int axis = 0; axis < now->axes; ++axis) {
            drawCurve(painter, pane(axis), *now, axis, QString("XYZ"[axis]), {drawn_.input[axis], drawn_.output[axis]});
            if (isEditable())
                drawHandles(painter, axis);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        const auto now = isEditable() ? sample() : std::nullopt;
        for (int axis = 0; now && axis < now->axes; ++axis) {
            if (!pane(axis).area.contains(event->position()))
                continue;
            Json::Array points = curve(axis).value().items();
            const auto near = std::ranges::find_if(points, [&](const Json& point) {
                return QLineF(handleAt(axis, point), event->position()).length() < 8;
            });
            const int index = static_cast<int>(near - points.begin());
            if (event->button() == Qt::LeftButton) {
                drag_ = {axis, index, item_.document().newGesture()};
                if (near == points.end())
                    mouseMoveEvent(event);
            } else if (near != points.end()) {
                points.erase(near);
                curve(axis).set(points);
            }
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (!drag_)
            return;
        const Vec2 value = pane(drag_->axis).valueAt(event->position());
        curve(drag_->axis).item(drag_->point).set(Json::Array{value.x, value.y}, drag_->gesture);
    }

    void mouseReleaseEvent(QMouseEvent*) override { drag_.reset(); }
    void contextMenuEvent(QContextMenuEvent* event) override { event->setAccepted(isEditable()); }

private:
    struct Sample {
        const Modifier* modifier;
        ModifierMemory memory;
        int axes;
    };

    struct Drag {
        int axis;
        int point;
        int gesture;
    };

    bool isEditable() const { return item_.shape().typeName == ResponseCurveUser::typeName; }
    FieldRef curve(int axis) const { return item_.child(item_.shape().fields[axis]); }

    Pane pane(int column, double low = -1) const {
        const double size = std::min<double>(side, (width() - 16) / 3.0);
        return {QRectF(column * (size + 8), 0, size, size), low};
    }

    QPointF handleAt(int axis, const Json& point) const {
        const Json::Array& pair = point.items();
        return pair.size() == 2
                   ? pane(axis).at(std::clamp(pair[0].number(), -1.0, 1.0), std::clamp(pair[1].number(), -1.0, 1.0))
                   : QPointF();
    }

    std::optional<Sample> sample() const {
        const auto live = findLiveStack(item_.context(), item_.pointer());
        const int index = item_.index();
        if (!live || index >= std::ssize(live->slot->modifiers))
            return std::nullopt;
        return Sample{&live->slot->modifiers[index], modifierMemory(*live->input, *live->slot)[index],
                      axisCount(live->valueType)};
    }

    static void beginPane(QPainter& painter, const Pane& pane, const QString& caption) {
        painter.setClipping(false);
        painter.setPen(colors::muted);
        painter.drawText(QRectF(pane.area.bottomLeft(), QSizeF(pane.area.width(), captionHeight)), Qt::AlignCenter,
                         caption);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors::well);
        painter.drawRoundedRect(pane.area, 4, 4);
        painter.setClipRect(pane.area);
        painter.setPen(colors::line);
        painter.drawLine(pane.at(pane.low, 0), pane.at(1, 0));
        painter.drawLine(pane.at(0, pane.low), pane.at(0, 1));
    }

    static void drawDot(QPainter& painter, QPointF at, const QColor& color, bool isFilled) {
        painter.setPen(QPen(color, 1.5));
        painter.setBrush(isFilled ? QBrush(color) : Qt::NoBrush);
        painter.drawEllipse(at, isFilled ? 3 : 5, isFilled ? 3 : 5);
    }

    void drawStick(QPainter& painter, const DeadZone& zone) const {
        const Pane stick = pane(0);
        beginPane(painter, stick, tr("Stick"));
        const auto box = [&](double x, double y) { return QRectF(stick.at(-x, y), stick.at(x, -y)); };
        const double lower = zone.lowerThreshold;
        QPainterPath dead;
        QPainterPath full;
        dead.setFillRule(Qt::WindingFill);
        if (zone.shape == DeadZoneShape::axial) {
            dead.addRect(box(lower, 1));
            dead.addRect(box(1, lower));
            full.addRect(box(zone.upperThreshold, zone.upperThreshold));
        } else {
            dead.addEllipse(box(lower, lower));
            full.addEllipse(box(zone.upperThreshold, zone.upperThreshold));
        }
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(box(1, 1));
        painter.fillPath(dead, QColor(colors::error.red(), colors::error.green(), colors::error.blue(), 90));
        painter.strokePath(full, QPen(colors::accent, 1.2));
        drawDot(painter, stick.at(drawn_.input.x, drawn_.input.y), colors::text, false);
        drawDot(painter, stick.at(drawn_.output.x, drawn_.output.y), colors::good, true);
    }

    static void drawCurve(QPainter& painter, const Pane& pane, const Sample& now, int axis, const QString& caption,
                          const Vec2& live) {
        beginPane(painter, pane, caption);
        painter.setPen(QPen(colors::line, 1, Qt::DotLine));
        painter.drawLine(pane.at(pane.low, pane.low), pane.at(1, 1));
        QPolygonF line;
        for (int step = 0; step <= side; ++step) {
            ModifierInput input;
            input.value[axis] = pane.low + (1 - pane.low) * step / side;
            line << pane.at(input.value[axis], std::clamp(applyModifier(*now.modifier, input)[axis], -2.0, 2.0));
        }
        painter.setPen(QPen(colors::accent, 1.6));
        painter.drawPolyline(line);
        drawDot(painter, pane.at(live.x, 0), colors::text, false);
        drawDot(painter, pane.at(live.x, live.y), colors::good, true);
    }

    void drawHandles(QPainter& painter, int axis) const {
        const FieldRef points = curve(axis);
        for (const Json& point : points.value().items())
            painter.fillRect(QRectF(handleAt(axis, point) - QPointF(3, 3), QSizeF(6, 6)), colors::warning);
    }

    FieldRef item_;
    ModifierMemory drawn_;
    std::optional<Drag> drag_;
};

} // namespace

QWidget* makeModifierPlot(const FieldRef& item) {
    const std::string_view type = item.shape().typeName;
    const bool hasPlot = type == DeadZone::typeName || type == ResponseCurveExponential::typeName ||
                         type == ResponseCurveUser::typeName || type == Clamp::typeName;
    return hasPlot ? new ModifierPlot(item) : nullptr;
}

} // namespace stirrup
