#pragma once

#include "core/gameplay/abilities/windows.h"
#include "core/world/world.h"

namespace stirrup::api {

/// A cue's name, a tag window's tag, or "".
const char* nameIn(const Window& window);

/// Tells which windows have opened and closed, by comparing with those that it saw last. So none that it has told of
/// can lack its end, whatever ended it. Its names point into definitions, which must last until the next `look` is
/// over.
class WindowWatch {
public:
    struct Seen {
        Target actor;
        std::string_view ability;
        std::string_view section; ///< Empty for an ability's own.
        std::string_view type;
        const char* name = "";
        int place = 0;
        double time = 0; ///< Of its ability or its section. If that goes back, it has begun again.
        bool isOpening = true;
    };

    /// After a tick.
    void look(const World& world, const Rules& rules);
    /// Takes the world as it is, with no news.
    void reset(const World& world, const Rules& rules);

    /// Of the latest look. What closed comes first.
    const std::vector<Seen>& news() const { return news_; }

private:
    void gather(const World& world, const Rules& rules);

    std::vector<Seen> open_; ///< In the order of their actors.
    std::vector<Seen> before_;
    std::vector<Seen> news_;
};

} // namespace stirrup::api
