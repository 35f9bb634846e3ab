#pragma once

#include "editors/forms/field_ref.h"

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
void addLevelParts(const EditorParts& parts);
void addTakeParts(const EditorParts& parts);

} // namespace stirrup
