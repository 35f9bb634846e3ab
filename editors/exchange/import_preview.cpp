#include "editors/exchange/import_preview.h"

#include "core/assets/json_writer.h"
#include "core/gameplay/montage.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <set>

namespace stirrup {

namespace {

using Standing = ImportPlan::Standing;

enum Group { assetsGroup, contextsGroup, bindingsGroup, settingsGroup };

QString describe(const ImportPlan::Item& item, const QString& engine) {
    switch (item.standing) {
    case Standing::fresh: break;
    case Standing::same: return QObject::tr("Up to date");
    case Standing::changedThere: return QObject::tr("Changed in %1").arg(engine);
    case Standing::changedHere: return QObject::tr("Edited here. Tick it to go back to %1's").arg(engine);
    case Standing::changedOnBoth: return QObject::tr("Changed here and in %1. Tick it to take %1's").arg(engine);
    case Standing::unrelated: return QObject::tr("You have another of this name. Tick it to replace yours");
    case Standing::inTheWay: return QObject::tr("%1 is in the way. Rename that first").arg(qs(item.path));
    }
    if (item.tree["type"].text() == MappingContext::typeName)
        return QObject::tr("New. Mappings: %1").arg(item.tree["mappings"].items().size());
    if (item.tree["type"].text() == Montage::typeName)
        return QObject::tr("New. Sections: %1").arg(item.tree["sections"].items().size());
    if (item.tree["type"].text() == Character::typeName)
        return QObject::tr("New character");
    return QObject::tr("New: %1").arg(
        labelFor(item.tree.find("valueType") ? item.tree["valueType"].text() : "boolean"));
}

void addTickedRow(QTreeWidgetItem* group, const QString& name, const QString& detail) {
    (new QTreeWidgetItem(group, {name, detail}))->setCheckState(0, Qt::Checked);
}

} // namespace

ImportPreview::ImportPreview() {
    setObjectName("import preview");
    setColumnCount(2);
    setHeaderHidden(true);
    setColumnWidth(0, 290);
}

QTreeWidgetItem* ImportPreview::addGroup(const QString& title, size_t count) {
    auto* group = new QTreeWidgetItem(this, {QString("%1 (%2)").arg(title).arg(count)});
    group->setFlags(group->flags() | Qt::ItemIsAutoTristate);
    group->setFirstColumnSpanned(true);
    group->setExpanded(true);
    group->setHidden(count == 0);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    group->setFont(0, bold);
    return group;
}

void ImportPreview::setPlan(ImportPlan plan) {
    plan_ = std::move(plan);
    clear();
    QTreeWidgetItem* assets = addGroup(tr("Assets"), plan_.items.size());
    for (const ImportPlan::Item& item : plan_.items) {
        auto* row = new QTreeWidgetItem(assets, {qs(item.name), describe(item, qs(plan_.engine))});
        row->setIcon(0, iconNamed(item.tree["type"].text()));
        row->setToolTip(0, qs(item.source));
        row->setForeground(1,
                           item.losesWork() || item.standing == Standing::inTheWay ? colors::warning : colors::muted);
        row->setDisabled(item.standing == Standing::same || item.standing == Standing::inTheWay);
        row->setCheckState(0, item.losesWork() || row->isDisabled() ? Qt::Unchecked : Qt::Checked);
    }
    QTreeWidgetItem* contexts = addGroup(tr("Contexts that are active at the start"), plan_.contexts.size());
    for (const Json& context : plan_.contexts)
        addTickedRow(contexts, qs(context["context"].text()),
                     context.find("priority") ? tr("Priority %1").arg(context["priority"].number()) : QString());
    QTreeWidgetItem* bindings = addGroup(tr("Bindings, guessed from names, keys and triggers"), plan_.bindings.size());
    for (const Json& binding : plan_.bindings)
        addTickedRow(bindings, qs(binding["action"].text()),
                     tr("%1  →  %2").arg(labelFor(binding["event"].text()), labelFor(binding["command"].text())) +
                         qs(describeAdjustments(binding)));
    QTreeWidgetItem* settings = addGroup(tr("Project settings"), plan_.settings.members().size());
    for (const Json::Member& setting : plan_.settings.members())
        addTickedRow(settings, setting.name == "character" ? tr("Play as") : labelFor(setting.name),
                     qs(setting.value.isText() ? setting.value.text() : writeJsonLine(setting.value)));
}

ImportPlan ImportPreview::chosenPlan() const {
    const auto isTicked = [this](Group group, int row) {
        return topLevelItem(group)->child(row)->checkState(0) == Qt::Checked;
    };
    ImportPlan chosen = plan_;
    std::set<std::string> missing;
    for (int row = 0; row < std::ssize(chosen.items); ++row) {
        ImportPlan::Item& item = chosen.items[row];
        item.isChosen = isTicked(assetsGroup, row) && !topLevelItem(assetsGroup)->child(row)->isDisabled();
        if (!item.isChosen && item.standing == Standing::fresh)
            missing.insert(item.name);
    }
    const auto ticked = [&](const Json::Array& entries, Group group, std::string_view key) {
        Json::Array kept;
        for (int row = 0; row < std::ssize(entries); ++row)
            if (isTicked(group, row) && !missing.contains(entries[row][key].text()))
                kept.push_back(entries[row]);
        return kept;
    };
    chosen.contexts = ticked(plan_.contexts, contextsGroup, "context");
    chosen.bindings = ticked(plan_.bindings, bindingsGroup, "action");
    for (int row = 0; row < std::ssize(plan_.settings.members()); ++row)
        if (!isTicked(settingsGroup, row) || missing.contains(plan_.settings.members()[row].value.text()))
            chosen.settings.erase(plan_.settings.members()[row].name);
    return chosen;
}

} // namespace stirrup
