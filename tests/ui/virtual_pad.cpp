#include "tests/ui/virtual_pad.h"

#include <numbers>
#include <stdexcept>

namespace stirrup::test {
namespace {

int attach(std::atomic<bool>& hasRumbled) {
    SDL_VirtualJoystickDesc description{};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    description.naxes = SDL_CONTROLLER_AXIS_MAX;
    description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    description.name = "Virtual pad";
    description.userdata = &hasRumbled;
    description.Rumble = [](void* flag, Uint16 low, Uint16 high) {
        if (low > 0 || high > 0)
            *static_cast<std::atomic<bool>*>(flag) = true;
        return 0;
    };
    const int index = SDL_JoystickAttachVirtualEx(&description);
    if (index < 0)
        throw std::runtime_error(SDL_GetError());
    return index;
}

} // namespace

VirtualPad::VirtualPad() {
    SDL_LockJoysticks(); // So that the first poll already finds the triggers at rest.
    index_ = attach(hasRumbled_);
    joystick_ = SDL_JoystickOpen(index_);
    setAxis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
    setAxis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    SDL_UnlockJoysticks();
}

VirtualPad::~VirtualPad() {
    SDL_LockJoysticks();
    SDL_JoystickClose(joystick_);
    SDL_JoystickDetachVirtual(index_);
    SDL_UnlockJoysticks();
}

void VirtualPad::setButton(SDL_GameControllerButton button, bool isDown) {
    SDL_JoystickSetVirtualButton(joystick_, button, isDown ? SDL_PRESSED : SDL_RELEASED);
}

void VirtualPad::setAxis(SDL_GameControllerAxis axis, double position) {
    SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(position * (position < 0 ? 32768 : 32767)));
}

void VirtualPad::readGyro(double aboutRight, double aboutUp, double aboutBack) {
    const auto radians = [](double degrees) { return static_cast<float>(degrees * std::numbers::pi / 180); };
    SDL_Event event{};
    event.csensor.type = SDL_CONTROLLERSENSORUPDATE;
    event.csensor.which = SDL_JoystickInstanceID(joystick_);
    event.csensor.sensor = SDL_SENSOR_GYRO;
    event.csensor.data[0] = radians(aboutRight);
    event.csensor.data[1] = radians(aboutUp);
    event.csensor.data[2] = radians(aboutBack);
    SDL_PushEvent(&event);
}

} // namespace stirrup::test
