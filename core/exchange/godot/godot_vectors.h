// Which four of Godot's actions are one vector is said only in scripts, so it is guessed here.
#pragma once

#include "core/exchange/godot/godot_events.h"

namespace stirrup {

struct GodotAction {
    std::string name;
    double deadZone = 0;
    std::vector<GodotBinding> bindings;
    int line = 0;
};

struct GodotVector {
    std::string name;
    std::array<size_t, 4> halves{}; ///< Right, left, forward or up, and back or down.
};

/// By their names and, if none of those moves, by W, A, S and D, or else the four of menus.
std::vector<GodotVector> proposeVectors(const std::vector<GodotAction>& actions);

/// Its mappings, which have no action yet.
Json::Array mappingsOfVector(const GodotVector& vector, const std::vector<GodotAction>& actions);

} // namespace stirrup
