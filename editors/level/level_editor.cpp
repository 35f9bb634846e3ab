#include "editors/editor_parts.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>

namespace stirrup {

void addLevelParts(const EditorParts& parts) {
    const FieldRef level = parts.asset;
    QPushButton* button = textButton("level", QObject::tr("Edit in the View"), [=] {
        level.document().set(std::string(projectFileName), "/level", level.context().asset()->name);
        emit level.context().services.preview.levelEditingRequested();
    });
    button->setToolTip(QObject::tr("Makes this the project's level, and edits its objects with the mouse"));
    parts.tools.addWidget(button);
}

} // namespace stirrup
