#pragma once

#include "editors/forms/field_ref.h"
#include <QWidget>

class QBoxLayout;

namespace stirrup {

/// Where an asset type's editor puts what it adds to the generated form.
struct EditorParts {
    FieldRef asset;
    QBoxLayout& tools;  ///< Beside the title.
    QBoxLayout& pinned; ///< Under the title, where it does not scroll.
    QBoxLayout& above;
    QBoxLayout& below;
};

void addActionParts(const EditorParts& parts);
void addContextParts(const EditorParts& parts);
void addRebindsParts(const EditorParts& parts);
void addCharacterParts(const EditorParts& parts);
void addAbilityParts(const EditorParts& parts);
void addLevelParts(const EditorParts& parts);
void addTakeParts(const EditorParts& parts);

void addWeaponParts(const EditorParts& parts);
void addAirDropParts(const EditorParts& parts);
void addEffectParts(const EditorParts& parts);
void addHudParts(const EditorParts& parts);
void addMontageParts(const EditorParts& parts);
void addRiderParts(const EditorParts& parts);
void addMountParts(const EditorParts& parts);
void addBlendSpaceParts(const EditorParts& parts);
void addClipFolderParts(const EditorParts& parts);

/// What takes the place of the generated form, for a type that a form does not suit.
class EditorBody : public QWidget {
public:
    /// Shows a value, and returns the widget to mark, if there is one.
    virtual QWidget* reveal(const std::string& pointer) = 0;
};

EditorBody* makeTableEditor(const FieldRef& table, QBoxLayout& tools);

} // namespace stirrup
