#pragma once

class QWidget;

namespace stirrup {

/// Gives the keyboard to the first control of a panel that Tab would reach.
void focusFirstIn(QWidget& panel);

} // namespace stirrup
