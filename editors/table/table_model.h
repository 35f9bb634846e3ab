#pragma once

#include "editors/forms/field_ref.h"
#include "editors/table/table_rows.h"
#include <QAbstractTableModel>
#include <unordered_map>

namespace stirrup {

/// The conditions that rows are lit by, and the row that they choose.
struct Verdict {
    std::shared_ptr<const LiveTable> live; ///< Null if nothing is lit.
    std::vector<double> values;
    int row = -1;

    bool operator==(const Verdict&) const = default;
};

/// One part of a table, read straight from its asset, so that a row costs nothing until it is seen.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// A cell's `Light`, and for an input's title its value in the verdict.
    static constexpr int lightRole = Qt::UserRole;
    /// The Severity of a cell's or a row's worst problem.
    static constexpr int problemRole = Qt::UserRole + 1;
    enum class Light { none, failing, chosen };

    TableModel(const FieldRef& table, TablePart part, QObject* parent);

    const FieldRef& table() const { return table_; }
    TablePart part() const { return part_; }
    const ConditionTable& columns() const { return columns_; }
    const TableColumn& column(int index) const { return grid_[index]; }
    /// Without the fallback.
    int ownRows() const { return ownRows_; }
    std::string textAt(int row, int column) const;
    const Json& rowAt(int row) const;
    /// The cell that a pointer into the asset leads to, or failing that the first of its row.
    QModelIndex indexAt(const std::string& pointer) const;

    void setVerdict(const Verdict& verdict);

    /// Changes the rows as one undo step. Returns false, having changed nothing, if a cell is refused.
    bool change(const QString& label, const std::function<void(TableRows&)>& apply, int gesture = 0);

    int rowCount(const QModelIndex& = {}) const override { return ownRows_ + (part_ == TablePart::rows ? 1 : 0); }
    int columnCount(const QModelIndex& = {}) const override { return static_cast<int>(grid_.size()); }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void refused(const QString& why);

private:
    void refresh();
    std::string pointerOf(int row) const;
    Light lightOf(int row, int column) const;
    const Diagnostic* problemAt(int row, int column) const;

    FieldRef table_;
    TablePart part_;
    ConditionTable columns_;
    std::vector<TableColumn> grid_;
    int ownRows_ = 0;
    std::unordered_map<std::string, Diagnostic> problems_; ///< The worst of each cell and row, by its pointer.
    Verdict verdict_;
};

/// A value of an input, in a few letters.
QString valueText(double value, const TableInput& input);

} // namespace stirrup
