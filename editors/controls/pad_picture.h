#pragma once

#include "core/input/key_state.h"

#include <QImage>

namespace stirrup {

/// Draws a pad in a corner of a frame of video, with its sticks where they are, and beside it the other keys that are
/// down. `pressed` are lit too, so that a tap between two frames shows.
void drawPadOn(QImage& frame, const KeyState& keys, KeyState::Keys pressed);

} // namespace stirrup
