#include "core/assets/pointer.h"
#include "core/gameplay/abilities/book.h"
#include "editors/forms/editor_parts.h"
#include "editors/hud/hud_layout.h"
#include "editors/widgets/search_popup.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>

namespace stirrup {

namespace {

struct Offer {
    QString title;
    Json element;
};

/// An element of each fitting type, for all in the project that can feed one.
std::vector<Offer> offersIn(const Definitions& definitions) {
    std::vector<Offer> offers;
    const auto offer = [&](const QString& title, std::string_view type, const char* feed, const std::string& name) {
        offers.push_back({title.arg(qs(name)), Json::Object{{"type", type}, {feed, name}}});
    };
    std::vector<std::string_view> attributes = namesIn(definitions.character->attributes, &Attribute::name);
    attributes.push_back(healthAttribute);
    for (const std::string_view name : attributes) {
        offer(QObject::tr("Bar of %1"), "bar", "attribute", std::string(name));
        offer(QObject::tr("Number of %1"), "number", "attribute", std::string(name));
    }
    for (const Named<Ability>& ability : definitions.rules->abilities) {
        if (findIn<LockOnWindow>(std::span(ability->windows)))
            offer(QObject::tr("Lock-on mark of %1"), "lockOn", "ability", ability.name);
        if (findIn<WheelWindow>(std::span(ability->windows)))
            offer(QObject::tr("Wheel of %1"), "wheel", "ability", ability.name);
        offer(QObject::tr("Button of %1"), "button", "ability", ability.name);
        if (ability->cooldown > 0)
            offer(QObject::tr("Bar of the cooldown of %1"), "bar", "ability", ability.name);
        for (const NameRef& tag : ability->tags)
            offer(QObject::tr("Text while %1"), "text", "tag", tag.name);
    }
    for (const Choice& tag : gameTags)
        offer(QObject::tr("Text while %1"), "text", "tag", std::string(tag.name));
    for (const Named<InputAction>& action : definitions.input->actions)
        offer(QObject::tr("Button of %1"), "button", "action", action.name);
    return offers;
}

/// Down the left edge, each clear of the one before.
void addElement(const FieldRef& hud, Json element) {
    const FieldRef list = hud.child("elements");
    Json::Array all = list.value().items();
    if (const std::string type = element["type"].text(); type != "lockOn" && type != "wheel") {
        double top = 12;
        for (const Json& other : all)
            if (other["anchor"].text() == "topLeft" && other["offset"].items().size() == 2)
                top = std::max(top, other["offset"].items()[1].number() + (other["type"].text() == "button" ? 66 : 38));
        element.set("anchor", "topLeft");
        element.set("offset", Json::Array{12, top});
    }
    all.push_back(std::move(element));
    list.set(all);
    emit hud.document().revealRequested(hud.context().path,
                                        pointer::child(list.pointer(), static_cast<int>(all.size()) - 1));
}

QPushButton* makeAddButton(const FieldRef& hud) {
    QPushButton* add = textButton("add", QObject::tr("Add Element"), {});
    add->setObjectName("add element");
    QObject::connect(add, &QPushButton::clicked, add, [=] {
        const std::vector<Offer> offers = offersIn(hud.context().project().definitions());
        std::vector<PickItem> items;
        for (size_t index = 0; index < offers.size(); ++index)
            if (std::ranges::count(std::span(offers).first(index), offers[index].title, &Offer::title) == 0)
                items.push_back({std::to_string(index), offers[index].title});
        new SearchPopup(add, std::move(items), {},
                        [=](const std::string& index) { addElement(hud, offers[std::stoul(index)].element); });
    });
    return add;
}

QComboBox* makeAspectChoice(HudLayout* layout) {
    auto* choice = new QComboBox;
    choice->setObjectName("hud aspect");
    choice->setToolTip(QObject::tr("The shape of the screen that it is shown on here"));
    for (const auto& [wide, high] : {std::pair(16, 9), {16, 10}, {21, 9}, {32, 9}, {4, 3}, {9, 16}})
        choice->addItem(QString("%1:%2").arg(wide).arg(high), static_cast<double>(wide) / high);
    QObject::connect(choice, &QComboBox::currentIndexChanged, layout,
                     [=] { layout->setAspect(choice->currentData().toDouble()); });
    return choice;
}

} // namespace

void addHudParts(const EditorParts& parts) {
    auto* layout = new HudLayout(parts.asset);
    auto* active = new QCheckBox(QObject::tr("Show as active"));
    QObject::connect(active, &QCheckBox::toggled, layout, &HudLayout::setActive);
    auto* row = new QHBoxLayout;
    row->addWidget(makeAspectChoice(layout));
    row->addWidget(active, 1);
    parts.tools.addWidget(makeAddButton(parts.asset));
    parts.pinned.addWidget(layout);
    parts.pinned.addLayout(row);
}

} // namespace stirrup
