#include "core/analysis/binding_events.h"
#include "core/assets/pointer.h"
#include "editors/document/asset_operations.h"
#include "editors/forms/editor_parts.h"
#include "editors/forms/value_editors.h"
#include "editors/input/live_badges.h"
#include "editors/input/live_stack.h"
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

/// Links to the items of `list`, in any asset, that name this action.
QLabel* makeLinks(const FieldRef& action, const std::string& list, const QString& ifNone, const Describe& describe) {
    QLabel* links = mutedLabel();
    makeLinksReachable(links);
    action.watch(links, [=] {
        const Asset* asset = action.context().asset();
        QStringList lines;
        for (const Use& use : asset ? usesOf(action.context().project(), *asset) : std::vector<Use>{}) {
            const std::string item = pointer::parent(use.pointer);
            if (pointer::parent(item) == list)
                lines << QString("<a style='text-decoration:none' href='%1#%2'>%3</a>")
                             .arg(
                                 QString(QUrl::toPercentEncoding(qs(use.asset->file->path))), qs(item),
                                 describe(*use.asset, *pointer::find(use.asset->canonical.tree, item)).toHtmlEscaped());
        }
        links->setText(lines.isEmpty() ? ifNone : lines.join("<br>"));
    });
    QObject::connect(links, &QLabel::linkActivated, links, [=](const QString& link) {
        emit action.document().revealRequested(
            QUrl::fromPercentEncoding(link.section('#', 0, 0).toUtf8()).toStdString(),
            link.section('#', 1).toStdString());
    });
    return links;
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
        parts.below, QObject::tr("Keys"), QObject::tr("Map in…"),
        makeLinks(action, "/mappings", QObject::tr("No key drives this action yet."),
                  [](const Asset& context, const Json& mapping) {
                      return QObject::tr("%1, in %2")
                          .arg(qs(labelOf(findKey(mapping["key"].text()).value_or(Key::None))), qs(context.name));
                  }),
        [=] { return assetItems(action.context().project(), MappingContext::typeName); },
        [=](const std::string& context) {
            appendAndReveal(action, action.context().project().named(context)->file->path, "/mappings",
                            {Json::Object{{"action", action.context().asset()->name}}});
        });

    addSection(
        parts.below, QObject::tr("Bindings"), QObject::tr("Bind to…"),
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
}

} // namespace stirrup
