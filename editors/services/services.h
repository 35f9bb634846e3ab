#pragma once

#include "core/project/take.h"
#include "core/replay/lineup.h"
#include "core/world/world.h"
#include "editors/services/drawing.h"

#include <QObject>

namespace stirrup {

class Auditioner;
class Document;
class History;
struct Moment;
class TakeLoop;

/// Changes what is played, and no asset.
class Steering {
public:
    virtual ~Steering() = default;

    /// Goes back to live play, with a change by hand such as one of core/replay/interventions.h.
    virtual void intervene(const std::function<void(World&, const Definitions&)>& change) = 0;
    virtual void setContextActive(const std::string& name, bool isActive) = 0;
    virtual void setToggle(const std::string& name, Json value) = 0;
    /// A rebinds asset by its name, or none.
    virtual void setProfile(int player, const std::string& name) = 0;
    /// Online over such a link, or with nothing offline.
    virtual void setLink(const std::optional<LinkSettings>& settings) = 0;
    virtual void setLineup(const Lineup& lineup) = 0;
    virtual const Lineup& lineup() const = 0;
    /// Returns what is wrong with the take; it plays unless that includes an error.
    virtual Diagnostics playTake(const std::string& nameOrPath) = 0;
};

/// The clock, and which of the ticks that were played is shown.
class Transport {
public:
    virtual ~Transport() = default;

    virtual const History& history() const = 0;
    /// The one of the history that the preview's world is at the end of.
    virtual long long shownTick() const = 0;
    /// Whether the clock stands still. Unlike the game's own pause, nothing runs at all.
    virtual bool isHeld() const = 0;
    /// Going on from an earlier tick forgets those after it.
    virtual void setHeld(bool isHeld) = 0;
    /// Holds the clock at a tick. The one after the last is played.
    virtual void showTick(long long tick) = 0;
    /// Plays the rest of a take at once, and holds the clock at its end.
    virtual void skipToEndOfTake() = 0;
    /// Against real time.
    virtual void setSpeed(double speed) = 0;

    /// Shows a take over and over in place of live play, against how it goes now. Null goes back to live play.
    virtual void loop(std::shared_ptr<const Take> take, const QString& name) = 0;
    virtual TakeLoop* currentLoop() = 0;
};

/// The running simulation, as the editors see it. The application implements it.
class Preview : public QObject {
    Q_OBJECT
public:
    Preview(Steering& ownSteering, Transport& ownTransport) : steering(ownSteering), transport(ownTransport) {}

    Steering& steering;
    Transport& transport;

    /// With the server and all clients, if it is online.
    virtual const Moment& moment() const = 0;
    /// As the first player's machine has it.
    const World& world() const;
    /// Those that `world` lines up with.
    const Definitions& definitions() const;

    /// Of the first player's latest step.
    virtual const StepLog& stepLog() const = 0;
    /// The value of each input when a table was last asked in play. Null if it has not been.
    virtual Json lastAsked(const std::string& table) const = 0;
    /// What the open editor wants drawn in the world.
    virtual void annotate(Drawing drawing) = 0;

signals:
    /// There is a world to show: after each tick, and as often while the clock is held.
    void ticked();
    /// A tick has run, live or on the way to a tick of the history. Its events can be read.
    void stepped();
    /// What was seen so far does not lead up to the next tick.
    void jumped();
    void takeStarted(const std::string& name);
    /// What the designer has just made is there to be tried, so the game should have the keys.
    void playRequested();
    void leewayRequested(const std::string& take);
    void levelEditingRequested(const std::string& level);
};

/// The devices, for press-to-bind. The application implements it.
class KeySource : public QObject {
    Q_OBJECT
public:
    /// The key that a keyboard, mouse button or wheel event stands for.
    virtual std::optional<Key> keyOf(const QEvent& event) const = 0;

    /// While listening, a pad's presses go to `padPressed` and not to the game.
    virtual void setListening(bool isListening) = 0;

    /// While it waits, the next pad on which a button is pressed becomes the second player's.
    virtual void awaitSecondPad(bool isWaiting) = 0;
    /// Gives that pad back to the first player.
    virtual void releaseSecondPad() = 0;
    /// What a player plays with, in words.
    virtual QString devicesOf(int player) const = 0;

signals:
    /// A button, or a stick's direction such as Gamepad_LeftStick_Up.
    void padPressed(stirrup::Key key);
    void secondPadChanged(bool isThere);
};

/// Whose world a view shows, and through whose camera.
struct Viewpoint {
    int player = 0;
    bool isServers = false;

    const World& in(const Preview& preview) const;
    /// A take can have fewer players than the view was made for.
    int playerIn(const Preview& preview) const;
};

/// The name of the rebinds asset that a player uses, if any.
std::string profileOf(const Preview& preview, int player);

struct Services {
    Document& document;
    Preview& preview;
    KeySource& keys;
    Auditioner& auditioner;
};

} // namespace stirrup
