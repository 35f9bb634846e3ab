#include "editors/table/table_model.h"

#include "core/assets/json_writer.h"
#include "core/assets/pointer.h"
#include "core/exchange/sheets/table_import.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

namespace stirrup {

QString valueText(double value, const TableInput& input) {
    if (input.kind == InputKind::number)
        return QString::number(std::floor(value * 10) / 10, 'f', 1); // Down, so that it stays in its range.
    const Json written = writeValue(value, input);
    return written.isNull() ? TableModel::tr("(other)")
                            : qs(written.isText() ? written.text() : writeJsonLine(written));
}

TableModel::TableModel(const FieldRef& table, TablePart part, QObject* parent)
    : QAbstractTableModel(parent), table_(table), part_(part) {
    table.watch(this, [this] { refresh(); });
}

void TableModel::refresh() {
    const Json& tree = table_.value();
    const auto rows = static_cast<int>(tree[part_ == TablePart::rows ? "rows" : "impossible"].items().size());
    verdict_ = {};
    problems_.clear();
    for (const Diagnostic& problem : table_.problems(true))
        if (const auto [known, isNew] = problems_.try_emplace(problem.pointer, problem);
            problem.severity > known->second.severity)
            known->second = problem;

    ConditionTable columns = columnsOf(tree);
    std::vector<TableColumn> grid = gridColumns(columns, part_);
    if (grid != grid_) {
        beginResetModel();
        std::tie(columns_, grid_, ownRows_) = std::tuple(std::move(columns), std::move(grid), rows);
        return endResetModel();
    }
    // Not a reset, which would lose the selection.
    columns_ = std::move(columns);
    if (rows > ownRows_) {
        beginInsertRows({}, ownRows_, rows - 1);
        ownRows_ = rows;
        endInsertRows();
    } else if (rows < ownRows_) {
        beginRemoveRows({}, rows, ownRows_ - 1);
        ownRows_ = rows;
        endRemoveRows();
    }
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void TableModel::setVerdict(const Verdict& verdict) {
    verdict_ = verdict;
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {lightRole});
}

std::string TableModel::pointerOf(int row) const {
    return part_ == TablePart::impossible ? pointer::child("/impossible", row)
           : row < ownRows_               ? pointer::child("/rows", row)
                                          : "/fallback";
}

const Json& TableModel::rowAt(int row) const {
    static const Json none;
    const Json* found = pointer::find(table_.value(), pointerOf(row));
    return found ? *found : none;
}

std::string TableModel::textAt(int row, int column) const {
    const Json& fields = rowAt(row);
    if (part_ == TablePart::impossible)
        return textIn(Json::Object{{"when", fields}}, grid_[column], columns_);
    return fields.isNull() ? "" : textIn(fields, grid_[column], columns_);
}

QModelIndex TableModel::indexAt(const std::string& pointer) const {
    const std::vector<std::string> tokens = pointer::split(pointer);
    const int row = tokens.size() > 1 ? pointer::asIndex(tokens[1]).value_or(ownRows_) : ownRows_;
    for (int column = 0; column < columnCount(); ++column)
        if (tokens.size() > 1 && tokens.back() == grid_[column].name)
            return index(row, column);
    return index(row, 0);
}

const Diagnostic* TableModel::problemAt(int row, int column) const {
    const std::string inner = column < 0                 ? ""
                              : part_ == TablePart::rows ? grid_[column].pointer()
                                                         : pointer::child("", grid_[column].name);
    const auto found = problems_.find(pointerOf(row) + inner);
    return found != problems_.end() ? &found->second : nullptr;
}

TableModel::Light TableModel::lightOf(int row, int column) const {
    const int chosen = verdict_.row >= 0 ? verdict_.row : ownRows_;
    if (!verdict_.live || row > chosen)
        return Light::none;
    if (row == chosen)
        return Light::chosen;
    const int input = column >= 0 && grid_[column].role == TableColumn::Role::input ? grid_[column].index : -1;
    return input >= 0 && !verdict_.live->index.accepts(row, input, verdict_.values[input]) ? Light::failing
                                                                                           : Light::none;
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    const int row = index.row();
    const TableColumn& column = grid_[index.column()];
    const bool isFallback = row == ownRows_;
    const auto text = [&] { return qs(textAt(row, index.column())); };
    const Diagnostic* problem =
        role == problemRole || role == Qt::ToolTipRole ? problemAt(row, index.column()) : nullptr;
    switch (role) {
    case Qt::EditRole: return text();
    case Qt::DisplayRole:
        if (isFallback && column.role == TableColumn::Role::name)
            return rowAt(row).isNull() ? tr("No fallback") : tr("Fallback");
        return !isFallback && column.role == TableColumn::Role::input && text().isEmpty() ? "·" : text();
    case Qt::ForegroundRole:
        return (isFallback && column.role == TableColumn::Role::name) || text().isEmpty() ? colors::muted
                                                                                          : colors::text;
    case lightRole: return static_cast<int>(lightOf(row, index.column()));
    case problemRole: return problem ? QVariant(static_cast<int>(problem->severity)) : QVariant();
    case Qt::ToolTipRole:
        if (problem)
            return "<p>" + asSentence(problem->message).toHtmlEscaped() + "</p>";
        if (lightOf(row, index.column()) == Light::failing)
            return tr("Fails: it is %1, not %2")
                .arg(valueText(verdict_.values[column.index], columns_.inputs[column.index]), text());
        return column.role == TableColumn::Role::input && !isFallback && text().isEmpty() ? tr("Any value") : text();
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical) {
        const Diagnostic* problem = problemAt(section, -1);
        if (role == Qt::DisplayRole)
            return section < ownRows_ ? QString::number(section + 1) : QString();
        if (role == problemRole && problem)
            return static_cast<int>(problem->severity);
        if (role == Qt::ToolTipRole)
            return problem ? "<p>" + asSentence(problem->message).toHtmlEscaped() + "</p>"
                           : tr("Drag a selected row to reorder");
        return {};
    }
    const TableColumn& column = grid_[section];
    if (role == Qt::DisplayRole)
        return labelFor(column.name);
    if (role == lightRole && verdict_.live && column.role == TableColumn::Role::input)
        return valueText(verdict_.values[column.index], columns_.inputs[column.index]);
    if (role != Qt::ToolTipRole)
        return {};
    if (column.role == TableColumn::Role::input) {
        const Feed feed = feedOf(columns_.inputs[column.index]);
        switch (feed.from) {
        case Feed::From::condition:
            return withLabels(choicesOf(feed.condition)[static_cast<size_t>(feed.condition)].help);
        case Feed::From::action: return tr("The state of an action");
        case Feed::From::tag: return tr("Whether %1 is held").arg(qs(columns_.inputs[column.index].tag));
        case Feed::From::attribute: return tr("The value of %1").arg(qs(columns_.inputs[column.index].attribute));
        case Feed::From::toggle: return tr("A toggle: set it under In Play");
        }
    }
    const Shape& row = *table_.shape().findField("rows")->shape->element;
    const Field* field = column.role == TableColumn::Role::output ? nullptr : row.findField(column.name);
    return field ? withLabels(field->help) : tr("An output for your game to read");
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    const bool isFixed =
        !index.isValid() || (index.row() == ownRows_ && grid_[index.column()].role <= TableColumn::Role::input);
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | (isFixed ? Qt::NoItemFlags : Qt::ItemIsEditable);
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int) {
    const std::string text = value.toString().trimmed().toStdString();
    return text == textAt(index.row(), index.column()) || change(tr("change to a cell"), [&](TableRows& rows) {
               rows.set({index.row(), index.column()}, text);
           });
}

bool TableModel::change(const QString& label, const std::function<void(TableRows&)>& apply, int gesture) {
    TableRows rows(table_.value(), part_);
    try {
        apply(rows);
    } catch (const BadCell& bad) {
        emit refused(tr("%1 Nothing has changed.").arg(asSentence(bad.what())));
        return false;
    }
    Edit edit(table_.context().project());
    rows.storeIn(edit.tree(table_.context().path));
    respellSections(edit.tree(table_.context().path), edit.project());
    table_.document().commit(edit, tr("%1 of %2").arg(label, qs(table_.context().asset()->name)), gesture);
    return true;
}

} // namespace stirrup
