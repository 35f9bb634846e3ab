#include "core/world/abilities/performing.h"

#include "core/world/abilities/local_windows.h"
#include "core/world/crowd.h"
#include "core/world/shots/damage.h"
#include "core/world/world_view.h"

namespace stirrup {

namespace {

int playerOf(const Target& self) {
    return self.kind == Target::Kind::player ? self.index : -1;
}

void reportFor(const Target& self, Event event, World& world) {
    event.player = playerOf(self);
    event.source = self;
    world.events.push_back(event);
}

void reportCutShort(World& world, const Target& self) {
    for (std::string& name : std::exchange(performerOf(world, self).abilities.cutShort, {})) {
        reportFor(
            self,
            {.type = EventType::abilityEnded, .cutShort = static_cast<int>(world.cutShort.size()), .isCanceled = true},
            world);
        world.cutShort.push_back(std::move(name));
    }
}

Cast castDeciding(Cast cast, bool decides) {
    cast.decides = decides;
    return cast;
}

Character& roomForTuning(World& world, const Character& character) {
    if (!world.tuned)
        world.tuned = character;
    return *world.tuned;
}

/// A dummy that stands about, and has nothing that could start, run down or come back.
bool hasNothingToDo(const World& world, const Target& self, const TickCommands& asked, const Definitions& definitions) {
    if (self.kind != Target::Kind::dummy)
        return false;
    const Dummy& dummy = world.dummies[self.index];
    const AbilityState& state = dummy.abilities;
    const bool isAsked = !asked.requests.isEmpty() || asked.abilities.front().ability >= 0;
    const bool isWaiting = !state.due.empty() || state.buffered.ability >= 0 || !state.givenByWindows.isEmpty() ||
                           !state.askedInStop.isEmpty() || !isZero(state.blow.knockback);
    const bool isBusy = !state.running.empty() || state.section >= 0 || dummy.animator.playing.section >= 0 ||
                        !state.cooldowns.empty() || !state.attributes.empty() || state.stopLeft > 0;
    return state.hasSpawned && !isAsked && !isWaiting && !isBusy && isOnGround(dummy.character.mode) &&
           definitions.stage->dummies[self.index].abilities.empty();
}

} // namespace

Cast castOf(const World& world, const Target& self, const Definitions& definitions) {
    const DummyObject* dummy = self.kind == Target::Kind::dummy ? &definitions.stage->dummies[self.index] : nullptr;
    const int weapon = performerOf(world, self).weapon.asset;
    return {self, dummy ? dummy->health : definitions.character->maxHealth,
            dummy ? dummy->abilities : definitions.character->abilities,
            weapon >= 0 ? std::string_view(definitions.rules->weapons[weapon].name) : "none", world.seed};
}

Performing::Parts::Parts(Performing& owner, bool decides)
    : place(placeIn(owner.world_, owner.definitions_)), arena(owner.world_, owner.self_, owner.definitions_, decides),
      performance(performerOf(owner.world_, owner.self_),
                  castDeciding(castOf(owner.world_, owner.self_, owner.definitions_), decides),
                  owner.plainTurnIn(place), arena, roomForTuning(owner.world_, *owner.definitions_.character)) {}

Performing::Performing(World& world, const Target& self, const TickCommands& asked, const Definitions& definitions,
                       bool decides)
    : world_(world), self_(self), asked_(asked), definitions_(definitions) {
    if (!performerOf(world, self).abilities.cutShort.empty())
        reportCutShort(world, self);
    if (definitions.rules->book && !hasNothingToDo(world, self, asked, definitions))
        perform(decides);
}

void Performing::perform(bool decides) {
    constexpr size_t usualDecisionsPerActor = 2;
    world_.decisions.reserve(usualDecisionsPerActor *
                             (world_.players.size() + std::min<size_t>(world_.dummies.size(), 16)));
    constexpr size_t usualBlows = 16;
    world_.blows.reserve(usualBlows);
    Performer& actor = performerOf(world_, self_);
    Player* player = self_.kind == Target::Kind::player ? &world_.players[self_.index] : nullptr;
    const bool wasAlive = actor.isAlive();
    std::optional<CameraChange> camera;
    if (player && definitions_.rules->book->overridesCamera)
        camera.emplace(*player, definitions_);

    Performance& performance = parts_.emplace(*this, decides).performance;
    performance.beforeMoving();
    if (wasAlive && !actor.isAlive())
        reportDeath(world_, self_, {}, definitions_);
    if (camera)
        camera->blend();
    if (player && !performance.given().isEmpty())
        player->controller.pending.held = heldAfter(player->controller.pending.held, performance.given());
}

Turn Performing::plainTurnIn(const Place& place) const {
    return {{asked_, *definitions_.character, *definitions_.rules, place, world_.toggles, nullptr,
             performerOf(world_, self_).givenConditions},
            playerOf(self_),
            world_.dt(),
            world_.events,
            world_.decisions};
}

Turn Performing::turnIn(const Place& place) {
    return parts_ ? parts_->performance.turnIn(place) : plainTurnIn(place);
}

Foreseeing::Foreseeing(const World& world, int player, const Definitions& definitions)
    : place_(placeIn(world, definitions)), arena_(world, {Target::Kind::player, player}, definitions) {
    if (!definitions.rules->book)
        return;
    copy_ = world.players[player];
    const Turn turn{{world.players[player].commands, *definitions.character, *definitions.rules, place_, world.toggles},
                    player,
                    world.dt(),
                    events_,
                    decisions_};
    performance_.emplace(copy_, castOf(world, {Target::Kind::player, player}, definitions), turn, arena_, room_);
}

void cancelAbilities(World& world, const Target& self, const Definitions& definitions,
                     std::optional<Occurrence> spared) {
    const AbilityBook* book = definitions.rules->book.get();
    if (!book)
        return;
    Performer& actor = performerOf(world, self);
    AbilityState& state = actor.abilities;
    for (size_t place = 0; place < state.running.size();) {
        if (const int ability = state.running[place].ability; spared && book->abilities[ability].occurrence == spared)
            ++place;
        else
            reportFor(self, removeAbility(actor, ability, true, *book), world);
    }
    if (const int buffered = std::exchange(state.buffered, {}).ability; buffered >= 0)
        reportFor(self, {.type = EventType::abilityRefused, .ability = buffered, .obstacle = {Obstacle::Reason::dead}},
                  world);
    state.due.clear();
}

std::string_view abilityOf(const Event& event, const World& world, const Rules& rules) {
    if (event.cutShort >= 0)
        return world.cutShort[event.cutShort];
    return event.ability >= 0 ? std::string_view(rules.abilities[event.ability].name) : std::string_view();
}

} // namespace stirrup
