#include "app/studio/live_simulation.h"

#include "editors/document/document.h"

#include "core/sim/drops.h"
#include "core/tables/coverage.h"
#include <QGuiApplication>

namespace stirrup {

LiveSimulation::LiveSimulation(Document& document, Devices& devices) : document_(document), devices_(devices) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &LiveSimulation::runDueTicks);
    connect(&document, &Document::changed, this, &LiveSimulation::adoptEdits);
    restart();
}

void LiveSimulation::start() {
    simulatedUntil_ = Clock::now();
    timer_.start(0);
}

void LiveSimulation::restart() {
    playback_.reset();
    takeLevel_.clear();
    definitions_ = document_.project().definitions();
    std::vector<Toggle> toggles = std::move(world_.toggles);
    world_ = makeWorld(definitions_, world_.tickRate);
    world_.toggles = std::move(toggles);
    devices_.deliverHeld(world_.players.front().input.keys);
}

Diagnostics LiveSimulation::playTake(const std::string& nameOrPath) {
    const FoundTake found = findTake(document_.project(), nameOrPath);
    if (found.take) {
        takeLevel_ = found.take->level.name;
        definitions_ = document_.project().definitionsIn(found.take->level);
        world_ = playback_.emplace(found.take).makeWorld(definitions_);
    }
    return found.diagnostics;
}

void LiveSimulation::finishTake() {
    timer_.stop();
    while (playback_ && !playback_->isOver(world_))
        runTick(Clock::now());
    emit caughtUp();
}

/// Hands the first player back to the devices, letting go of whatever the take was holding.
void LiveSimulation::endTake() {
    playback_.reset();
    for (Player& player : world_.players) {
        player.input.keys.given = {};
        for (FedKey& key : player.input.fedKeys)
            key.given = {};
    }
    devices_.deliverHeld(world_.players.front().input.keys);
}

void LiveSimulation::setContextActive(const std::string& name, bool isActive) {
    InputInstance& input = world_.players.front().input;
    const int context = findByName(definitions_.input->contexts, name);
    while (std::ranges::count(input.contexts, context, &ActiveContext::context) > 0)
        removeContext(input, context);
    if (isActive)
        addContext(input, *definitions_.input, context, priorityAboveAll(input));
}

Json LiveSimulation::lastAsked(const std::string& table) const {
    const auto found = lastAsked_.find(table);
    return found != lastAsked_.end() ? found->second : Json();
}

void LiveSimulation::teleport(const Vec3& position) {
    const TickCommands view = world_.players.front().commands;
    place(world_, 0, definitions_,
          {.position = position, .yaw = view.yaw, .pitch = view.pitch, .team = world_.players.front().team});
}

std::vector<Drop*> LiveSimulation::dropsOf(const std::string& asset) {
    const int index = findByName(definitions_.rules->airDrops, asset);
    std::vector<Drop*> drops;
    for (Drop& drop : world_.drops)
        if (drop.asset == index)
            drops.push_back(&drop);
    return drops.empty() ? std::vector{&callDrop(world_, 0, index, definitions_)} : drops;
}

void LiveSimulation::orderDrops(const std::string& asset, DropOrder order) {
    for (Drop* drop : dropsOf(asset))
        drop->order = order;
}

void LiveSimulation::goToDrop(const std::string& asset) {
    const Drop& drop = *dropsOf(asset).front();
    const Scene& scene = definitions_.stage->scene;
    // From behind it, or else from the first side that has a clear view and ground.
    const Vec3 middle = drop.spot + worldUp * 100.0;
    const double distance = 600 + length(horizontal(definitions_.rules->airDropAt(drop.asset).size));
    double yaw = drop.yaw;
    for (int turns = 0; turns < 8; ++turns, yaw += 45)
        if (const Vec3 way = math::viewDirection(yaw, 0) * -distance;
            !scene.castRay(middle, way * 1.2) && scene.castRay(middle + way, worldUp * -400.0))
            break;
    place(world_, 0, definitions_,
          {.position = drop.spot - math::viewDirection(yaw, 0) * distance,
           .yaw = yaw,
           .pitch = -5,
           .team = world_.players.front().team});
}

void LiveSimulation::rumble() {
    const Vec3& feet = world_.players.front().character.position;
    for (const Event& event : world_.events) {
        if (event.type == EventType::shot && event.player == 0)
            devices_.rumble(0, definitions_.weapon().rumble, 0.06);
        else if (event.type == EventType::hit && event.target == Target{Target::Kind::player, 0})
            devices_.rumble(0.6, 0.2, 0.12);
        else if (event.type == EventType::explosion)
            devices_.rumble(std::max(0.0, 1 - distance(event.position, feet) / 4000), 0, 0.4);
    }
}

void LiveSimulation::adoptEdits() {
    if (document_.project().definitions().settings->level.name != definitions_.settings->level.name)
        takeLevel_.clear();
    const Definitions now = document_.project().definitionsIn({takeLevel_});
    adopt(world_, definitions_, now);
    definitions_ = now;
}

Clock::duration LiveSimulation::tickLength() const {
    return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(world_.dt()));
}

void LiveSimulation::runTick(Clock::time_point end) {
    if (playback_ && playback_->isOver(world_))
        endTake();
    KeyState ignored;
    devices_.deliver(end, playback_ ? ignored : world_.players.front().input.keys);
    if (playback_)
        playback_->tick(world_, definitions_, &stepLog_);
    else
        tick(world_, definitions_, &stepLog_);
    for (const Decision& decision : world_.decisions)
        if (const auto& tables = definitions_.rules->tables; decision.table >= 0)
            lastAsked_[tables[decision.table].name] =
                writeValues(decision.values, tables[decision.table]->table->inputs);
    if (!playback_)
        rumble();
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
    const bool isResting = world_.isPaused && QGuiApplication::mouseButtons() == Qt::NoButton;
    timer_.start(std::max(isResting ? 50ms : 0ms,
                          std::chrono::ceil<std::chrono::milliseconds>(simulatedUntil_ + tickLength() - Clock::now())));
}

} // namespace stirrup
