#pragma once

#include "app/devices/speaker.h"
#include "app/studio/live_simulation.h"
#include "core/looks/listener.h"

class QMenu;

namespace stirrup {

/// Plays what the first player hears, in live play and in a loop, and not on the way to a rewound tick.
class GameSound : public QObject {
public:
    GameSound(const Document& document, LiveSimulation& simulation, Speaker& speaker);

    void addCommand(QMenu& menu);

private:
    void listen();

    const Document& document_;
    LiveSimulation& simulation_;
    Speaker& speaker_;
    Listener listener_;
    bool isOn_;
};

} // namespace stirrup
