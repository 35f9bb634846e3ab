#pragma once

#include "editors/table/table_model.h"
#include <QTableView>

namespace stirrup {

/// The spreadsheet: selection, the keyboard, the clipboard and the order of rows.
class TableGrid : public QTableView {
    Q_OBJECT

public:
    TableGrid(const FieldRef& table, TablePart part);

    TableModel& rows() { return *model_; }
    void selectRows(int first, int count, int column = 0);
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;
    /// Leaves the columns where they are.
    void scrollToRow(int row) { scrollTo(model_->index(row, std::max(columnAt(viewport()->width() / 3), 0))); }
    /// After the selection or, with conditions, at the end.
    void addRow(const Json& when = {});

signals:
    /// Text with a header row was pasted, which stands for the whole table.
    void sheetPasted(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;

private:
    /// Once the names would scroll away, they are painted over this much of the left edge.
    int frozenWidth() const;
    void addCommands();
    void widenColumns();
    std::vector<GridCell> selectedCells() const;
    std::vector<int> selectedRows(bool withFallback) const;
    void setSelected(const std::string& text, int onlyColumn = -1, int gesture = 0);
    void copy() const;
    void paste();
    void moveRows(int before);
    bool openPopup();

    TableModel* model_;
    bool wasRefused_ = false; ///< What was just typed.
    QWidget* anchor_;         ///< Lies over the cell whose drop-down is open.
};

} // namespace stirrup
