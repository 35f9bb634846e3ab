#include "editors/forms/form.h"

#include "core/assets/pointer.h"
#include "editors/forms/card_list.h"
#include "editors/forms/dictionary_rows.h"
#include "editors/forms/value_editors.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace stirrup {
namespace {

QWidget* makeRow(const FieldRef& field) {
    auto* label = new QLabel(
        labelFor(field.info().name) +
        (field.shape().kind == Kind::vector && !field.info().unit.empty() ? " (" + qs(field.info().unit) + ")" : ""));
    label->setWordWrap(true);
    label->setToolTip(toolTipFor(field));
    QWidget* editor = makeValueEditor(field);
    for (QWidget* part : {static_cast<QWidget*>(label), editor})
        part->setSizePolicy(QSizePolicy::Ignored, part->sizePolicy().verticalPolicy());

    QToolButton* reset = iconButton("reset", QObject::tr("Reset to the default"), [=] { field.set({}); });
    reset->setObjectName("reset " + qs(field.pointer()));
    QSizePolicy keepsPlace = reset->sizePolicy();
    keepsPlace.setRetainSizeWhenHidden(true);
    reset->setSizePolicy(keepsPlace);

    auto* row = new QWidget;
    row->setProperty("field", qs(field.pointer())); // For F1.
    auto* layout = new QVBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    auto* line = new QHBoxLayout;
    layout->addLayout(line);
    const bool isWide = field.shape().kind == Kind::vector || field.shape().kind == Kind::list;
    line->addWidget(label, isWide ? 27 : 48);
    line->addWidget(editor, isWide ? 73 : 52);
    line->addWidget(reset);
    layout->addWidget(makeProblemNote(field, [=] { return field.problems(true); }));
    field.watch(reset, [=] { reset->setHidden(field.isDefault() || field.info().isRequired); });
    return row;
}

QWidget* makeHeading(const QString& title, const QString& toolTip = {}) {
    QLabel* heading = headingLabel(title);
    heading->setContentsMargins(0, 9, 0, 1);
    heading->setToolTip(toolTip);
    return heading;
}

QWidget* makePart(const FieldRef& value) {
    if (value.shape().kind == Kind::record)
        return new Form(value);
    if (value.shape().kind == Kind::dictionary)
        return makeDictionaryRows(value);
    return fitsOneRow(value.shape()) ? makeRow(value) : new CardList(value);
}

} // namespace

Form::Form(const FieldRef& record, Headlines headlines) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    for (const Field& field : record.shape().fields) {
        if ((field.isHeadline && headlines == Headlines::omitted) || field.isRecorded ||
            (field.shape->kind == Kind::dictionary && !hasPickedKeys(field)))
            continue; // Such a dictionary's names come from elsewhere, so its editor adds the rows.
        const FieldRef value = record.child(field);
        const bool isRecord = field.shape->kind == Kind::record;
        if (!field.group.empty())
            layout->addWidget(makeHeading(qs(field.group)));
        QWidget* part = makePart(value);
        if (isRecord)
            static_cast<QBoxLayout*>(part->layout())
                ->insertWidget(0, makeHeading(labelFor(field.name), toolTipFor(value)));
        layout->addWidget(part);
        if (!field.onlyWhen.empty() || field.isSeldomSet)
            record.watch(part, [record, &field, part] { part->setHidden(!isRelevant(record, field)); });
    }
}

bool isRelevant(const FieldRef& record, const Field& field) {
    if (field.isSeldomSet)
        return !record.child(field).isDefault();
    return field.onlyWhen.empty() || !record.child(field).isDefault() ||
           qs(field.onlyWhenIn).split(' ').contains(qs(record.child(field.onlyWhen).value().text()));
}

void showProblems(QLabel& note, const Diagnostics& problems) {
    note.setHidden(problems.empty());
    if (problems.empty())
        return;
    const Diagnostic& worst = *std::ranges::max_element(problems, {}, &Diagnostic::severity);
    note.setText(worst.severity == Severity::info
                     ? asSentence(worst.message)
                     : labelFor(nameOf(worst.severity)) + ": " + withLabels(worst.message));
    setTone(&note, worst.severity);
}

QWidget* makeProblemNote(const FieldRef& field, const std::function<Diagnostics()>& problems) {
    QLabel* note = mutedLabel();
    note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    note->hide();
    const auto refresh = [=] { showProblems(*note, problems()); };
    QObject::connect(&field.document(), &Document::changed, note, refresh);
    QMetaObject::invokeMethod(note, refresh,
                              Qt::QueuedConnection); // Shown before it has a parent, it would be a window.
    return note;
}

QWidget* revealField(QWidget* editor, const std::string& pointer) {
    QWidget* nearest = nullptr;
    std::string place;
    for (const std::string& token : pointer::split(pointer)) {
        if (auto* list = qobject_cast<CardList*>(nearest))
            list->showItem(pointer::asIndex(token).value_or(0));
        place = pointer::child(place, token);
        if (auto* found = editor->findChild<QWidget*>(qs(place)))
            nearest = found;
    }
    return nearest;
}

} // namespace stirrup
