stirrup_library(world PRECOMPILE <algorithm> <fmt/core.h> [["core/world/world.h"]] PUBLIC stirrup_input stirrup_gameplay)
