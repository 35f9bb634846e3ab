#include "app/studio/live_simulation.h"

#include "core/replay/playback.h"
#include "core/tables/coverage.h"
#include "core/world/players/rumble.h"

#include <QGuiApplication>

namespace stirrup {

namespace {

/// Effects and trails take about this long to fade.
constexpr int secondsOfLeadUp = 3;

/// A gyro is never still, so its readings would only fill the history of a game that has no use for them.
bool isHeard(Key key, const InputDefinitions& input) {
    const auto hasGyro = [](const std::vector<Key>& keys) { return std::ranges::any_of(keys, isGyro); };
    return !isGyro(key) || std::ranges::any_of(input.mappingSlots, isGyro, &MappingSlot::key) ||
           std::ranges::any_of(input.profileKeys, hasGyro);
}

} // namespace

LiveSimulation::LiveSimulation(Document& document, Devices& devices)
    : Preview(*this, *this), document_(document), devices_(devices), session_(document.project()) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &LiveSimulation::runDueTicks);
    connect(&document, &Document::changed, this, &LiveSimulation::followEdits);
    connect(this, &Preview::stepped, this, &LiveSimulation::noteDecisions);
    devices.releaseSecondPad();
    connect(&devices, &KeySource::secondPadChanged, this, [this](bool isThere) {
        setLineup({isThere ? 2 : 1, lineup().standIns, lineup().take});
    });
}

void LiveSimulation::start() {
    simulatedUntil_ = Clock::now();
    timer_.start(0);
}

void LiveSimulation::followEdits() {
    session_.follow();
    // Its level was deleted.
    if (const Moment& now = session_.now();
        !now.level.empty() && now.definitions.stage->name.empty() && !isPlayingTake())
        restartIn({});
}

void LiveSimulation::restart() {
    restartIn(session_.now().level == lastVisit_ ? visitedLevel() : std::string());
}

void LiveSimulation::restartIn(const std::string& level) {
    setHeld(false);
    session_.restart();
    lastVisit_ = level;
    if (!level.empty()) {
        // A take's level stays after the take has ended.
        const auto arrival = std::make_shared<Take>();
        arrival->level = {level};
        arrival->players.resize(1);
        arrival->tickRate = session_.now().world.tickRate;
        arrival->network = session_.now().link();
        const auto toggles = session_.now().world.toggles;
        session_.play(arrival);
        session_.endTake();
        seating_.dismissStandIns();
        session_.intervene([&](World& world, const Definitions&) { world.toggles = toggles; });
    }
    seatPlayers();
    emit jumped();
}

void LiveSimulation::visitLevel(const std::string& name) {
    const std::string& own = document_.project().definitions().stage->name;
    const std::string wanted = name.empty() ? own : name;
    if (wanted != definitions().stage->name || (isPlayingTake() && wanted != own))
        restartIn(wanted == own ? std::string() : wanted);
    else if (!session_.now().level.empty())
        lastVisit_ = session_.now().level;
}

std::string LiveSimulation::visitedLevel() const {
    const Moment& now = session_.now();
    const std::string& name = now.definitions.stage->name;
    const bool isVisit = !now.level.empty() && name != document_.project().definitions().stage->name;
    return isVisit && !isPlayingTake() && !loop_ ? name : std::string();
}

Diagnostics LiveSimulation::playTake(const std::string& nameOrPath) {
    document_.finishReading();
    const FoundTake found = findTake(document_.project(), nameOrPath);
    if (found.take) {
        restartIn({});
        session_.play(found.take);
        seating_.dismissStandIns();
        emit takeStarted(nameOrPath);
    }
    return found.diagnostics;
}

void LiveSimulation::finishTake() {
    timer_.stop();
    while (session_.isPlayingTake() && !session_.isTakeOver())
        runTick(Clock::now());
    emit caughtUp();
}

void LiveSimulation::skipToEndOfTake() {
    while (session_.isPlayingTake() && !session_.isTakeOver())
        session_.tick();
    if (history().end() > history().first())
        showTick(history().end() - 1);
}

void LiveSimulation::setHeld(bool isHeld) {
    loop(nullptr, {});
    isHeld_ = isHeld;
}

void LiveSimulation::showTick(long long tick) {
    setHeld(true);
    if (tick >= history().end() && shownTick() == history().end() - 1) {
        playTick({});
    } else {
        emit jumped();
        session_.show(tick, static_cast<long long>(secondsOfLeadUp) * world().tickRate, [this] { emit stepped(); });
        areKeysStale_ = true;
    }
    emit ticked();
    emit caughtUp();
}

void LiveSimulation::showNextTick() {
    if (loop_)
        loop_->tick();
    else
        session_.show(shownTick() + 1, 0, [] {});
    emit stepped();
    emit ticked();
}

void LiveSimulation::loop(std::shared_ptr<const Take> take, const QString& name) {
    if (!take && !loop_)
        return;
    loop_ = take ? std::make_unique<TakeLoop>(document_, take, name) : nullptr;
    if (loop_)
        connect(loop_.get(), &TakeLoop::scrubbed, this, [this] {
            emit jumped();
            emit stepped();
        });
    emit jumped();
    emit loopChanged();
}

Json LiveSimulation::lastAsked(const std::string& table) const {
    const auto found = lastAsked_.find(table);
    return found != lastAsked_.end() ? found->second : Json();
}

void LiveSimulation::intervene(const std::function<void(World&, const Definitions&)>& change) {
    setHeld(false);
    session_.intervene(change);
}

void LiveSimulation::setProfile(int player, const std::string& name) {
    intervene(
        [&](World& world, const Definitions& definitions) { seating_.setProfile(world, definitions, player, name); });
}

void LiveSimulation::setLink(const std::optional<LinkSettings>& settings) {
    setHeld(false);
    session_.setLink(settings);
}

void LiveSimulation::setLineup(const Lineup& lineup) {
    seating_.setLineup(lineup);
    session_.endTake();
    seatPlayers();
}

void LiveSimulation::seatPlayers() {
    const auto take = lineup().take.empty() ? nullptr : findTake(document_.project(), lineup().take).take;
    intervene([&](World& world, const Definitions& definitions) { seating_.seat(world, definitions, take); });
    areKeysStale_ = true;
}

void LiveSimulation::setTickRate(int tickRate) {
    intervene([=](World& world, const Definitions&) { world.setTickRate(tickRate); });
}

void LiveSimulation::rumble(int player) {
    const World& own = moment().seenBy(player);
    for (const Event& event : own.events)
        if (const std::optional<Rumble> felt = rumbleOf(event, player, own, definitions()))
            devices_.rumble(player, felt->heavy, felt->light, felt->seconds);
}

Clock::duration LiveSimulation::tickLength() const {
    return std::chrono::duration_cast<Clock::duration>(
        std::chrono::duration<double>(world().dt() / (isHeld() ? 1 : speed_)));
}

/// Lets go of whatever a take, or the play before a rewind, was holding.
void LiveSimulation::sendHeldKeys() {
    const Moment& now = session_.now();
    for (int player = 0; player < std::ssize(now.world.players) - seating_.standInCount(); ++player) {
        const InputInstance& input = now.seenBy(player).players[player].input;
        for (int index = 0; index < keyCount; ++index) {
            const auto key = static_cast<Key>(index);
            const double held = isHeard(key, *now.definitions.input) ? devices_.held(player, key) : 0;
            if (input.keys.given[index] != held)
                session_.send({.player = player, .key = key, .value = {{held, 0, 0}}});
        }
        for (size_t action = 0; action < input.fedKeys.size(); ++action)
            if (!isZero(input.fedKeys[action].given))
                session_.send(
                    {.player = player, .action = {now.definitions.input->actions[action].name}, .value = {{}}});
    }
}

void LiveSimulation::noteDecisions() {
    for (const Decision& decision : moment().world.decisions)
        if (const auto& tables = definitions().rules->tables; decision.table >= 0)
            lastAsked_[tables[decision.table].name] =
                writeValues(decision.values, tables[decision.table]->table->inputs);
}

void LiveSimulation::playTick(const std::vector<KeyChange>& changes) {
    if (session_.isTakeOver()) {
        session_.endTake();
        if (!isHeld_ && seating_.isUnusual())
            seatPlayers();
    }
    // A step by hand goes on with the keys as they were.
    if (session_.isPlayingTake() || isHeld_) {
        areKeysStale_ = true;
    } else {
        for (const KeyChange& change : changes)
            if (change.value == 0 || isHeard(change.key, *definitions().input))
                session_.send({.player = change.player, .key = change.key, .value = {{change.value, 0, 0}}});
        if (std::exchange(areKeysStale_, false))
            sendHeldKeys();
        for (TakeEvent& event : seating_.nextEvents(world().tickRate))
            session_.send(std::move(event));
    }
    session_.tick();
    for (int player = 0;
         !areKeysStale_ && player < std::min<std::ptrdiff_t>(lineup().people, std::ssize(world().players)); ++player)
        rumble(player);
    emit stepped();
    emit played();
}

void LiveSimulation::runTick(Clock::time_point end) {
    const std::vector<KeyChange> changes = devices_.takeUntil(end);
    areKeysStale_ = areKeysStale_ || loop_ || isHeld_;
    if (loop_ && !loop_->isPaused()) {
        if (loop_->tick())
            emit jumped();
        emit stepped();
    } else if (!loop_ && !isHeld_) {
        playTick(changes);
    }
    emit ticked();
}

void LiveSimulation::runDueTicks() {
    using namespace std::chrono_literals;
    const Clock::time_point now = Clock::now();
    // After a stall, such as a breakpoint or a sleep, drop the time and do not race to make it up.
    simulatedUntil_ = std::max(simulatedUntil_, now - 250ms);
    if (simulatedUntil_ + tickLength() <= now) {
        emit aboutToTick(simulatedUntil_);
        while (simulatedUntil_ + tickLength() <= now)
            runTick(simulatedUntil_ += tickLength());
        emit caughtUp();
    }
    // A pause runs its ticks in batches, to idle, unless something is being dragged.
    const bool isResting = (world().isPaused || isHeld()) && QGuiApplication::mouseButtons() == Qt::NoButton;
    timer_.start(std::max(isResting ? 50ms : 0ms,
                          std::chrono::ceil<std::chrono::milliseconds>(simulatedUntil_ + tickLength() - Clock::now())));
}

} // namespace stirrup
