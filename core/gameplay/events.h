#pragma once

#include "core/math/vec.h"

#include <array>
#include <string_view>

namespace stirrup {

enum class EventType { jumped, dodged, landed, respawned, mounted, dismount, dismountRefused, landing };

constexpr std::string_view nameOf(EventType type) {
    constexpr std::array names{"jumped",  "dodged",   "landed",          "respawned",
                               "mounted", "dismount", "dismountRefused", "landing"};
    return names[static_cast<size_t>(type)];
}

/// Something that happened in a tick.
struct Event {
    EventType type = EventType::jumped;
    int player = 0;
    double speed = 0;  ///< Of a landing.
    int horse = -1;    ///< The one that was mounted or left.
    int decision = -1; ///< Its place among the tick's decisions.
    /// Where a rider got off, or why they could not. It points to a literal.
    std::string_view detail;
};

} // namespace stirrup
