#include "editors/table/cell_popups.h"

#include "core/gameplay/montage.h"
#include "editors/forms/name_items.h"
#include "editors/forms/value_editors.h"
#include "editors/widgets/number_field.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include <QCheckBox>
#include <QFormLayout>
#include <QFrame>
#include <QKeyEvent>
#include <QLabel>
#include <QScreen>
#include <QScrollArea>

namespace stirrup {

namespace {

using Choose = std::function<void(const std::string&)>;

class Popup : public QScrollArea {
public:
    using QScrollArea::QScrollArea;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            close();
    }
};

void showUnder(QWidget* anchor, QWidget* content) {
    auto* popup = new Popup(anchor);
    popup->setWindowFlags(Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setProperty("role", "popup");
    popup->setWidget(content);
    popup->setWidgetResizable(true);
    QRect place(anchor->mapToGlobal(anchor->rect().bottomLeft()),
                (content->sizeHint() + QSize(14, 4)).boundedTo({400, 360}));
    if (place.bottom() > anchor->screen()->availableGeometry().bottom())
        place.moveBottom(place.top() - anchor->height());
    popup->setGeometry(place);
    popup->show();
    content->nextInFocusChain()->setFocus();
}

QWidget* makeBoxes(const Cell& cell, const TableInput& input, const Choose& choose) {
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setSpacing(0);
    auto* any = new QCheckBox(QObject::tr("Any value"));
    layout->addWidget(any);
    const int count = input.kind == InputKind::boolean ? 2 : static_cast<int>(input.values.size());
    std::vector<QCheckBox*> boxes;
    for (int value = 0; value < count; ++value) {
        layout->addWidget(boxes.emplace_back(new QCheckBox(valueText(value, input).replace('&', "&&"))));
        boxes.back()->setObjectName("choose " + valueText(value, input));
        boxes.back()->setChecked(std::ranges::count(cell.values, value) > 0);
    }
    any->setChecked(cell.isAny());
    const auto store = [=](const QCheckBox* clicked) {
        Cell ticked;
        for (int value = 0; value < count; ++value) {
            if (clicked == any || (input.kind == InputKind::boolean && clicked != boxes[value]))
                boxes[value]->setChecked(false);
            if (boxes[value]->isChecked())
                ticked.values.push_back(value);
        }
        any->setChecked(ticked.isAny());
        choose(cellText(ticked, input));
    };
    for (QCheckBox* box : content->findChildren<QCheckBox*>())
        QObject::connect(box, &QCheckBox::clicked, box, [=] { store(box); });
    return content;
}

QWidget* makeRange(const Cell& start, const TableInput& input, const Choose& choose) {
    auto* content = new QWidget;
    auto* layout = new QFormLayout(content);
    const auto cell = std::make_shared<Cell>(start);
    for (double Cell::*end : {&Cell::from, &Cell::below}) {
        auto* number =
            new NumberField({.step = input.max ? (input.highest() - input.min.value_or(0)) / 360 : 1}, false);
        number->setPlaceholderText(QObject::tr("No limit"));
        number->setMinimumWidth(90);
        number->showValue(std::isinf(start.*end) ? Json() : Json(start.*end));
        QObject::connect(number, &NumberField::edited, number, [=](const Json& value) {
            (*cell).*end = value.isNull() ? Cell{}.*end : value.number();
            number->showValue(value);
            if (cell->from < cell->below) // The other end may be about to move too.
                choose(cellText(*cell, input));
        });
        layout->addRow(end == &Cell::from ? QObject::tr("From") : QObject::tr("Below"), number);
    }
    return content;
}

std::vector<PickItem> mirroringInputs(const ConditionTable& columns) {
    std::vector<PickItem> items;
    for (const TableInput& input : columns.inputs)
        if (mirroringValueOf(input) >= 0)
            items.push_back({input.name, qs(input.name),
                             input.kind == InputKind::boolean ? QObject::tr("Mirrored while it is true")
                                                              : QObject::tr("Mirrored while it is right")});
    return items;
}

} // namespace

std::vector<PickItem> cellChoices(const TableModel& model, const QModelIndex& index) {
    const TableColumn& column = model.column(index.column());
    const Project& project = model.table().context().project();
    if (column.role == TableColumn::Role::montage)
        return assetItems(project, Montage::typeName);
    if (column.role == TableColumn::Role::section)
        return sectionItems(project, model.rowAt(index.row())["montage"].text());
    if (column.role == TableColumn::Role::mirrored)
        return {{"true", "true"}};
    if (column.role == TableColumn::Role::mirrorBy)
        return mirroringInputs(model.columns());
    const TableInput* input = column.role == TableColumn::Role::input ? &model.columns().inputs[column.index] : nullptr;
    const TableOutput* output =
        column.role == TableColumn::Role::output ? &model.columns().outputs[column.index] : nullptr;
    if ((input && input->kind == InputKind::boolean) || (output && output->kind == OutputKind::boolean))
        return {{"true", "true"}, {"false", "false"}};
    std::vector<PickItem> items;
    for (const std::string& value : input ? input->values : output ? output->values : std::vector<std::string>())
        items.push_back({value, qs(value)});
    return items;
}

bool hasPopup(const TableModel& model, int column) {
    const TableColumn& described = model.column(column);
    const OutputKind kind =
        described.role == TableColumn::Role::output ? model.columns().outputs[described.index].kind : OutputKind::text;
    return described.role == TableColumn::Role::input || described.role == TableColumn::Role::montage ||
           described.role == TableColumn::Role::section || described.role == TableColumn::Role::mirrored ||
           described.role == TableColumn::Role::mirrorBy || kind == OutputKind::boolean ||
           kind == OutputKind::enumeration;
}

void openCellPopup(QWidget* anchor, const TableModel& model, const QModelIndex& index, const Choose& choose) {
    const TableColumn& column = model.column(index.column());
    const std::string text = model.textAt(index.row(), index.column());
    if (column.role != TableColumn::Role::input) {
        std::vector<PickItem> items = cellChoices(model, index);
        items.insert(items.begin(), {"", QObject::tr("None"),
                                     items.empty() && column.role == TableColumn::Role::section
                                         ? QObject::tr("Choose the row's montage first")
                                         : QString()});
        new SearchPopup(anchor, std::move(items), text, choose);
        return;
    }
    const TableInput& input = model.columns().inputs[column.index];
    Cell cell;
    try {
        cell = parseCellText(text, input);
    } catch (const BadCell&) { // Choosing anew is the remedy.
    }
    showUnder(anchor, (input.kind == InputKind::number ? makeRange : makeBoxes)(cell, input, choose));
}

} // namespace stirrup
