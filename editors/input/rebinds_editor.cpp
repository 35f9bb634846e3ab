#include "editors/forms/editor_parts.h"
#include "editors/forms/form.h"
#include "editors/input/rebind_rows.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

namespace stirrup {

namespace {

QCheckBox* makeUseNow(const FieldRef& profile) {
    Preview* preview = &profile.context().services.preview;
    auto* box = new QCheckBox(QObject::tr("Use now"));
    box->setToolTip(QObject::tr("Plays with these keys in the preview. Nothing is saved."));
    const auto name = [=] { return profile.context().asset() ? profile.context().asset()->name : ""; };
    QObject::connect(preview, &Preview::ticked, box, [=] { box->setChecked(profileOf(*preview, 0) == name()); });
    QObject::connect(box, &QCheckBox::clicked, box,
                     [=](bool isUsed) { preview->steering.setProfile(0, isUsed ? name() : ""); });
    return box;
}

} // namespace

void addRebindsParts(const EditorParts& parts) {
    const FieldRef keys = parts.asset.child("keys");
    parts.above.addWidget(makeUseNow(parts.asset));
    parts.below.addWidget(headingLabel(QObject::tr("Keys")));
    parts.below.addWidget(mutedLabel(QObject::tr(
        "Each mapping or action with a Rebind Name has a row here. A take's player uses this profile by naming it.")));
    parts.below.addWidget(makeProblemNote(keys, [=] {
        Diagnostics problems = keys.problems(true);
        // The rows show these.
        std::erase_if(problems, [](const Diagnostic& problem) { return problem.code == "rebind-conflict"; });
        return problems;
    }));
    parts.below.addWidget(makeRebindRows(parts.asset));
}

} // namespace stirrup
