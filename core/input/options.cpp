#include "core/input/options.h"

namespace stirrup {

namespace {

OptionDevice optionDeviceOf(Key key) {
    if (isGyro(key))
        return OptionDevice::gyro;
    if (deviceOf(key) == Device::none)
        return OptionDevice::any;
    return deviceOf(key) == Device::gamepad ? OptionDevice::gamepad : OptionDevice::keyboardAndMouse;
}

} // namespace

MappingOptions optionsFor(std::span<const PlayerOption> options, const MappingSlot& slot, Key key) {
    MappingOptions found;
    for (const PlayerOption& option : options) {
        if (option.action.index != slot.action ||
            (option.device != OptionDevice::any && option.device != optionDeviceOf(key)))
            continue;
        const Vec3 signs(option.invertX ? -1 : 1, option.invertY ? -1 : 1, 1);
        const Vec3 scale = signs * Vec3(1, option.verticalSensitivity, 1) * option.sensitivity;
        found.scale = glm::clamp(found.scale * scale, -largestNumber, largestNumber);
        if (option.activation)
            found.activation = option.activation;
    }
    if (findIn<FlickStick>(slot.stacks.modifiers)) // It gives angles, which must stay exact.
        found.scale = Vec3(1);
    return found;
}

} // namespace stirrup
