#include "editors/input/rebind_rows.h"

#include "core/analysis/rebind_conflicts.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "editors/live/key_button.h"
#include "editors/widgets/discard.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace stirrup {

namespace {

std::optional<Key> chosenKey(const FieldRef& keys, const RebindSlot& slot) {
    const Asset* asset = keys.context().asset();
    return asset && asset->as<Rebinds>() ? reboundKey(*asset->as<Rebinds>(), slot) : std::nullopt;
}

/// Writes every slot of the name, since a single key can stand for several.
void choose(const FieldRef& keys, const RebindSlot& slot, const Json& key) {
    Json::Array chosen;
    for (const RebindSlot& other : keys.context().project().definitions().input->rebindSlots)
        if (const auto current = chosenKey(keys, other); sameName(other.name, slot.name))
            chosen.push_back(other.place == slot.place ? key : current ? Json(nameOf(*current)) : Json());
    Json all = keys.value();
    std::erase_if(all.editMembers(), [&](const Json::Member& member) { return sameName(member.name, slot.name); });
    if (!std::ranges::all_of(chosen, &Json::isNull))
        all.set(slot.name, chosen);
    keys.set(all);
}

QLayout* makeCell(const FieldRef& keys, const RebindSlot& slot) {
    auto* button = new KeyButton(keys.context().services.keys);
    button->setObjectName(qs(pointer::child(keys.pointer(), slot.name)) +
                          (slot.place > 0 ? QString("/%1").arg(slot.place) : ""));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->valueType = [=] { return slot.valueType; };
    QToolButton* reset =
        iconButton("reset", QObject::tr("Back to the mapping's own key"), [=] { choose(keys, slot, {}); });
    QObject::connect(button, &KeyButton::chosen, button, [=](const std::string& key) { choose(keys, slot, key); });
    keys.watch(button, [=] {
        const auto chosen = chosenKey(keys, slot);
        button->showKey(std::string(nameOf(chosen.value_or(slot.defaultKey))));
        reset->setEnabled(chosen.has_value());
    });
    auto* cell = new QHBoxLayout;
    cell->setSpacing(0);
    cell->addWidget(button, 1);
    cell->addWidget(reset);
    return cell;
}

QLabel* makeConflictNote(const FieldRef& keys, const std::string& name, QWidget* parent) {
    QLabel* note = mutedLabel();
    note->setParent(parent);
    note->setObjectName("conflict " + qs(name));
    setTone(note, Severity::warning);
    keys.watch(note, [=] {
        const InputDefinitions& input = *keys.context().project().definitions().input;
        const int profile = keys.context().asset() ? findByName(input.profiles, keys.context().asset()->name) : -1;
        if (profile < 0)
            return note->hide();
        const auto conflicts = findRebindConflicts(keys.context().project().definitions(), profile);
        QStringList lines;
        for (const RebindSlot& slot : input.rebindSlots) {
            if (slot.name != name)
                continue;
            QStringList others;
            for (const RebindConflict& conflict : conflicts) {
                if (std::ranges::count(slot.mappings, conflict.rebound) > 0)
                    others << qs(rebindLabelOf(input, conflict.rival));
                else if (std::ranges::count(slot.mappings, conflict.rival) > 0)
                    others << qs(rebindLabelOf(input, conflict.rebound));
            }
            others.removeDuplicates();
            if (!others.empty())
                lines << QObject::tr("%1 is also used for %2.")
                             .arg(qs(labelOf(input.profileKeys[profile][slot.mappings.front()])), others.join(", "));
        }
        note->setText(lines.join(' '));
        note->setHidden(lines.empty());
    });
    return note;
}

QWidget* makeTable(const FieldRef& keys, const std::vector<RebindSlot>& all) {
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 1);
    if (all.empty())
        grid->addWidget(
            mutedLabel(QObject::tr("Nothing can be rebound yet. Give an action or a mapping a Rebind Name.")), 0, 0, 1,
            3);
    int top = 0;
    for (const RebindSlot& first : all) {
        if (first.place > 0)
            continue;
        grid->addWidget(new QLabel(qs(first.name)), top, 0);
        std::array rows{top, top};
        for (const RebindSlot& slot : all)
            if (const int column = deviceOf(slot.defaultKey) == Device::gamepad ? 1 : 0;
                sameName(slot.name, first.name))
                grid->addLayout(makeCell(keys, slot), rows[column]++, 1 + column);
        top = std::max(rows[0], rows[1]);
        grid->addWidget(makeConflictNote(keys, first.name, table), top++, 1, 1, 2);
    }
    return table;
}

} // namespace

QWidget* makeRebindRows(const FieldRef& profile) {
    const FieldRef keys = profile.child("keys");
    auto* whole = new QWidget;
    auto* layout = new QVBoxLayout(whole);
    layout->setContentsMargins(0, 0, 0, 0);
    QPushButton* reset = textButton("reset", QObject::tr("Reset to Defaults"), [=] { keys.set({}); });
    layout->addWidget(reset, 0, Qt::AlignRight);
    keys.watch(whole, [=, shown = std::make_shared<std::optional<std::vector<RebindSlot>>>()] {
        reset->setEnabled(!keys.isDefault());
        const auto& now = keys.context().project().definitions().input->rebindSlots;
        if (std::exchange(*shown, now) == now)
            return;
        if (layout->count() > 1)
            discard(layout->itemAt(0)->widget(), *layout);
        layout->insertWidget(0, makeTable(keys, now));
    });
    return whole;
}

} // namespace stirrup
