#pragma once

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <atomic>

namespace stirrup::test {

/// A real SDL controller, plugged in for as long as this lives. SDL must be running.
class VirtualPad {
public:
    VirtualPad();
    ~VirtualPad();
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    void setButton(SDL_GameControllerButton button, bool isDown);
    /// From -1 to 1, as SDL has it: Y points down, and a trigger rests at -1.
    void setAxis(SDL_GameControllerAxis axis, double position);

    /// One reading, in degrees a second about the pad's right, up and toward the player. SDL's virtual pads have no
    /// sensors, so it comes as the event that a real one would send.
    void readGyro(double aboutRight, double aboutUp, double aboutBack);

    bool hasRumbled() const { return hasRumbled_; }

private:
    std::atomic<bool> hasRumbled_ = false;
    int index_;
    SDL_Joystick* joystick_;
};

} // namespace stirrup::test
