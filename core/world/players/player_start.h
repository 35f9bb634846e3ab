#pragma once

#include "core/world/level/level_object.h"

namespace stirrup {

inline constexpr int mostTicksInTake = 10'000'000;
inline constexpr int mostPlayers = 64; ///< In a take.
inline constexpr int mostPlayersInWorld = 1024;
/// In place of a `joinTick`, for the seat of a player who has left.
inline constexpr int neverJoins = 1'000'000'000;

struct PlayerStart {
    std::optional<Vec3> position;
    std::optional<double> yaw;
    std::optional<double> pitch;
    AssetRef rebinds;
    int team = 0;
    std::string riding;
    std::optional<Vec3> horsePosition;
    std::optional<double> horseYaw;
    int joinTick = 0;

    static constexpr auto fields = FieldList{
        placeField("position", &PlayerStart::position, "Where the feet go. Without it, at the level's spawn"),
        field("yaw", &PlayerStart::yaw, "The way that the player faces. Without it, the spawn's, or 0 with a position")
            .degrees(),
        field("pitch", &PlayerStart::pitch, "Positive looks up. Without it, as for yaw").degrees().between(-90, 90),
        field("rebinds", &PlayerStart::rebinds, "The player's own keys").refersTo("rebinds"),
        field("team", &PlayerStart::team, "Shots pass through teammates").between(0, 1000),
        field("riding", &PlayerStart::riding, "A horse of the level to start on, wherever that is").names("horse"),
        placeField("horsePosition", &PlayerStart::horsePosition, "Moves that horse here first"),
        field("horseYaw", &PlayerStart::horseYaw, "Turns that horse first").degrees(),
        field("joinTick", &PlayerStart::joinTick, "Until this tick the player is not in the game")
            .between(0, mostTicksInTake),
    };
};

} // namespace stirrup
