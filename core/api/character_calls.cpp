// The calls of stirrup.h on a character.
#include "core/api/actor_structs.h"
#include "core/api/command_bits.h"
#include "core/api/guard.h"
#include "core/api/loaded_bundle.h"
#include "core/api/scene_calls.h"
#include "core/gameplay/on_foot.h"

using namespace stirrup;
using namespace stirrup::api;

struct StirrupCharacter {
    StirrupId asset = 0;
    Definitions definitions; ///< The bundle's, with this character in place of the project's.
    std::shared_ptr<const Ground> ground = std::make_shared<Ground>();
    Actor actor;
    // Of the latest step.
    std::vector<Event> events;
    std::vector<Decision> decisions;

    void placeAt(const Vec3& feet, double facing) {
        const Character& tuning = *definitions.character;
        actor = {.character = placeCharacter(tuning, feet, facing, ground->place()),
                 .health = tuning.maxHealth,
                 .weapon =
                     loadedWeapon(definitions.rules->weaponAt(definitions.weaponIndex()), definitions.weaponIndex())};
    }
};

namespace {

/// A jump, a dodge, a landing and what the landing table answered.
constexpr size_t mostEventsInStep = 4;

Definitions definitionsFor(const StirrupBundle* bundle, StirrupId asset) {
    const LoadedBundle& loaded = *given(bundle, "bundle").loaded;
    Definitions definitions = loaded.definitions();
    definitions.character = loaded.character(asset);
    return definitions;
}

StirrupMovement movementOf(const StirrupCharacter& character) {
    StirrupMovement movement = toC(character.actor.character);
    for (const Event& event : character.events) {
        if (event.type == EventType::jumped)
            movement.events |= STIRRUP_JUMPED;
        if (event.type == EventType::dodged)
            movement.events |= STIRRUP_DODGED;
        if (event.type == EventType::landed) {
            movement.events |= STIRRUP_LANDED;
            movement.landingSpeed = event.speed;
        }
    }
    return movement;
}

} // namespace

StirrupResult stirrupCreateCharacter(const StirrupBundle* bundle, StirrupId asset, StirrupCharacter** character,
                                     StirrupError* error) {
    return guarded(error, [&] {
        StirrupCharacter*& result = given(character, "character");
        StirrupCharacter made{asset, definitionsFor(bundle, asset)};
        made.events.reserve(mostEventsInStep);
        made.decisions.reserve(1);
        made.placeAt({}, 0);
        result = new StirrupCharacter(std::move(made));
    });
}

void stirrupFreeCharacter(StirrupCharacter* character) {
    delete character;
}

StirrupResult stirrupSwapCharacterBundle(StirrupCharacter* character, const StirrupBundle* bundle,
                                         StirrupError* error) {
    return guarded(error, [&] {
        Definitions now = definitionsFor(bundle, given(character, "character").asset);
        const Definitions& old = character->definitions;
        Actor actor = character->actor;
        adopt(actor.character, *old.character, *now.character);
        adopt(actor.animator, old.rules->montages, now.rules->montages);
        adopt(actor.weapon, old.weaponIn(actor.weapon), now.rules->weaponAt(now.weaponIndex()));
        actor.weapon.asset = now.weaponIndex();
        actor.health = now.character->maxHealth;
        character->actor = actor;
        character->definitions = std::move(now);
    });
}

StirrupResult stirrupPlaceCharacter(StirrupCharacter* character, const StirrupScene* scene, StirrupVector feet,
                                    double facing, StirrupError* error) {
    return guarded(error, [&] {
        given(character, "character");
        const Vec3 position = within(feet, "feet");
        within(facing, "facing");
        character->ground = given(scene, "scene").ground;
        character->placeAt(position, facing);
    });
}

StirrupResult stirrupSwapCharacterScene(StirrupCharacter* character, const StirrupScene* scene, StirrupError* error) {
    return guarded(error, [&] {
        given(character, "character").ground = given(scene, "scene").ground;
        character->actor.character.isDisturbed = true;
    });
}

StirrupResult stirrupStepCharacter(StirrupCharacter* character, const StirrupCommands* commands, double dt,
                                   StirrupMovement* movement, StirrupError* error) {
    return guarded(error, [&] {
        Actor& actor = given(character, "character").actor;
        StirrupMovement& result = given(movement, "movement");
        const Definitions& definitions = character->definitions;
        const TickCommands asked = fromC(given(commands, "commands"), definitions.rules->montages);
        const Place place = character->ground->place();
        const Turn turn{{asked, *definitions.character, *definitions.rules, place},
                        0,
                        tickLength(dt),
                        character->events,
                        character->decisions};
        character->events.clear();
        character->decisions.clear();
        stepOnFoot(actor, turn);
        handleWeapon(actor, definitions.weaponIn(actor.weapon), asked, turn.dt); // A shot turns the body to the view.
        result = movementOf(*character);
    });
}

StirrupResult stirrupReadMontage(const StirrupCharacter* character, StirrupMontage* montage, StirrupError* error) {
    return guarded(error, [&] {
        const Actor& actor = given(character, "character").actor;
        given(montage, "montage") = montageOf(actor, character->definitions.rules->montages);
    });
}

StirrupResult stirrupReadManner(const StirrupCharacter* character, StirrupManner* manner, StirrupError* error) {
    return guarded(error, [&] {
        const Actor& actor = given(character, "character").actor;
        given(manner, "manner") = mannerOf(actor, character->definitions.rules->montages);
    });
}
