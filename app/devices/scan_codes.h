#pragma once

#include "core/input/keys.h"

namespace stirrup {

/// The key at a physical position, from QKeyEvent::nativeScanCode. One file per platform.
std::optional<Key> keyAtScanCode(unsigned scanCode);

/// The original PC keyboard's codes, 1 to 88, which Windows and Linux share.
std::optional<Key> keyAtPcCode(unsigned code);

} // namespace stirrup
