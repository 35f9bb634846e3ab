#include "core/assets/files.h"
#include "editors/forms/editor_parts.h"
#include "editors/hud/hud_painter.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QMouseEvent>
#include <QPainter>

namespace stirrup {

namespace {

/// The HUD on a small screen, where its elements can be dragged.
class HudLayout : public QWidget {
public:
    explicit HudLayout(const FieldRef& hud) : hud_(hud) {
        setObjectName("hud layout");
        setFixedHeight(220);
        setToolTip(tr("Drag an element to move it. It takes the nearest anchor"));
        hud.watch(this, [this] { update(); });
    }

    void setActive(bool isActive) {
        isActive_ = isActive;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const auto hud = current();
        QPainter painter(this);
        painter.fillRect(rect(), QColor(0x7d, 0x9c, 0xc4));
        painter.fillRect(rect().adjusted(0, height() * 2 / 5, 0, 0), QColor(0xb0, 0xa2, 0x88));
        if (!hud)
            return;
        const double low = isActive_ ? 0 : largestNumber;
        const HudModel model{
            {isActive_ ? 20.0 : 80.0, 100, isActive_ ? 3 : 18, 25, -1, isActive_, isActive_, isActive_}, low};
        const HudLabels labels{
            tr("Take ammo"),
            true,
            {std::nullopt, std::nullopt, std::nullopt, Key::E, Key::SpaceBar, Key::R, Key::F},
            [this](const std::string& given) {
                return qs(
                    toUtf8(findGivenFile(hud_.context().project().root(), hud_.context().path, given).value_or("")));
            }};
        panels_ = painter_.paint(*hud, model, labels, viewSize(), devicePixelRatioF());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.scale(scale, scale);
        for (const Drawing::Panel& panel : panels_)
            painter.drawImage(panel.place, panel.image);
    }

    void mousePressEvent(QMouseEvent* event) override {
        const auto under = std::ranges::find_if(
            panels_, [&](const Drawing::Panel& panel) { return panel.place.contains(event->position() / scale); });
        held_ = static_cast<size_t>(under - panels_.begin());
        if (under == panels_.end())
            return;
        grip_ = event->position() / scale - under->place.topLeft();
        gesture_ = hud_.document().newGesture();
        emit hud_.document().revealRequested(hud_.context().path, elementField().child("anchor").pointer());
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (held_ >= panels_.size())
            return;
        QRectF place(event->position() / scale - grip_, panels_[held_].place.size());
        place.moveTo(std::max(0.0, std::min(place.x(), viewSize().width() - place.width())),
                     std::max(0.0, std::min(place.y(), viewSize().height() - place.height())));
        const auto third = [](double at, int whole) { return std::clamp(static_cast<int>(at * 3 / whole), 0, 2); };
        const int anchor =
            third(place.center().y(), viewSize().height()) * 3 + third(place.center().x(), viewSize().width());
        const QPointF offset =
            place.topLeft() - placeOf({static_cast<Anchor>(anchor)}, place.size(), viewSize()).topLeft();
        Json fields = elementField().isDefault() ? Json() : elementField().value();
        fields.set("anchor", choicesOf(Anchor{})[anchor].name);
        fields.set("offset", Json::Array{std::round(offset.x() / 2) * 2, std::round(offset.y() / 2) * 2});
        elementField().set(fields, gesture_);
    }

private:
    static constexpr double scale = 0.66;

    QSize viewSize() const { return size() / scale; }
    std::shared_ptr<const Hud> current() const {
        return hud_.context().asset() ? hud_.context().asset()->as<Hud>() : nullptr;
    }
    /// The first field is the description.
    FieldRef elementField() const { return hud_.child(hud_.shape().fields[held_ + 1]); }

    FieldRef hud_;
    HudPainter painter_;
    std::vector<Drawing::Panel> panels_;
    bool isActive_ = false;
    size_t held_ = hudElements.size();
    QPointF grip_;
    int gesture_ = 0;
};

} // namespace

void addHudParts(const EditorParts& parts) {
    auto* layout = new HudLayout(parts.asset);
    auto* active = new QCheckBox(QObject::tr("Show as active"));
    QObject::connect(active, &QCheckBox::toggled, layout, &HudLayout::setActive);
    parts.tools.addWidget(active);
    parts.pinned.addWidget(layout);
}

} // namespace stirrup
