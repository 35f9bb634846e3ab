// Takes for the editor script to play in the real game.
#pragma once

#include "core/assets/embedded_file.h"
#include "core/exchange/unreal/placement.h"
#include "core/replay/playback.h"

namespace stirrup {

/// The script, the start of the header, and the calibration takes.
std::span<const EmbeddedFile> unrealFiles();

/// Short takes on the endless floor, with the usual keys, that each try one part of a character.
std::vector<std::string> calibrationTakeNames();

/// The project's take of that name or path, or else the calibration take.
FoundTake findTakeOrCalibration(const Project& project, const std::string& name);

/// By name, each with its start and its input, or with the "problem" that keeps the script from playing it.
Json takesForEngine(const Project& project, const Placements& places);

} // namespace stirrup
