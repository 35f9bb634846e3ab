// What open windows do on a player's own machine: to their contexts, their look and their camera.
#pragma once

#include "core/world/world.h"

namespace stirrup {

/// Before their input: keeps the contexts of the open context windows active, and no longer those of closed ones.
void followContextWindows(Player& player, const Definitions& definitions);

/// After their bindings, and before the view turns: lock-on and aim assist, and where they point on a wheel.
void steerByWindows(World& world, int player, const Definitions& definitions);

/// What is held once windows have given these commands.
CommandSet heldAfter(CommandSet held, CommandSet given);

/// If an open window overrides a camera: a character that has just what a camera needs, so that it allocates nothing.
std::optional<Character> cameraUnderWindows(const Player& player, const Definitions& definitions);
Framing framingIn(const Player& player, const Definitions& definitions);

/// Made before windows open and close. `blend` then starts a blend, if they have changed the camera.
class CameraChange {
public:
    CameraChange(Player& player, const Definitions& definitions);
    void blend() const;

private:
    Framing goal() const;

    Player& player_;
    const Definitions& definitions_;
    Framing shown_;
    Framing goal_;
};

} // namespace stirrup
