#pragma once

#include "editors/document/document.h"

namespace stirrup {

/// A place where two versions of an asset differ, in a designer's words.
struct Disagreement {
    QString place;
    QString base;
    QString mine;
    QString theirs;
};

/// Where the edited version differs from theirs, which may be deleted or unreadable.
std::vector<Disagreement> disagreements(const UnsavedFile& file, const AssetFilePtr& theirs);

/// A version with the changes of both. Null if both changed one value or one item of a list, or if one of them moved a
/// list's items under the other's change.
AssetFilePtr merge(const UnsavedFile& file, const AssetFilePtr& theirs);

} // namespace stirrup
