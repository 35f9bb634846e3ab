#include "core/assets/json_writer.h"
#include "core/replay/trace.h"

#include <xxhash.h>

namespace stirrup {
namespace {

/// Lays fields end to end. Every number goes in as a double, so that no type's size or padding matters.
class Fields {
public:
    Fields() { bytes_.reserve(8192); }

    template <class... Values>
    void add(const Values&... values) {
        (addOne(values), ...);
    }

    std::uint64_t hash() const { return XXH3_64bits(bytes_.data(), bytes_.size()); }

private:
    void addOne(std::string_view text) { (bytes_ += text) += '\0'; }
    void addOne(const Vec3& v) { add(v.x, v.y, v.z); }
    void addOne(TriggerEvents events) { add(events.bits); }

    template <class Number>
    requires std::is_scalar_v<Number>
    void addOne(Number number) {
        const auto bytes = std::bit_cast<std::array<char, sizeof(double)>>(static_cast<double>(number) + 0.0);
        bytes_.append(bytes.data(), bytes.size());
    }

    std::string bytes_;
};

void addStacks(Fields& fields, const InputInstance& input, const StackSlot& slot) {
    for (const ModifierMemory& memory : modifierMemory(input, slot))
        fields.add(memory.input, memory.output);
    for (const TriggerMemory& memory : triggerMemory(input, slot))
        fields.add(memory.state, memory.isActuated, memory.held, memory.counted.count, memory.counted.sinceLast);
}

/// Whatever is idle adds nothing, so that an unrelated asset does not change the hash.
void addInput(Fields& fields, const InputInstance& input, const InputDefinitions& definitions) {
    for (int key = 0; key < keyCount; ++key)
        if (input.keys.values[key] != 0 || input.keys.wasDown[key])
            fields.add(nameOf(static_cast<Key>(key)), input.keys.values[key], input.keys.wasDown[key]);
    for (const ActiveContext& active : input.contexts)
        fields.add(definitions.contexts[active.context].name, active.priority, active.registrations);
    for (const int index : input.list) {
        if (const MappingState& mapping = input.mappings[index]; mapping.isLive || mapping.sitsOut) {
            const MappingSlot& slot = definitions.mappingSlots[index];
            fields.add(nameOf(mapping.key), definitions.actions[slot.action].name, mapping.sitsOut, mapping.state,
                       mapping.value);
            addStacks(fields, input, slot.stacks);
        }
    }
    for (size_t index = 0; index < input.actions.size(); ++index) {
        const ActionState& action = input.actions[index];
        if (action.isLive || action.events.any() || action.lastEvents.any()) {
            fields.add(definitions.actions[index].name, action.state, action.events, action.lastEvents, action.value,
                       action.elapsedTime, action.triggeredTime, input.fedKeys[index].value);
            addStacks(fields, input, definitions.actionSlots[index].stacks);
        }
    }
}

void addCharacter(Fields& fields, const CharacterState& character) {
    fields.add(character.position, character.velocity, character.facing, nameOf(character.mode), character.floor.point,
               character.floor.normal, character.isWedged, character.isDisturbed, character.isCrouched,
               character.isSqueezed);
    fields.add(character.jump.count, character.jump.timeInAir, character.jump.holdLeft, character.jump.bufferLeft,
               character.jump.floorSpeed);
    fields.add(character.dodge.direction, character.dodge.timeLeft, character.dodge.cooldownLeft);
    fields.add(character.climb.rise, character.climb.across, character.climb.done);
}

void addPlaying(Fields& fields, const Playing& playing, const Montages& montages) {
    if (const Section* section = playing.in(montages))
        fields.add(montages[playing.montage].name, section->name(), playing.time, playing.blendInTime, playing.weight,
                   playing.isStopping, playing.isCosmetic);
}

void addActor(Fields& fields, const Actor& actor, const Rules& rules) {
    addCharacter(fields, actor.character);
    const Animator& animator = actor.animator;
    for (const double weight : animator.motions.weights)
        fields.add(weight);
    fields.add(animator.clock, animator.cycle, animator.progress, animator.aim);
    addPlaying(fields, animator.playing, rules.montages);
    addPlaying(fields, animator.fading, rules.montages);
    const Descent& descent = actor.riding.descent;
    fields.add(actor.riding.phase, actor.riding.mountedFrom, actor.riding.mountingLeft, descent.start, descent.yaw,
               descent.correction, descent.lift, descent.time, descent.duration, descent.letGoTime, descent.velocity,
               descent.replaced);
    fields.add(actor.lockLeft, actor.health, actor.sinceHurt, actor.deadTime, actor.team, actor.aimYaw, actor.aimPitch,
               actor.isJumping);
    const WeaponState& weapon = actor.weapon;
    fields.add(weapon.phase, weapon.ammo, weapon.reserve, weapon.cooldown, weapon.reloadLeft, weapon.wasAsked,
               weapon.isPressUnused, weapon.shotsFired, weapon.sinceShot);
}

void addHorse(Fields& fields, const Horse& horse) {
    addCharacter(fields, horse.body);
    fields.add(horse.speed, horse.rider, horse.cycle, horse.pitch, horse.groundHeight);
    for (const double weight : horse.gaits.weights)
        fields.add(weight);
}

} // namespace

std::uint64_t hashOf(const World& world, const Definitions& definitions) {
    Fields fields;
    fields.add(world.ticksDone, world.tickRate, world.seed, world.isPaused, world.time());
    for (const Player& player : world.players) {
        const TickCommands& held = player.controller.pending;
        addInput(fields, player.input, *definitions.input);
        fields.add(held.yaw, held.pitch, held.held.bits);
        addActor(fields, player, *definitions.rules);
        const CameraState& camera = player.camera;
        fields.add(camera.pivot, camera.crouch, camera.kind, camera.blended, camera.blendsFrom.fieldOfView,
                   camera.blendsFrom.armLength, camera.blendsFrom.shoulderOffset);
    }
    for (const Horse& horse : world.horses)
        addHorse(fields, horse);
    for (const Dummy& dummy : world.dummies) {
        addActor(fields, dummy, *definitions.rules);
        fields.add(dummy.nextPoint);
    }
    for (const Drop& drop : world.drops) {
        fields.add(drop.name, drop.position, drop.yaw, drop.state, drop.health, drop.taken, drop.explosions);
        for (const SupplyBox& box : drop.boxes)
            fields.add(box.position, box.velocity, box.slot, box.phase, box.flightTime, box.stuckTime);
    }
    for (const Door& door : world.doors) {
        fields.add(door.openLeft);
        if (door.isListening)
            addInput(fields, door.input, *definitions.input);
    }
    for (const PlayingZone& playing : world.playingZones)
        fields.add(definitions.stage->zones[playing.zone].name, playing.player, playing.due);
    for (const Toggle& toggle : world.toggles)
        fields.add(toggle.name, writeJsonLine(toggle.value));
    return fields.hash();
}

std::uint64_t hashOf(const Moment& moment) {
    std::uint64_t hash = hashOf(moment.world, moment.definitions);
    for (const net::Client& client :
         moment.network ? std::span(moment.network->clients) : std::span<const net::Client>()) {
        const std::array<std::uint64_t, 3> parts{hash, hashOf(client.world, moment.definitions),
                                                 static_cast<std::uint64_t>(client.bytesIn)};
        hash = XXH3_64bits(parts.data(), sizeof parts);
    }
    return hash;
}

} // namespace stirrup
