#pragma once

#include "app/devices/devices.h"
#include "core/replay/playback.h"

#include <QTimer>

namespace stirrup {

/// Runs the world against the clock, on the devices or a take, and adopts every edit before the next tick.
class LiveSimulation : public Preview {
    Q_OBJECT
public:
    LiveSimulation(Document& document, Devices& devices);

    const World& world() const override { return world_; }
    const Definitions& definitions() const override { return definitions_; }
    const StepLog& stepLog() const override { return stepLog_; }
    Json lastAsked(const std::string& table) const override;
    void setToggle(const std::string& name, Json value) override { stirrup::setToggle(world_, name, std::move(value)); }
    void setContextActive(const std::string& name, bool isActive) override;
    void setProfile(int profile) override { useProfile(world_.players.front().input, profile); }
    void teleport(const Vec3& position) override;
    void orderDrops(const std::string& asset, DropOrder order) override;
    void goToDrop(const std::string& asset) override;
    void annotate(Drawing drawing) override { annotation_ = std::move(drawing); }
    Diagnostics playTake(const std::string& nameOrPath) override;

    /// Starts the clock. Until then no tick runs, so that a take or a trace can start from the first.
    void start();
    /// A new world at the spawn. Ends a take.
    void restart();
    void setPaused(bool isPaused) { world_.isPaused = isPaused; }
    void setTickRate(int tickRate) { world_.setTickRate(tickRate); }

    const Drawing& annotation() const { return annotation_; }
    bool isPlayingTake() const { return playback_.has_value(); }
    /// Plays the rest of the take at once, and stops the clock on its last tick.
    void finishTake();

signals:
    /// The last moment to queue input for the ticks that end by `time`.
    void aboutToTick(stirrup::Clock::time_point time);
    /// The ticks that were due have run: time to draw.
    void caughtUp();

private:
    void adoptEdits();
    void runDueTicks();
    void runTick(Clock::time_point end);
    void rumble();
    std::vector<Drop*> dropsOf(const std::string& asset);
    void endTake();
    Clock::duration tickLength() const;

    Document& document_;
    Devices& devices_;
    Definitions definitions_;
    World world_;
    Drawing annotation_;
    StepLog stepLog_;
    std::string takeLevel_; ///< A take's own level stays until a restart, or until another is chosen.
    std::map<std::string, Json> lastAsked_;
    std::optional<Playback> playback_;
    QTimer timer_;
    Clock::time_point simulatedUntil_;
};

} // namespace stirrup
