#include "core/assets/pointer.h"
#include "editors/editor_parts.h"
#include "editors/forms/form.h"
#include "editors/widgets/key_button.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace stirrup {
namespace {

/// One key that a profile can replace.
struct RebindSlot {
    std::string name;
    int slot;
    int slotCount;
    Key defaultKey;

    bool operator==(const RebindSlot&) const = default;
};

std::vector<RebindSlot> rebindSlots(const InputDefinitions& definitions) {
    std::map<std::string, std::vector<Key>> keys;
    for (const auto& context : definitions.contexts) {
        std::map<std::string, size_t> used;
        for (const Mapping& mapping : context->mappings)
            if (const std::string name(rebindNameOf(mapping, definitions));
                !name.empty() && used[name]++ >= keys[name].size())
                keys[name].push_back(mapping.key);
    }
    std::vector<RebindSlot> all;
    for (const auto& [name, defaults] : keys)
        for (int slot = 0; slot < std::ssize(defaults); ++slot)
            all.push_back({name, slot, static_cast<int>(defaults.size()), defaults[slot]});
    return all;
}

Json::Array chosenKeys(const FieldRef& keys, const RebindSlot& slot) {
    const Json* found = findMember(keys.value(), slot.name);
    Json::Array chosen = found && found->isText() ? Json::Array(1, *found) : found ? found->items() : Json::Array{};
    chosen.resize(slot.slotCount);
    return chosen;
}

void choose(const FieldRef& keys, const RebindSlot& slot, Json key) {
    Json::Array chosen = chosenKeys(keys, slot);
    chosen[slot.slot] = std::move(key);
    Json all = keys.value();
    std::erase_if(all.editMembers(), [&](const Json::Member& member) { return sameName(member.name, slot.name); });
    if (!std::ranges::all_of(chosen, &Json::isNull))
        all.set(slot.name, chosen);
    keys.set(all);
}

void addRow(QBoxLayout& rows, const FieldRef& keys, const RebindSlot& slot) {
    auto* button = new KeyButton(keys.context().services.keys);
    button->setObjectName(qs(pointer::child(keys.pointer(), slot.name)));
    QToolButton* reset =
        iconButton("reset", QObject::tr("Back to the mapping's own key"), [=] { choose(keys, slot, {}); });
    QObject::connect(button, &KeyButton::chosen, button, [=](const std::string& key) { choose(keys, slot, key); });
    keys.watch(button, [=] {
        const Json chosen = chosenKeys(keys, slot)[slot.slot];
        button->showKey(chosen.isText() ? chosen.text() : std::string(nameOf(slot.defaultKey)));
        reset->setEnabled(chosen.isText());
    });
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(qs(slot.name) + (slot.slotCount > 1 ? QString(" (%1)").arg(slot.slot + 1) : "")), 48);
    row->addWidget(button, 52);
    row->addWidget(reset);
    rows.addLayout(row);
}

} // namespace

void addRebindsParts(const EditorParts& parts) {
    const FieldRef keys = parts.asset.child("keys");
    parts.below.addWidget(headingLabel(QObject::tr("Keys")));
    parts.below.addWidget(mutedLabel(QObject::tr(
        "Each mapping or action with a Rebind Name has a row here. A take's player uses this profile by naming it.")));
    parts.below.addWidget(makeProblemNote(keys, [=] { return keys.problems(true); }));
    auto* holder = new QVBoxLayout;
    parts.below.addLayout(holder);
    keys.watch(holder, [=, shown = std::make_shared<std::vector<RebindSlot>>()] {
        const auto now = rebindSlots(*keys.context().project().definitions().input);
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
