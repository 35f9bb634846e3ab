stirrup_library(world PRECOMPILE <algorithm> <fmt/format.h> [["core/world/world.h"]] PUBLIC stirrup_input stirrup_gameplay)
