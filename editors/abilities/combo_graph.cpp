#include "editors/abilities/combo_graph.h"

#include "core/assets/pointer.h"
#include "editors/document/document.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>

namespace stirrup {

namespace {

void paintWire(QPainter& painter, QPointF from, QPointF to, const QColor& color, double width) {
    const QPointF pull(std::clamp(std::abs(to.x() - from.x()) / 2, 24.0, 70.0), 0);
    QPainterPath wire(from);
    wire.cubicTo(from + pull, to - pull, to - QPointF(5, 0));
    painter.strokePath(wire, QPen(color, width));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({to, to + QPointF(-7, -4), to + QPointF(-7, 4)}));
}

/// The second has the room that it needs, and the first the rest.
void paintPair(QPainter& painter, QRect place, const QString& first, const QString& second, bool isBold) {
    place.adjust(7, 0, -7, 0);
    const QString right = painter.fontMetrics().elidedText(second, Qt::ElideRight, place.width() / 2 + 10);
    painter.setPen(colors::muted);
    painter.drawText(place, Qt::AlignVCenter | Qt::AlignRight, right);
    const int room = place.width() - painter.fontMetrics().horizontalAdvance(right) - 4;
    painter.save();
    QFont font = painter.font();
    font.setBold(isBold);
    painter.setFont(font);
    painter.setPen(colors::text);
    painter.drawText(place, Qt::AlignVCenter, painter.fontMetrics().elidedText(first, Qt::ElideRight, room));
    painter.restore();
}

} // namespace

ComboGraph::ComboGraph(const Services& services) : services_(services) {
    setObjectName("combo graph");
    setFrameShape(NoFrame);
    QFont small = font();
    small.setPointSizeF(8.5);
    setFont(small);
    viewport()->setMouseTracking(true);
    horizontalScrollBar()->setSingleStep(20);
    verticalScrollBar()->setSingleStep(20);
    setToolTip(tr("Drag from one ability to another to add a cancel window. Click a name or a row to edit it"));
    connect(&services.document, &Document::changed, this, &ComboGraph::refresh);
    connect(&services.preview, &Preview::ticked, this, &ComboGraph::follow);
}

void ComboGraph::refresh() {
    if (!isVisible())
        return;
    const size_t count = layout_.boxes.size();
    layout_ = layOutCombos(services_.document.project(), fontMetrics(), height() - 16);
    if (count != layout_.boxes.size())
        hovered_ = held_ = -1;
    horizontalScrollBar()->setRange(0, std::max(layout_.size.width() - viewport()->width(), 0));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setRange(0, std::max(layout_.size.height() - viewport()->height(), 0));
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

void ComboGraph::follow() {
    const Rules& rules = *services_.preview.definitions().rules;
    const AbilityState& state = services_.preview.world().players.front().abilities;
    if (!isVisible())
        return;
    Lit now;
    for (const RunningAbility& running : state.running)
        now.abilities.insert(rules.abilities[running.ability].name);
    for (const OpenWindow& open : state.open)
        now.windows.insert(placeOfWindow({nullptr, open.ability == ofTheSection ? state.section : -1, open.window},
                                         {open.ability, state.montage}, rules));
    if (now == lit_)
        return;
    for (const ComboLayout::Box& box : layout_.boxes) {
        if (underMouse() || !now.abilities.contains(box.ability) || lit_.abilities.contains(box.ability))
            continue;
        QScrollBar& across = *horizontalScrollBar();
        across.setValue(
            std::min(std::max(across.value(), box.place.right() + 8 - viewport()->width()), box.place.left() - 8));
    }
    lit_ = std::move(now);
    viewport()->update();
}

QPoint ComboGraph::scrolled() const {
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

int ComboGraph::boxAt(QPoint point) const {
    const auto found =
        std::ranges::find_if(layout_.boxes, [&](const ComboLayout::Box& box) { return box.place.contains(point); });
    return found != layout_.boxes.end() ? static_cast<int>(found - layout_.boxes.begin()) : -1;
}

QPoint ComboGraph::pointOf(const std::string& ability) const {
    const auto found = std::ranges::find(layout_.boxes, ability, &ComboLayout::Box::ability);
    if (found == layout_.boxes.end())
        return {};
    return QPoint(found->place.center().x(), found->place.top() + ComboLayout::titleHeight / 2) - scrolled();
}

void ComboGraph::paintWires(QPainter& painter, bool inFront) const {
    for (int index = 0; index < std::ssize(layout_.boxes); ++index) {
        const ComboLayout::Box& box = layout_.boxes[index];
        for (const ComboLayout::Exit& exit : box.exits) {
            const bool isOpen =
                lit_.abilities.contains(box.ability) && lit_.windows.contains({exit.asset, exit.pointer});
            const bool isPointedAt = index == hovered_ || exit.to == hovered_;
            if (exit.to < 0 || inFront != (isOpen || isPointedAt) || (!inFront && !exit.isInChain))
                continue;
            const QPointF from(exit.place.right() + 1, exit.place.center().y() + 1);
            const QPointF to = layout_.boxes[exit.to].place.topLeft() + QPoint(0, ComboLayout::titleHeight / 2);
            const QColor front = isOpen ? colors::good : colors::accent;
            paintWire(painter, from, to, inFront ? front : colors::muted, 2);
        }
    }
}

void ComboGraph::paintBox(QPainter& painter, int index) const {
    const ComboLayout::Box& box = layout_.boxes[index];
    const bool isRunning = lit_.abilities.contains(box.ability);
    const QColor edge = index == hovered_ ? colors::accent : colors::edge;
    painter.setPen(isRunning ? QPen(colors::good, 2) : QPen(edge, 1));
    painter.setBrush(isRunning ? colors::selection : colors::card);
    painter.drawRoundedRect(QRectF(box.place).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    paintPair(painter, QRect(box.place.topLeft(), QSize(box.place.width(), ComboLayout::titleHeight)), qs(box.ability),
              box.input, true);
    for (const ComboLayout::Exit& exit : box.exits) {
        if (isRunning && lit_.windows.contains({exit.asset, exit.pointer}))
            painter.fillRect(exit.place.adjusted(2, 0, -2, 0), colorOfWindow(CancelWindow::typeName));
        paintPair(painter, exit.place, exit.input, exit.when, false);
    }
}

void ComboGraph::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.setFont(font());
    painter.fillRect(viewport()->rect(), colors::well);
    if (layout_.boxes.empty()) {
        painter.setFont(QApplication::font());
        painter.setPen(colors::muted);
        return painter.drawText(viewport()->rect(), Qt::AlignCenter,
                                tr("Abilities show here, with what leads to what. Make one with New › Ability."));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-scrolled());
    paintWires(painter, false);
    for (int index = 0; index < std::ssize(layout_.boxes); ++index)
        if (layout_.boxes[index].place.intersects(viewport()->rect().translated(scrolled())))
            paintBox(painter, index);
    paintWires(painter, true);
    if (draggedTo_ && held_ >= 0)
        paintWire(painter, pressedAt_, *draggedTo_, colors::warning, 2);
}

void ComboGraph::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->pos() + scrolled();
    held_ = event->button() == Qt::LeftButton ? boxAt(pressedAt_) : -1;
}

void ComboGraph::mouseMoveEvent(QMouseEvent* event) {
    if (held_ >= 0) { // Past an edge, it scrolls on.
        const QPoint inside(std::clamp(event->pos().x(), 0, viewport()->width()),
                            std::clamp(event->pos().y(), 0, viewport()->height()));
        horizontalScrollBar()->setValue(scrolled().x() + event->pos().x() - inside.x());
        verticalScrollBar()->setValue(scrolled().y() + event->pos().y() - inside.y());
    }
    const QPoint point = event->pos() + scrolled();
    hovered_ = boxAt(point);
    if (held_ >= 0 && (draggedTo_ || (point - pressedAt_).manhattanLength() >= QApplication::startDragDistance()))
        draggedTo_ = point;
    viewport()->update();
}

void ComboGraph::mouseReleaseEvent(QMouseEvent* event) {
    const int from = std::exchange(held_, -1);
    const bool wasDragged = std::exchange(draggedTo_, std::nullopt).has_value();
    const QPoint point = event->pos() + scrolled();
    viewport()->update();
    if (from < 0)
        return;
    if (const int to = boxAt(point); wasDragged) {
        if (to >= 0 && to != from)
            addCancel(from, to);
        return;
    }
    const ComboLayout::Box& box = layout_.boxes[from];
    const auto exit =
        std::ranges::find_if(box.exits, [&](const ComboLayout::Exit& one) { return one.place.contains(point); });
    const std::string place = exit != box.exits.end() ? exit->pointer : "";
    if (const Asset* asset = services_.document.project().named(exit != box.exits.end() ? exit->asset : box.ability))
        emit services_.document.revealRequested(asset->file->path, place);
}

void ComboGraph::addCancel(int from, int to) {
    const Project& project = services_.document.project();
    const Asset& asset = *project.named(layout_.boxes[from].ability);
    if (!asset.isReadable())
        return;
    const std::string path = asset.file->path;
    for (const ComboLayout::Exit& exit : layout_.boxes[from].exits)
        if (exit.to == to && !exit.when.isEmpty()) // It is there already.
            return emit services_.document.revealRequested(project.named(exit.asset)->file->path,
                                                           std::string(exit.pointer));
    Edit edit(project);
    Json::Array& windows = pointer::make(edit.tree(path), "/windows").editItems();
    const std::string place = pointer::child("/windows", static_cast<int>(windows.size()));
    windows.push_back(cancelBetween(project, from, to, services_.preview.world().tickRate));
    services_.document.commit(edit, tr("cancel of %1 into %2").arg(qs(asset.name), qs(layout_.boxes[to].ability)));
    emit services_.document.revealRequested(path, place);
}

} // namespace stirrup
