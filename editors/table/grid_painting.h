#pragma once

#include "editors/table/table_model.h"
#include <QHeaderView>
#include <QStyledItemDelegate>

namespace stirrup {

/// Paints a cell with its light, its problem and its drop-down's arrow, and completes what is typed into it.
class CellDelegate : public QStyledItemDelegate {
public:
    static constexpr int arrowWidth = 16;

    CellDelegate(const TableModel& model, QObject* parent) : QStyledItemDelegate(parent), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;

protected:
    bool eventFilter(QObject* editor, QEvent* event) override;

private:
    const TableModel& model_;
};

/// The titles, wrapped, with each input's present value under its own.
class ColumnTitles : public QHeaderView {
public:
    ColumnTitles(bool showsValues, QWidget* parent);

    /// Keeps the first title over this much of the left edge.
    void setFrozenWidth(int width);

protected:
    void paintEvent(QPaintEvent* event) override;
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;
    QSize sectionSizeFromContents(int section) const override;

private:
    bool showsValues_;
    int frozenWidth_ = 0;
};

/// The rows' numbers and problems. Dragging a selected one moves the selection.
class RowNumbers : public QHeaderView {
    Q_OBJECT

public:
    explicit RowNumbers(QWidget* parent);

signals:
    void dropped(int before);

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    bool isDragging_ = false;
    int gap_ = -1;
};

} // namespace stirrup
