#pragma once

#include "core/gameplay/hud.h"

#include <cstdint>

namespace stirrup {

struct Rules;

/// An element joined to what feeds it. The index of its attribute or its tag is the book's.
struct LiveElement : OwnElement {
    bool isHealth = false;
    std::uint32_t gameTags = 0; ///< A bit for each of the game's own tags that counts as its tag.
};

/// The elements that have gauges: a HUD's own, and then stand-ins for what it does not show. A HUD with no elements
/// has a bar for each attribute, and any HUD has a mark for a lock-on and a wheel for a wheel window.
struct LiveHud {
    std::vector<LiveElement> elements;
    size_t ownCount = 0;
};

/// The rules must have their book, if they need one.
LiveHud linkHud(const Hud& hud, const Rules& rules);

} // namespace stirrup
