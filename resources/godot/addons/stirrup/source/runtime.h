// StirrupRuntime, the one class that the add-on's nodes call. Its arguments and results are in Godot's units and axes.
#pragma once

#include "variant.h"

#include <map>
#include <optional>
#include <span>
#include <stirrup/world.hpp>

namespace stirrup::godot {

/// One export, with all that runs on it. Scripts know worlds, players and scenes by numbers.
struct Runtime {
    struct Seat {
        runtime::Player player;
        bool isAlone;
    };

    std::optional<runtime::Bundle> bundle;
    std::vector<const char*> actions;
    std::map<std::int64_t, runtime::World> worlds;
    std::map<std::int64_t, Seat> players;
    std::map<std::int64_t, runtime::Scene> scenes;
    std::int64_t latestNumber = 0;

    // These throw if there is none.
    const runtime::Bundle& loaded() const;
    runtime::World& world(const Variant& number);
    runtime::Player& player(const Variant& number);
};

using Arguments = std::span<const Variant>;

struct Method {
    const char* name;
    std::uint32_t argumentCount;
    GDExtensionVariantType result; ///< A failure gives an empty one of these.
    Variant (*run)(Runtime&, Arguments);
};

inline constexpr size_t mostMethodArguments = 8;

std::span<const Method> bundleMethods();
std::span<const Method> worldMethods();

// Godot's is (y, z, -x) / 100 of Stirrup's.
Variant toGodot(const StirrupVector& vector, double scale = 0.01);
StirrupVector fromGodot(const Variant& vector, double scale = 100);

/// 0 for no text.
runtime::Id idOf(const Variant& name);
/// From a Dictionary of input names.
std::vector<StirrupCondition> conditionsOf(const Variant& dictionary);

} // namespace stirrup::godot
