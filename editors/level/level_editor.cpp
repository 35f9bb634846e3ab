#include "editors/forms/editor_parts.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>

namespace stirrup {

void addLevelParts(const EditorParts& parts) {
    const FieldRef level = parts.asset;
    QPushButton* button = textButton("level", QObject::tr("Edit in the View"), [=] {
        emit level.context().services.preview.levelEditingRequested(level.context().asset()->name);
    });
    button->setToolTip(QObject::tr("Shows this level in the view, and edits its objects with the mouse"));
    parts.tools.addWidget(button);
}

} // namespace stirrup
