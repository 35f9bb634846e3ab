#pragma once

#include "core/exchange/unreal/unreal_objects.h"

namespace stirrup {

/// A montage with the sections, the blend times and the notifies of an AnimMontage.
Json convertMontage(const UnrealObject& object, Diagnostics& report);

/// What an import sets of a montage.
Json sharedPartOfMontage(const Json& tree);

/// `incoming`, with all else that the designer has given `existing` and its sections, such as hit windows.
Json updatedMontage(const Json& existing, const Json& incoming);

} // namespace stirrup
