#include "app/devices/scan_codes.h"

namespace stirrup {

std::optional<Key> keyAtScanCode(unsigned scanCode) {
    // X11 and Wayland give the kernel's code plus 8.
    switch (const unsigned code = scanCode - 8) {
    case 96: return Key::Enter;
    case 97: return Key::RightControl;
    case 98: return Key::Divide;
    case 100: return Key::RightAlt;
    case 102: return Key::Home;
    case 103: return Key::Up;
    case 104: return Key::PageUp;
    case 105: return Key::Left;
    case 106: return Key::Right;
    case 107: return Key::End;
    case 108: return Key::Down;
    case 109: return Key::PageDown;
    case 110: return Key::Insert;
    case 111: return Key::Delete;
    case 119: return Key::Pause;
    case 125: return Key::LeftCommand;
    case 126: return Key::RightCommand;
    default: return keyAtPcCode(code);
    }
}

} // namespace stirrup
