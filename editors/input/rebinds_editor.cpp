#include "core/assets/pointer.h"
#include "editors/editor_parts.h"
#include "editors/forms/form.h"
#include "editors/widgets/key_button.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QToolButton>

namespace stirrup {
namespace {

std::optional<Key> chosenKey(const FieldRef& keys, const RebindSlot& slot) {
    const Asset* asset = keys.context().asset();
    return asset ? reboundKey(*asset->as<Rebinds>(), slot) : std::nullopt;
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

QCheckBox* makeUseNow(const FieldRef& profile) {
    Preview* preview = &profile.context().services.preview;
    auto* box = new QCheckBox(QObject::tr("Use now"));
    box->setToolTip(QObject::tr("Plays with these keys in the preview. Nothing is saved."));
    const auto index = [=] {
        return profile.context().asset()
                   ? findByName(preview->definitions().input->profiles, profile.context().asset()->name)
                   : -1;
    };
    QObject::connect(preview, &Preview::ticked, box,
                     [=] { box->setChecked(preview->world().players.front().input.profile == index()); });
    QObject::connect(box, &QCheckBox::clicked, box, [=](bool isUsed) { preview->setProfile(isUsed ? index() : -1); });
    return box;
}

void addRow(QBoxLayout& rows, const FieldRef& keys, const RebindSlot& slot) {
    auto* button = new KeyButton(keys.context().services.keys);
    button->setObjectName(qs(pointer::child(keys.pointer(), slot.name)));
    QToolButton* reset =
        iconButton("reset", QObject::tr("Back to the mapping's own key"), [=] { choose(keys, slot, {}); });
    QObject::connect(button, &KeyButton::chosen, button, [=](const std::string& key) { choose(keys, slot, key); });
    keys.watch(button, [=] {
        const auto chosen = chosenKey(keys, slot);
        button->showKey(std::string(nameOf(chosen.value_or(slot.defaultKey))));
        reset->setEnabled(chosen.has_value());
    });
    button->valueType = [=] { return slot.valueType; };
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(qs(slot.name) + (slot.place > 0 ? QString(" (%1)").arg(slot.place + 1) : "")), 48);
    row->addWidget(button, 52);
    row->addWidget(reset);
    rows.addLayout(row);
}

} // namespace

void addRebindsParts(const EditorParts& parts) {
    const FieldRef keys = parts.asset.child("keys");
    parts.above.addWidget(makeUseNow(parts.asset));
    parts.below.addWidget(headingLabel(QObject::tr("Keys")));
    parts.below.addWidget(mutedLabel(QObject::tr(
        "Each mapping or action with a Rebind Name has a row here. A take's player uses this profile by naming it.")));
    parts.below.addWidget(makeProblemNote(keys, [=] { return keys.problems(true); }));
    auto* holder = new QVBoxLayout;
    parts.below.addLayout(holder);
    keys.watch(holder, [=, shown = std::make_shared<std::vector<RebindSlot>>()] {
        const auto& now = keys.context().project().definitions().input->rebindSlots;
        if (std::exchange(*shown, now) == now)
            return;
        if (holder->count() > 0)
            holder->itemAt(holder->count() - 1)->widget()->deleteLater();
        auto* table = new QWidget;
        auto* rows = new QVBoxLayout(table);
        rows->setContentsMargins(0, 0, 0, 0);
        for (const RebindSlot& slot : now)
            addRow(*rows, keys, slot);
        holder->addWidget(table);
    });
}

} // namespace stirrup
