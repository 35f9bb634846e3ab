#pragma once

#include "app/devices/devices.h"
#include "core/replay/seating.h"
#include "core/replay/session.h"
#include "editors/document/document.h"
#include "editors/services/services.h"
#include "editors/takes/take_loop.h"

#include <QTimer>

namespace stirrup {

/// Runs a session against the clock, on the devices or a take, and has it adopt every edit before the next tick.
class LiveSimulation : public Preview, public Steering, public Transport {
    Q_OBJECT
public:
    LiveSimulation(Document& document, Devices& devices);

    const Moment& moment() const override { return loop_ ? loop_->playback() : session_.now(); }
    const StepLog& stepLog() const override { return loop_ ? loop_->stepLog() : session_.stepLog(); }
    Json lastAsked(const std::string& table) const override;
    void annotate(Drawing drawing) override { annotation_ = std::move(drawing); }

    void intervene(const std::function<void(World&, const Definitions&)>& change) override;
    void setContextActive(const std::string& name, bool isActive) override {
        session_.setContextActive(name, isActive);
    }
    void setToggle(const std::string& name, Json value) override {
        session_.send({.toggle = name, .to = std::move(value)});
    }
    void setProfile(int player, const std::string& name) override;
    void setLink(const std::optional<LinkSettings>& settings) override;
    void setLineup(const Lineup& lineup) override;
    const Lineup& lineup() const override { return seating_.lineup(); }
    Diagnostics playTake(const std::string& nameOrPath) override;

    const History& history() const override { return session_.history(); }
    long long shownTick() const override { return session_.shownTick(); }
    bool isHeld() const override { return isHeld_ && !loop_; }
    void setHeld(bool isHeld) override;
    void showTick(long long tick) override;
    void skipToEndOfTake() override;
    void setSpeed(double speed) override { speed_ = speed; }
    void loop(std::shared_ptr<const Take> take, const QString& name) override;
    TakeLoop* currentLoop() override { return loop_.get(); }

    /// Starts the clock. Until then no tick runs, so that a take or a trace can start from the first.
    void start();
    /// A new world at the spawn, also of a level that is being visited. Ends a take.
    void restart();
    /// Starts again in a level, with no change to the project. An empty name goes back to the project's own.
    void visitLevel(const std::string& name);
    /// The level of live play, if that is not the project's.
    std::string visitedLevel() const;
    void setPaused(bool isPaused) { session_.send({.paused = isPaused}); }
    void setTickRate(int tickRate);

    const Drawing& annotation() const { return annotation_; }
    /// In real time, or 0 while the clock is held.
    double secondsPerTick() const { return isHeld() || (loop_ && loop_->isPaused()) ? 0 : world().dt() / speed_; }
    bool isPlayingTake() const { return session_.isPlayingTake(); }
    /// Goes on by one tick of the comparison or the history, with no jump, so that trails and hit marks stay.
    void showNextTick();
    long long lengthOfTake() const { return session_.lengthOfTake(); }
    /// Plays the rest of the take at once, and stops the clock on its last tick.
    void finishTake();

signals:
    /// The last moment to queue input for the ticks that end by `time`.
    void aboutToTick(stirrup::Clock::time_point time);
    /// A new tick of the session has run.
    void played();
    /// The ticks that were due have run: time to draw.
    void caughtUp();
    void loopChanged();

private:
    void followEdits();
    void restartIn(const std::string& level);
    void runDueTicks();
    void runTick(Clock::time_point end);
    void playTick(const std::vector<KeyChange>& changes);
    void seatPlayers();
    void sendHeldKeys();
    void noteDecisions();
    void rumble(int player);
    Clock::duration tickLength() const;

    Document& document_;
    Devices& devices_;
    Session session_;
    std::unique_ptr<TakeLoop> loop_;
    Seating seating_;
    Drawing annotation_;
    std::map<std::string, Json> lastAsked_;
    std::string lastVisit_; ///< A restart stays in this level, but leaves one that a take brought.
    bool isHeld_ = false;
    bool areKeysStale_ = true; ///< The world has not seen every change of the devices.
    double speed_ = 1;
    QTimer timer_;
    Clock::time_point simulatedUntil_;
};

} // namespace stirrup
