#include "editors/forms/editor_parts.h"
#include "editors/input/mapping_filter.h"
#include "editors/input/recipe_menu.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace stirrup {
namespace {

QCheckBox* makeActiveNow(const FieldRef& context) {
    Preview* preview = &context.context().services.preview;
    auto* box = new QCheckBox(QObject::tr("Active now"));
    box->setToolTip(QObject::tr("Switches it on or off in the preview, above the other contexts. Nothing is saved."));
    QObject::connect(preview, &Preview::ticked, box, [=] {
        if (const Asset* asset = context.context().asset())
            box->setChecked(std::ranges::count(preview->world().players.front().input.contexts,
                                               findByName(preview->definitions().input->contexts, asset->name),
                                               &ActiveContext::context) > 0);
    });
    QObject::connect(box, &QCheckBox::clicked, box, [=](bool isActive) {
        preview->steering.setContextActive(context.context().asset()->name, isActive);
    });
    return box;
}

QCheckBox* makeActiveAtStart(const FieldRef& context) {
    auto* box = new QCheckBox(QObject::tr("Active at the start"));
    box->setToolTip(QObject::tr("Lists it among the project's starting contexts, in Bindings."));
    const std::string path(projectFileName);
    const auto starting = [=] {
        const Asset* settings = context.context().project().atPath(path);
        return settings ? settings->canonical.tree["contexts"].items() : Json::Array{};
    };
    const auto isThis = [=](const Json& item) {
        const Asset* asset = context.context().asset();
        return asset && item["context"].text() == asset->name;
    };
    context.watch(box, [=] { box->setChecked(std::ranges::any_of(starting(), isThis)); });
    QObject::connect(box, &QCheckBox::clicked, box, [=](bool isActive) {
        Json::Array all = starting();
        std::erase_if(all, isThis);
        if (isActive)
            all.emplace_back(Json::Object{{"context", context.context().asset()->name}});
        context.document().set(path, "/contexts", all);
    });
    return box;
}

} // namespace

void addContextParts(const EditorParts& parts) {
    parts.tools.addWidget(makeRecipeButton(parts.asset));
    auto* row = new QHBoxLayout;
    row->setSpacing(18);
    row->addWidget(makeActiveNow(parts.asset));
    row->addWidget(makeActiveAtStart(parts.asset));
    row->addStretch();
    parts.above.addLayout(row);
    addMappingFilter(*parts.above.parentWidget()->findChild<CardList*>("/mappings"), parts.asset.child("mappings"));
}

} // namespace stirrup
