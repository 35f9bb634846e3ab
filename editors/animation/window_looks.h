#pragma once

#include "core/gameplay/abilities/windows.h"

#include <QString>

namespace stirrup {

/// A few words that tell it from others of its type, such as "Hit 20".
QString captionOf(const Window& window);

} // namespace stirrup
