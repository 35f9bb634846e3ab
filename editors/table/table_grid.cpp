#include "editors/table/table_grid.h"

#include "core/exchange/sheets/sheet_header.h"
#include "core/gameplay/montage.h"
#include "editors/table/cell_popups.h"
#include "editors/table/grid_painting.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <set>

namespace stirrup {

TableGrid::TableGrid(const FieldRef& table, TablePart part)
    : model_(new TableModel(table, part, this)), anchor_(new QWidget(viewport())) {
    setObjectName(part == TablePart::rows ? "rows grid" : "impossible grid");
    auto* numbers = new RowNumbers(this);
    setHorizontalHeader(new ColumnTitles(part == TablePart::rows, this));
    setVerticalHeader(numbers);
    setModel(model_);
    setItemDelegate(new CellDelegate(*model_, this));
    setEditTriggers(AnyKeyPressed | EditKeyPressed | DoubleClicked);
    setHorizontalScrollMode(ScrollPerPixel);
    anchor_->setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(numbers, &RowNumbers::dropped, this, &TableGrid::moveRows);
    connect(model_, &TableModel::modelReset, this, &TableGrid::widenColumns);
    connect(model_, &TableModel::refused, this, [this] { wasRefused_ = state() == EditingState; });
    horizontalHeader()->setDefaultSectionSize(30);
    widenColumns();
    addCommands();
}

void TableGrid::addCommands() {
    const auto add = [this](const QString& text, const QKeySequence& keys, std::function<void()> run) {
        addAction(text, keys, this, std::move(run))->setShortcutContext(Qt::WidgetShortcut);
    };
    const auto moveBy = [this](int step) {
        if (const std::vector<int> rows = selectedRows(false); !rows.empty())
            moveRows(step < 0 ? rows.front() - 1 : rows.back() + 2);
    };
    add(tr("Cut"), QKeySequence::Cut, [this] {
        copy();
        setSelected("");
    });
    add(tr("Copy"), QKeySequence::Copy, [this] { copy(); });
    add(tr("Paste"), QKeySequence::Paste, [this] { paste(); });
    add(tr("Clear"), Qt::Key_Delete, [this] { setSelected(""); });
    add(tr("Fill Down"), Qt::CTRL | Qt::Key_D,
        [this] { model_->change(tr("filling"), [this](TableRows& rows) { rows.fillDown(selectedCells()); }); });
    addAction(QString())->setSeparator(true);
    add(tr("Insert a Row"), Qt::CTRL | Qt::Key_Return, [this] { addRow(); });
    add(tr("Duplicate Rows"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, [this] {
        const std::vector<int> originals = selectedRows(false);
        if (!originals.empty() &&
            model_->change(tr("duplication of rows"), [&](TableRows& rows) { rows.duplicate(originals); }))
            selectRows(originals.back() + 1, static_cast<int>(originals.size()));
    });
    add(tr("Move Rows Up"), Qt::ALT | Qt::Key_Up, [=] { moveBy(-1); });
    add(tr("Move Rows Down"), Qt::ALT | Qt::Key_Down, [=] { moveBy(1); });
    add(tr("Remove Rows"), Qt::CTRL | Qt::Key_Delete, [this] {
        model_->change(tr("removal of rows"), [this](TableRows& rows) { rows.remove(selectedRows(true)); });
    });
}

/// Never narrower, so that columns hold still while cells are typed.
void TableGrid::widenColumns() {
    constexpr int rowsMeasured = 60;
    for (int column = 0; column < model_->columnCount(); ++column) {
        int width = horizontalHeader()->sectionSizeHint(column);
        const auto fit = [&](const QString& text) {
            width = std::max(width, std::min(fontMetrics().horizontalAdvance(text) + 9, 140));
        };
        for (int row = 0; row < std::min(model_->rowCount(), rowsMeasured); ++row)
            fit(model_->index(row, column).data().toString());
        if (const TableColumn& described = model_->column(column); described.role == TableColumn::Role::input)
            for (const std::string& value : model_->columns().inputs[described.index].values)
                fit(qs(value));
        setColumnWidth(column, std::max(width, columnWidth(column)));
    }
}

void TableGrid::dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) {
    QTableView::dataChanged(first, last, roles);
    if (roles.isEmpty())
        widenColumns();
    horizontalHeader()->viewport()->update();
    verticalHeader()->viewport()->update();
}

std::vector<GridCell> TableGrid::selectedCells() const {
    std::vector<GridCell> cells;
    for (const QModelIndex& index : selectedIndexes())
        cells.push_back({index.row(), index.column()});
    return cells;
}

std::vector<int> TableGrid::selectedRows(bool withFallback) const {
    std::set<int> rows;
    for (const GridCell& cell : selectedCells())
        if (withFallback || cell.row < model_->ownRows())
            rows.insert(cell.row);
    return {rows.begin(), rows.end()};
}

void TableGrid::selectRows(int first, int count, int column) {
    setCurrentIndex(model_->index(first, column));
    selectionModel()->select({model_->index(first, 0), model_->index(first + count - 1, 0)},
                             QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void TableGrid::addRow(const Json& when) {
    const std::vector<int> selected = selectedRows(false);
    const int row = selected.empty() || !when.isNull() ? model_->ownRows() : selected.back() + 1;
    model_->change(tr("addition of a row"), [&](TableRows& rows) {
        if (when.isNull())
            rows.insert(row);
        else
            rows.fillGap(when);
        const auto montages = model_->table().context().project().catalog().namesOfType(Montage::typeName);
        if (model_->part() == TablePart::rows && rows.count() == 1 && !montages.empty())
            rows.set({row, model_->indexAt("/rows/0/montage").column()}, montages.front());
    });
    // With its conditions given, what is left to choose is its section.
    setCurrentIndex(model_->index(row, when.isNull() ? 0 : model_->indexAt("/rows/0/section").column()));
    setFocus();
}

void TableGrid::moveRows(int before) {
    const std::vector<int> moved = selectedRows(false);
    int first = 0;
    if (!moved.empty() && model_->change(tr("reordering"), [&](TableRows& rows) { first = rows.move(moved, before); }))
        selectRows(first, static_cast<int>(moved.size()), currentIndex().column());
}

void TableGrid::setSelected(const std::string& text, int onlyColumn, int gesture) {
    model_->change(
        tr("change to cells"),
        [&](TableRows& rows) {
            for (const GridCell& cell : selectedCells())
                if (onlyColumn < 0 || cell.column == onlyColumn)
                    rows.set(cell, text);
        },
        gesture);
}

void TableGrid::copy() const {
    std::set<int> columns;
    for (const GridCell& cell : selectedCells())
        columns.insert(cell.column);
    std::vector<std::vector<std::string>> cells;
    for (const int row : selectedRows(true)) {
        cells.emplace_back();
        for (const int column : columns)
            cells.back().push_back(guarded(model_->textAt(row, column)));
    }
    QApplication::clipboard()->setText(qs(joinSheet(cells, '\t', "\n")));
}

void TableGrid::paste() {
    const QString text = QApplication::clipboard()->text();
    const std::string utf8 = text.toStdString();
    if (const auto header = findHeader(utf8, model_->columns());
        header && header->knownTitles >= 2 && text.trimmed().contains('\n'))
        emit sheetPasted(text);
    else if (model_->columnCount() > 0)
        model_->change(tr("paste into cells"), [&](TableRows& rows) { rows.paste(utf8, selectedCells()); });
}

bool TableGrid::openPopup() {
    const QModelIndex index = currentIndex();
    if (!index.isValid() || !hasPopup(*model_, index.column()) || !(index.flags() & Qt::ItemIsEditable))
        return false;
    selectionModel()->select(index, QItemSelectionModel::Select);
    anchor_->setGeometry(visualRect(index));
    openCellPopup(anchor_, *model_, index,
                  [this, column = index.column(), gesture = model_->table().document().newGesture()](
                      const std::string& text) { setSelected(text, column, gesture); });
    return true;
}

void TableGrid::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (state() == EditingState)
        return QTableView::keyPressEvent(event);
    if (key == Qt::Key_Backspace) {
        setSelected("");
    } else if (key == Qt::Key_Space && event->modifiers() == Qt::ShiftModifier) {
        selectRows(currentIndex().row(), 1, currentIndex().column());
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter ||
               (key == Qt::Key_Space && event->modifiers() == Qt::NoModifier)) {
        if (!openPopup() && currentIndex().flags() & Qt::ItemIsEditable)
            edit(currentIndex());
    } else {
        QTableView::keyPressEvent(event);
    }
}

void TableGrid::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    // As in a spreadsheet, Enter goes down and Tab goes on, without starting another edit.
    QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    if (!std::exchange(wasRefused_, false) && hint != QAbstractItemDelegate::NoHint &&
        hint != QAbstractItemDelegate::RevertModelCache)
        setCurrentIndex(moveCursor(hint == QAbstractItemDelegate::EditNextItem       ? MoveNext
                                   : hint == QAbstractItemDelegate::EditPreviousItem ? MovePrevious
                                                                                     : MoveDown,
                                   Qt::NoModifier));
}

int TableGrid::frozenWidth() const {
    return model_->part() == TablePart::rows && horizontalOffset() > 0 ? columnWidth(0) : 0;
}

void TableGrid::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (frozenWidth() == 0)
        return;
    QPainter painter(viewport());
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    for (int row = std::max(rowAt(0), 0); row < model_->rowCount() && rowViewportPosition(row) < viewport()->height();
         ++row) {
        const QModelIndex index = model_->index(row, 0);
        option.rect = QRect(0, rowViewportPosition(row), frozenWidth() - 1, rowHeight(row) - 1);
        option.state.setFlag(QStyle::State_Selected, selectionModel()->isSelected(index));
        painter.fillRect(option.rect.adjusted(0, 0, 1, 1), colors::line);
        painter.fillRect(option.rect, palette().base());
        itemDelegate()->paint(&painter, option, index);
    }
}

void TableGrid::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    static_cast<ColumnTitles*>(horizontalHeader())->setFrozenWidth(frozenWidth());
    viewport()->update();
}

void TableGrid::scrollTo(const QModelIndex& index, ScrollHint hint) {
    QTableView::scrollTo(index, hint);
    if (const int hidden = frozenWidth() - columnViewportPosition(index.column()); index.column() > 0 && hidden > 0)
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - hidden);
}

void TableGrid::mousePressEvent(QMouseEvent* event) {
    if (event->pos().x() < frozenWidth())
        horizontalScrollBar()->setValue(0);
    const QRect cell = visualRect(currentIndex());
    const bool isOnArrow = cell.contains(event->pos()) && event->pos().x() > cell.right() - CellDelegate::arrowWidth;
    if (event->button() != Qt::LeftButton || !isOnArrow || !openPopup())
        QTableView::mousePressEvent(event);
}

void TableGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    if (indexAt(event->pos()) != currentIndex() || !openPopup())
        QTableView::mouseDoubleClickEvent(event);
}

void TableGrid::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

} // namespace stirrup
