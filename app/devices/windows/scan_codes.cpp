#include "app/devices/scan_codes.h"

#include <map>

namespace stirrup {

std::optional<Key> keyAtScanCode(unsigned scanCode) {
    // Qt marks an extended key with 0x100 or, from 6.5, with 0xE000.
    if (scanCode <= 0xFF)
        return scanCode == 0x45 ? Key::Pause : keyAtPcCode(scanCode);
    using enum Key;
    static const std::map<unsigned, Key> extended{
        {0x1C, Enter},       {0x1D, RightControl}, {0x35, Divide},    {0x38, RightAlt}, {0x45, NumLock},
        {0x47, Home},        {0x48, Up},           {0x49, PageUp},    {0x4B, Left},     {0x4D, Right},
        {0x4F, End},         {0x50, Down},         {0x51, PageDown},  {0x52, Insert},   {0x53, Delete},
        {0x5B, LeftCommand}, {0x5C, RightCommand}, {0x36, RightShift}};
    const auto found = extended.find(scanCode & 0xFF);
    return found != extended.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace stirrup
