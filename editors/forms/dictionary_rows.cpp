#include "editors/forms/dictionary_rows.h"

#include "core/assets/pointer.h"
#include "core/assets/reflect.h"
#include "core/gameplay/abilities/tuning.h"
#include "editors/forms/ability_names.h"
#include "editors/forms/form.h"
#include "editors/forms/value_editors.h"
#include "editors/widgets/discard.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace stirrup {

namespace {

constexpr double usualAmount = 20;

bool isOfTunables(const FieldRef& dictionary) {
    return dictionary.info().names == "tunable";
}

FieldRef entryOf(const FieldRef& dictionary, const std::string& key) {
    const Tunable* tunable = isOfTunables(dictionary) ? findTunable(key) : nullptr;
    if (!tunable)
        return dictionary.entry(key, *dictionary.shape().element, dictionary.info());
    if (tunable->kind == Tunable::Kind::flag)
        return dictionary.entry(key, shapeOf<bool>(), tunable->info);
    return dictionary.entry(key, tunable->kind == Tunable::Kind::whole ? shapeOf<int>() : shapeOf<double>(),
                            tunable->info);
}

QWidget* makeEntryRow(const FieldRef& dictionary, const std::string& key) {
    const FieldRef entry = entryOf(dictionary, key);
    auto* label = new QLabel(isOfTunables(dictionary) ? labelOfTunable(key) : qs(key));
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setIndent(12);
    QWidget* editor = makeValueEditor(entry);
    for (QWidget* part : {static_cast<QWidget*>(label), editor})
        part->setSizePolicy(QSizePolicy::Ignored, part->sizePolicy().verticalPolicy());
    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins(0, 0, 0, 0);
    line->addWidget(label, 48);
    line->addWidget(editor, 52);
    line->addWidget(iconButton("remove", QObject::tr("Remove"), [=] { entry.set({}); }));
    return row;
}

void addEntry(const FieldRef& dictionary, const std::string& key) {
    if (!dictionary.context().asset())
        return;
    const Project& project = dictionary.context().project();
    const std::string& path = dictionary.context().path;
    const std::string place = pointer::child(dictionary.pointer(), key);
    const Tunable* tunable = isOfTunables(dictionary) ? findTunable(key) : nullptr;
    if (!dictionary.value().find(key)) {
        Edit edit(project);
        const Json own = tunable ? tunable->valueIn(*project.definitions().character) : Json(usualAmount);
        pointer::make(edit.tree(path), dictionary.pointer()).set(key, own.isNull() ? Json(0) : own);
        if (!tunable)
            declareAttribute(edit, key);
        dictionary.document().commit(edit, QObject::tr("addition of %1").arg(qs(key)));
    }
    emit dictionary.document().revealRequested(path, place);
}

} // namespace

bool hasPickedKeys(const Field& field) {
    return field.shape->kind == Kind::dictionary && (field.names == "attribute" || field.names == "tunable");
}

QWidget* makeDictionaryRows(const FieldRef& dictionary) {
    auto* label = new QLabel(labelFor(dictionary.info().name));
    label->setToolTip(toolTipFor(dictionary));
    QPushButton* add = textButton("add", QObject::tr("Add"), {});
    add->setObjectName("add " + qs(dictionary.pointer()));
    QObject::connect(add, &QPushButton::clicked, add, [=] {
        auto* list = new SearchPopup(add, abilityNameItems(dictionary), {},
                                     [=](const std::string& key) { addEntry(dictionary, key); });
        if (!isOfTunables(dictionary))
            list->acceptNewNames();
    });
    auto* header = new QHBoxLayout;
    header->addWidget(label, 1);
    header->addWidget(add);
    auto* rows = new QVBoxLayout;
    auto* all = new QWidget;
    all->setObjectName(qs(dictionary.pointer()));
    auto* layout = new QVBoxLayout(all);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    layout->addLayout(header);
    layout->addLayout(rows);
    layout->addWidget(makeProblemNote(dictionary, [=] { return dictionary.problems(true); }));

    dictionary.watch(all, [=, shown = std::make_shared<std::vector<std::string>>()] {
        std::vector<std::string> keys;
        for (const Json::Member& member : dictionary.value().members())
            keys.push_back(member.name);
        if (std::exchange(*shown, keys) == keys)
            return;
        while (rows->count() > 0) {
            QWidget* old = rows->itemAt(0)->widget();
            for (QWidget* part : old->findChildren<QWidget*>())
                part->setObjectName({}); // Or a reveal would find it in place of its successor.
            discard(old, *rows);
        }
        for (const std::string& key : keys)
            rows->addWidget(makeEntryRow(dictionary, key));
    });
    return all;
}

} // namespace stirrup
