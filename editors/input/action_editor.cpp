#include "core/analysis/abilities/ability_links.h"
#include "core/analysis/binding_events.h"
#include "core/assets/pointer.h"
#include "editors/document/asset_operations.h"
#include "editors/forms/editor_parts.h"
#include "editors/forms/value_editors.h"
#include "editors/input/live_badges.h"
#include "editors/input/live_stack.h"
#include "editors/input/mapping_text.h"
#include "editors/input/recipes.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QUrl>

namespace stirrup {
namespace {

using Describe = std::function<QString(const Asset& owner, const Json& item)>;

QString linkTo(const Asset& asset, const std::string& place, const QString& text) {
    return QString("<a style='text-decoration:none' href='%1#%2'>%3</a>")
        .arg(QString(QUrl::toPercentEncoding(qs(asset.file->path))), qs(place), text.toHtmlEscaped());
}

QLabel* makeLinks(const FieldRef& action, const QString& ifNone, const std::function<QStringList(const Asset&)>& find) {
    QLabel* links = mutedLabel();
    makeLinksReachable(links);
    action.watch(links, [=, theme = std::make_shared<Theme>(currentTheme())] {
        if (std::exchange(*theme, currentTheme()) != currentTheme())
            links->clear(); // Or its links keep their colour.
        const QStringList lines = action.context().asset() ? find(*action.context().asset()) : QStringList();
        links->setText(lines.isEmpty() ? ifNone : lines.join("<br>"));
    });
    QObject::connect(links, &QLabel::linkActivated, links, [=](const QString& link) {
        emit action.document().revealRequested(
            QUrl::fromPercentEncoding(link.section('#', 0, 0).toUtf8()).toStdString(),
            link.section('#', 1).toStdString());
    });
    return links;
}

/// Links to the items of `list`, in any asset, that name this action.
QLabel* makeLinks(const FieldRef& action, const std::string& list, const QString& ifNone, const Describe& describe) {
    return makeLinks(action, ifNone, [=](const Asset& asset) {
        QStringList lines;
        for (const Use& use : usesOf(action.context().project(), asset))
            if (const std::string item = pointer::parent(use.pointer); pointer::parent(item) == list)
                lines << linkTo(*use.asset, item,
                                describe(*use.asset, *pointer::find(use.asset->canonical.tree, item)));
        return lines;
    });
}

/// Those that its bindings start, each with the ones that can follow it.
QStringList abilitiesOf(const Asset& action, const Project& project) {
    const auto& abilities = project.definitions().rules->abilities;
    const int index = findByName(project.definitions().input->actions, action.name);
    const auto startsOne = [&](const Binding& binding) {
        return binding.action.index == index && binding.ability.index >= 0;
    };
    if (std::ranges::none_of(project.definitions().settings->bindings, startsOne))
        return {};
    const AbilityLinks graph = linksOfAbilities(project);
    const auto link = [&](int ability) {
        return linkTo(*project.named(abilities[ability].name), {}, qs(abilities[ability].name));
    };
    QStringList lines;
    for (int ability = 0; ability < std::ssize(abilities); ++ability) {
        if (std::ranges::count(graph.starts[ability].actions, index) == 0)
            continue;
        QStringList followers;
        for (const AbilityLink& one : graph.links)
            if (one.from == ability && one.to >= 0)
                followers << link(one.to);
        followers.removeDuplicates();
        lines << link(ability) +
                     (followers.isEmpty() ? "" : QObject::tr(", then ") + followers.join(QObject::tr(" or ")));
    }
    return lines;
}

/// Appends to a list of another asset, and goes there.
void appendAndReveal(const FieldRef& action, const std::string& path, const std::string& list,
                     const Json::Array& items) {
    const Asset* asset = action.context().project().atPath(path);
    if (!asset || !asset->isReadable())
        return;
    const Json* existing = pointer::find(asset->canonical.tree, list);
    Json::Array all = existing ? existing->items() : Json::Array{};
    const int first = static_cast<int>(all.size());
    all.insert(all.end(), items.begin(), items.end());
    action.document().set(path, list, all);
    emit action.document().revealRequested(path, pointer::child(list, first));
}

void addSection(QBoxLayout& layout, const QString& title, const QString& buttonText, QLabel* links,
                const std::function<std::vector<PickItem>()>& items, const SearchPopup::OnPick& onPick) {
    QPushButton* button = textButton("add", buttonText, {});
    button->setObjectName(buttonText);
    QObject::connect(button, &QPushButton::clicked, button, [=] { new SearchPopup(button, items(), {}, onPick); });
    auto* header = new QHBoxLayout;
    header->setContentsMargins(0, 6, 0, 0);
    header->addWidget(headingLabel(title), 1);
    header->addWidget(button);
    layout.addLayout(header);
    layout.addWidget(links);
}

} // namespace

void addActionParts(const EditorParts& parts) {
    const FieldRef action = parts.asset;
    parts.tools.addWidget(new Readout(action.context().services.preview, 200, [=] {
        const auto live = findLiveStack(action.context(), {});
        return live ? readAction(*live->action, live->valueType) : Reading{};
    }));

    addSection(
        parts.above, QObject::tr("Keys"), QObject::tr("Map in…"),
        makeLinks(action, "/mappings", QObject::tr("No key drives this action yet."),
                  [](const Asset& context, const Json& mapping) {
                      const QString triggers = describeTriggers(mapping);
                      return QObject::tr("%1, in %2").arg(qs(labelOf(keyOfMapping(mapping))), qs(context.name)) +
                             (triggers.isEmpty() ? "" : " · " + triggers);
                  }),
        [=] { return assetItems(action.context().project(), MappingContext::typeName); },
        [=](const std::string& context) {
            appendAndReveal(action, action.context().project().named(context)->file->path, "/mappings",
                            {Json::Object{{"action", action.context().asset()->name}}});
        });

    addSection(
        parts.above, QObject::tr("Bindings"), QObject::tr("Bind to…"),
        makeLinks(action, "/bindings", QObject::tr("Nothing is bound to this action, so it does nothing in the game."),
                  [](const Asset&, const Json& binding) {
                      const std::string& event = binding["event"].text();
                      return labelFor(event.empty() ? "triggered" : event) + " → " +
                             (labelFor(binding["command"].text()) + ' ' + qs(binding["ability"].text())).trimmed();
                  }),
        [] { return choiceItems(choicesOf(Command{})); },
        [=](const std::string& command) {
            const InputDefinitions& input = *action.context().project().definitions().input;
            const std::string& name = action.context().asset()->name;
            appendAndReveal(action, std::string(projectFileName), "/bindings",
                            recipes::bindingsFor(name, command, timingsOf(input, findByName(input.actions, name))));
        });

    QLabel* heading = headingLabel(QObject::tr("Abilities"));
    heading->setContentsMargins(0, 6, 0, 0);
    QLabel* abilities =
        makeLinks(action, {}, [=](const Asset& asset) { return abilitiesOf(asset, action.context().project()); });
    parts.above.addWidget(heading);
    parts.above.addWidget(abilities);
    parts.above.addSpacing(8);
    action.watch(abilities, [=] {
        for (QLabel* label : {heading, abilities})
            label->setHidden(abilities->text().isEmpty());
    });
}

} // namespace stirrup
