#include "editors/table/grid_painting.h"

#include "editors/table/cell_popups.h"
#include "editors/widgets/theme.h"
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>

namespace stirrup {

namespace {

QColor faint(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

} // namespace

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    using Light = TableModel::Light;
    const auto light = static_cast<Light>(index.data(TableModel::lightRole).toInt());
    const QRect& rect = option.rect;
    if (model_.column(index.column()).role > TableColumn::Role::input)
        painter->fillRect(rect, colors::window);
    if (option.state & QStyle::State_Selected)
        painter->fillRect(rect, option.palette.highlight());
    if (light != Light::none)
        painter->fillRect(rect, light == Light::chosen
                                    ? faint(model_.rowAt(index.row()).isNull() ? colors::warning : colors::good, 85)
                                    : faint(colors::error, 45));

    const bool hasArrow =
        option.state & QStyle::State_HasFocus && hasPopup(model_, index.column()) && index.flags() & Qt::ItemIsEditable;
    const QString text = index.data().toString().simplified();
    const bool showsArrow = hasArrow && option.fontMetrics.horizontalAdvance(text) + 5 + arrowWidth <= rect.width();
    const QRect area = rect.adjusted(5, 0, showsArrow ? -arrowWidth : -1, 0);
    QFont font = option.font;
    font.setStrikeOut(light == Light::failing);
    painter->save();
    painter->setFont(font);
    painter->setPen(index.data(Qt::ForegroundRole).value<QColor>());
    painter->drawText(area, Qt::AlignVCenter, option.fontMetrics.elidedText(text, Qt::ElideRight, area.width()));
    if (showsArrow)
        iconNamed("expanded").paint(painter, QRect(area.right() + 2, rect.top(), 12, rect.height()));
    if (const QVariant problem = index.data(TableModel::problemRole);
        problem.isValid() || option.state & QStyle::State_HasFocus) {
        painter->setPen(problem.isValid() ? colorOf(static_cast<Severity>(problem.toInt())) : colors::accent);
        painter->drawRect(rect.adjusted(0, 0, -1, -1));
    }
    painter->restore();
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const {
    auto* edit = new QLineEdit(parent);
    QStringList names;
    for (const PickItem& item : cellChoices(model_, index))
        names << item.label;
    std::ranges::stable_sort(names, {}, &QString::size); // So that a name is not completed to a longer one.
    auto* completer = new QCompleter(names, edit);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setCompletionMode(QCompleter::InlineCompletion);
    edit->setCompleter(completer);
    return edit;
}

void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    if (!static_cast<QLineEdit*>(editor)->isModified())
        QStyledItemDelegate::setEditorData(editor, index);
}

/// Qt puts Enter's commit off until the event queue is empty, so after a slow frame the keys that follow it would still
/// go to the cell.
bool CellDelegate::eventFilter(QObject* editor, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    auto* edit = qobject_cast<QLineEdit*>(editor);
    if (!edit || (key != Qt::Key_Return && key != Qt::Key_Enter))
        return QStyledItemDelegate::eventFilter(editor, event);
    emit commitData(edit);
    emit closeEditor(edit, SubmitModelCache);
    return true;
}

ColumnTitles::ColumnTitles(bool showsValues, QWidget* parent)
    : QHeaderView(Qt::Horizontal, parent), showsValues_(showsValues) {
    setSectionsClickable(true);
}

void ColumnTitles::setFrozenWidth(int width) {
    frozenWidth_ = width;
    viewport()->update();
}

void ColumnTitles::paintEvent(QPaintEvent* event) {
    QHeaderView::paintEvent(event);
    if (QPainter painter(viewport()); frozenWidth_ > 0)
        paintSection(&painter, QRect(0, 0, frozenWidth_, height()), 0);
}

QSize ColumnTitles::sectionSizeFromContents(int section) const {
    const QString title = model()->headerData(section, Qt::Horizontal).toString();
    int width = 44;
    while (width < 160 && fontMetrics().boundingRect(QRect(0, 0, width, 0), Qt::TextWordWrap, title).height() >
                              2 * fontMetrics().lineSpacing() + 2)
        width += 6;
    width = fontMetrics().boundingRect(QRect(0, 0, width, 0), Qt::TextWordWrap, title).width();
    return {width + 10, fontMetrics().lineSpacing() * (showsValues_ ? 3 : 2) + 7};
}

void ColumnTitles::paintSection(QPainter* painter, const QRect& rect, int section) const {
    painter->fillRect(rect, colors::window);
    painter->setPen(colors::line);
    painter->drawLine(rect.bottomLeft(), rect.bottomRight());
    const QRect area = rect.adjusted(5, 1, -1, -3);
    painter->setPen(colors::muted);
    painter->drawText(area.adjusted(0, 0, 0, showsValues_ ? -fontMetrics().lineSpacing() - 1 : 0),
                      Qt::AlignBottom | Qt::TextWordWrap, model()->headerData(section, Qt::Horizontal).toString());
    painter->setPen(colors::good);
    painter->drawText(area, Qt::AlignBottom,
                      model()->headerData(section, Qt::Horizontal, TableModel::lightRole).toString());
}

RowNumbers::RowNumbers(QWidget* parent) : QHeaderView(Qt::Vertical, parent) {
    setSectionsClickable(true);
    setSectionResizeMode(Fixed);
    setMinimumSectionSize(21);
    setDefaultSectionSize(21);
    setMinimumWidth(34);
}

void RowNumbers::paintSection(QPainter* painter, const QRect& rect, int section) const {
    painter->fillRect(rect, colors::window);
    painter->setPen(colors::muted);
    painter->drawText(rect.adjusted(0, 0, -4, 0), Qt::AlignVCenter | Qt::AlignRight,
                      model()->headerData(section, Qt::Vertical).toString());
    if (const QVariant problem = model()->headerData(section, Qt::Vertical, TableModel::problemRole); problem.isValid())
        iconNamed(nameOf(static_cast<Severity>(problem.toInt())))
            .paint(painter, QRect(rect.left() + 1, rect.top(), 12, rect.height()));
    if (section == gap_ || (gap_ == count() && section == gap_ - 1))
        painter->fillRect(QRect(rect.left(), section == gap_ ? rect.top() : rect.bottom() - 2, rect.width(), 3),
                          colors::accent);
}

void RowNumbers::mousePressEvent(QMouseEvent* event) {
    isDragging_ = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier &&
                  selectionModel()->isRowSelected(logicalIndexAt(event->pos()));
    if (!isDragging_)
        QHeaderView::mousePressEvent(event);
}

void RowNumbers::mouseMoveEvent(QMouseEvent* event) {
    if (!isDragging_)
        return QHeaderView::mouseMoveEvent(event);
    gap_ = std::clamp((event->pos().y() + offset() + defaultSectionSize() / 2) / defaultSectionSize(), 0, count());
    viewport()->update();
}

void RowNumbers::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(isDragging_, false))
        QHeaderView::mouseReleaseEvent(event);
    else if (gap_ >= 0)
        emit dropped(std::exchange(gap_, -1));
    else
        emit sectionPressed(logicalIndexAt(event->pos()));
    viewport()->update();
}

} // namespace stirrup
