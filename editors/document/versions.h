#pragma once

#include "editors/document/document.h"

#include <algorithm>

namespace stirrup {

/// A place that one or both sides have changed, in a designer's words.
struct Disagreement {
    QString place;
    QString base;
    QString mine;
    QString theirs;
    bool isClash = false; ///< The two changes cannot both be kept.
};

struct Merge {
    std::vector<Disagreement> disagreements;
    /// With the changes of both, and mine where they clash. Null unless all three are assets of one type.
    AssetFilePtr file;

    bool hasClash() const { return std::ranges::any_of(disagreements, &Disagreement::isClash); }
};

/// `theirs` may be deleted or unreadable.
Merge merge(const UnsavedFile& file, const AssetFilePtr& theirs);

} // namespace stirrup
