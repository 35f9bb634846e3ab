#include "editors/hud/hud_layout.h"

#include "core/assets/files.h"
#include "core/gameplay/abilities/course.h"
#include "core/world/world_view.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace stirrup {

namespace {

/// In pixels: the shorter side of the view that is laid out.
constexpr int shorterSide = 400;
constexpr double titleSafeShare = 0.9;

std::vector<ElementView::Sector> sectorsShownBy(const OwnElement& element, const Rules& rules) {
    if (element.ability.index >= 0)
        for (const Window& window : rules.abilities[element.ability.index]->windows)
            if (const auto* wheel = std::get_if<WheelWindow>(&window))
                return sectorsOf(*wheel);
    return rules.book && !rules.book->wheels.empty() ? sectorsOf(rules.book->wheels.front())
                                                     : std::vector<ElementView::Sector>(4);
}

Gauge exampleFor(const OwnElement& element, bool isActive) {
    if (element.type == ElementType::wheel)
        return {1, 4, true};
    if (!element.ability.name.empty() && element.type != ElementType::lockOn)
        return {isActive || element.type != ElementType::button ? 0.6 : 0, 1.5, isActive};
    return {isActive ? 20.0 : 70.0, 100, isActive};
}

} // namespace

HudLayout::HudLayout(const FieldRef& hud) : hud_(hud) {
    setObjectName("hud layout");
    setFixedHeight(230);
    setToolTip(tr("<p>Drag an element to move it. It takes the nearest anchor.</p><p>The dotted line is the 90% of the "
                  "screen that a television is sure to show. A wheel appears with Show as active.</p>"));
    hud.watch(this, [this] { update(); });
}

void HudLayout::setActive(bool isActive) {
    isActive_ = isActive;
    update();
}

void HudLayout::setAspect(double aspect) {
    aspect_ = aspect;
    update();
}

std::shared_ptr<const Hud> HudLayout::current() const {
    return hud_.context().asset() ? hud_.context().asset()->as<Hud>() : nullptr;
}

QSize HudLayout::viewSize() const {
    return {qRound(shorterSide * std::max(aspect_, 1.0)), qRound(shorterSide / std::min(aspect_, 1.0))};
}

QTransform HudLayout::toWidget() const {
    const QSizeF view = viewSize();
    const double scale = std::min(width() / view.width(), height() / view.height());
    return {scale, 0, 0, scale, (width() - view.width() * scale) / 2, (height() - view.height() * scale) / 2};
}

QRectF HudLayout::placeOfElement(size_t index) const {
    return index < panels_.size() ? toWidget().mapRect(panels_[index].place) : QRectF();
}

HudLabels HudLayout::labelsOf(const Hud& hud) const {
    HudLabels labels{
        tr("Take ammo"), true, {std::nullopt, std::nullopt, std::nullopt, Key::E, Key::SpaceBar, Key::R, Key::F}};
    labels.findImage = [this](const std::string& given) {
        return qs(toUtf8(findGivenFile(hud_.context().project().root(), hud_.context().path, given).value_or("")));
    };
    // Of the built-in ones, only those that this game shows.
    const Definitions& definitions = hud_.context().project().definitions();
    labels.isArmed = isBound(Command::startFire, definitions);
    for (const auto& [element, command] : {std::pair(4, Command::jump), {5, Command::reload}, {6, Command::climb}})
        if (!isBound(command, definitions))
            labels.keys[element].reset();
    if (!definitions.settings->weapons.empty() && definitions.weaponIndex() >= 0)
        labels.weapon = labelFor(definitions.rules->weapons[definitions.weaponIndex()].name);

    const Preview& preview = hud_.context().services.preview;
    const bool isInPlay =
        preview.definitions().rules == definitions.rules && preview.definitions().input == definitions.input;
    for (const OwnElement& element : hud.elements) {
        ElementView& view = labels.elements.emplace_back(ElementView{&element, exampleFor(element, isActive_)});
        view.isShown = element.visible && (element.type != ElementType::wheel || isActive_);
        if (element.type == ElementType::wheel)
            view.sectors = sectorsShownBy(element, *definitions.rules);
        if (element.type == ElementType::button && isInPlay)
            view.key = keyFor(element, preview.world().players.front(), preview.definitions(), Device::keyboard);
    }
    return labels;
}

void HudLayout::paintEvent(QPaintEvent*) {
    const auto hud = current();
    const QRectF screen({}, viewSize());
    QPainter painter(this);
    painter.fillRect(rect(), colors::well);
    painter.setTransform(toWidget());
    painter.setClipRect(screen);
    painter.fillRect(screen, QColor(0x7d, 0x9c, 0xc4));
    painter.fillRect(screen.adjusted(0, screen.height() * 2 / 5, 0, 0), QColor(0xb0, 0xa2, 0x88));
    if (!hud)
        return;
    painter.setPen(QPen(Qt::white, 0, Qt::DotLine));
    painter.drawRect(safeAreaOf({.safeArea = titleSafeShare}, viewSize()));
    painter.setPen(QPen(vivid::amber.darker(140), 0));
    if (hud->safeArea < 1)
        painter.drawRect(safeAreaOf(*hud, viewSize()));

    const HudModel model{{isActive_ ? 20.0 : 80.0, 100, isActive_ ? 3 : 18, 25, -1, isActive_, isActive_, isActive_},
                         isActive_ ? 0 : largestNumber};
    panels_ = painter_.paint(*hud, model, labelsOf(*hud), viewSize(), devicePixelRatioF());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const Drawing::Panel& panel : panels_)
        painter.drawImage(panel.place, panel.image);
}

FieldRef HudLayout::heldField() const {
    const size_t index = held_.value_or(0);
    return index < hudElements.size() ? hud_.child(hudElementNames[index])
                                      : hud_.child("elements").item(static_cast<int>(index - hudElements.size()));
}

void HudLayout::mousePressEvent(QMouseEvent* event) {
    const QPointF point = toWidget().inverted().map(event->position());
    const auto areaOf = [&](size_t index) { return panels_[index].place.width() * panels_[index].place.height(); };
    held_.reset();
    // With an error, what is shown is an earlier version, whose elements can be at other places.
    if (!hud_.context().asset() || hud_.context().asset()->running != hud_.context().asset()->latest<Hud>())
        return;
    for (size_t index = 0; index < panels_.size(); ++index)
        if (panels_[index].place.adjusted(-4, -4, 4, 4).contains(point) && !panels_[index].image.isNull() &&
            (!held_ || areaOf(index) <= areaOf(*held_)))
            held_ = index;
    if (!held_)
        return;
    grip_ = point - panels_[*held_].place.topLeft();
    gesture_ = hud_.document().newGesture();
    emit hud_.document().revealRequested(hud_.context().path, heldField().child("anchor").pointer());
}

void HudLayout::mouseMoveEvent(QMouseEvent* event) {
    const auto hud = current();
    if (!hud || !held_ || *held_ >= std::min(panels_.size(), hudElements.size() + hud->elements.size()))
        return;
    const QRectF area = safeAreaOf(*hud, viewSize());
    QRectF place(toWidget().inverted().map(event->position()) - grip_, panels_[*held_].place.size());
    place.moveTo(std::max(area.left(), std::min(place.x(), area.right() - place.width())),
                 std::max(area.top(), std::min(place.y(), area.bottom() - place.height())));
    const auto third = [](double at, int whole) { return std::clamp(static_cast<int>(at * 3 / whole), 0, 2); };
    int anchor = third(place.center().y(), viewSize().height()) * 3 + third(place.center().x(), viewSize().width());
    // A lock-on mark is held to its enemy, who here is in the middle.
    if (*held_ >= hudElements.size() && hud->elements[*held_ - hudElements.size()].type == ElementType::lockOn)
        anchor = static_cast<int>(Anchor::center);
    const QPointF offset = place.topLeft() - placeOf({static_cast<Anchor>(anchor)}, place.size(), area).topLeft();
    Json fields = heldField().isDefault() ? Json() : heldField().value();
    fields.set("anchor", choicesOf(Anchor{})[anchor].name);
    fields.set("offset", Json::Array{std::round(offset.x() / 2) * 2, std::round(offset.y() / 2) * 2});
    heldField().set(fields, gesture_);
}

} // namespace stirrup
