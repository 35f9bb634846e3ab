#include "core/world/crowd.h"

#include "core/world/shots/shot_targets.h"

namespace stirrup {

namespace {

/// Sorting a crowd costs about as much as this many walks through all of it.
constexpr int searchesWithoutTree = 16;

int crowdSize(const World& world) {
    return firstDummyInCrowd(world) + static_cast<int>(world.dummies.size());
}

int numberInCrowd(const Target& member, const World& world) {
    if (member.kind == Target::Kind::player)
        return member.index;
    if (member.kind == Target::Kind::horse)
        return static_cast<int>(world.players.size()) + member.index;
    return firstDummyInCrowd(world) + member.index;
}

struct CrowdMember {
    Capsule capsule;
    bool isInTheWay;
};

CrowdMember memberOfCrowd(int number, const World& world, const Definitions& definitions) {
    const Character& character = *definitions.character;
    if (number < std::ssize(world.players)) {
        // A horse's capsule holds its rider, and one who is coming down passes through it.
        const Player& player = world.players[number];
        return {capsuleOf(player.character, character), player.riding.horse < 0 && player.isAlive()};
    }
    if (number < firstDummyInCrowd(world)) {
        const Horse& horse = world.horses[number - world.players.size()];
        return {capsuleOf(horse, definitions.rules->mountAt(horse.mount), character), true};
    }
    const Dummy& dummy = world.dummies[number - firstDummyInCrowd(world)];
    return {capsuleOf(dummy.character, character), dummy.isAlive()};
}

} // namespace

void disturbAll(World& world) {
    for (Player& player : world.players)
        player.character.isDisturbed = true;
    for (Dummy& dummy : world.dummies)
        dummy.character.isDisturbed = true;
    for (Horse& horse : world.horses)
        horse.body.isDisturbed = true;
}

Place placeAround(const World& world, const Definitions& definitions, Mover mover, std::vector<Capsule>& others) {
    others.clear();
    others.reserve(crowdSize(world));
    const auto add = [&](Target::Kind kind, size_t count, int moved) {
        const int first = numberInCrowd({kind, 0}, world);
        for (int index = 0; index < static_cast<int>(count); ++index)
            if (const CrowdMember member = memberOfCrowd(first + index, world, definitions);
                index != moved && member.isInTheWay)
                others.push_back(member.capsule);
    };
    add(Target::Kind::player, world.players.size(), mover.player);
    add(Target::Kind::horse, world.horses.size(), mover.horse);
    add(Target::Kind::dummy, world.dummies.size(), mover.dummy);
    return definitions.stage->placeAt(world.time(), others, world.props.get());
}

Crowd::Crowd(World& world, const Definitions& definitions) : world_(world), definitions_(definitions) {
    if (crowdSize(world) > searchesWithoutTree) {
        world.scratch.reserve(crowdSize(world));
        world.crowd.reserve(crowdSize(world));
    }
}

Crowd::~Crowd() {
    world_.crowd.clear();
    world_.targets.clear();
}

void Crowd::noteShot() {
    noteSearch();
    if (++shots_ == searchesWithoutTree)
        sortTargets(world_, definitions_);
}

void Crowd::noteSearch() {
    const int size = crowdSize(world_);
    if (!world_.crowd.isEmpty() || size <= searchesWithoutTree || ++searches_ <= searchesWithoutTree)
        return;
    world_.scratch.resize(size);
    world_.crowd.arrange(size, [&](int member) { return memberOfCrowd(member, world_, definitions_).capsule.center; });
    for (int member = 0; member < size; ++member)
        update(member);
}

Place Crowd::placeAround(const Target& mover) {
    noteSearch();
    if (world_.crowd.isEmpty()) {
        const auto indexIf = [&](Target::Kind kind) { return mover.kind == kind ? mover.index : -1; };
        return stirrup::placeAround(
            world_, definitions_,
            {indexIf(Target::Kind::player), indexIf(Target::Kind::horse), indexIf(Target::Kind::dummy)},
            world_.scratch);
    }
    Place place = definitions_.stage->placeAt(world_.time(), world_.scratch, world_.props.get());
    place.crowd = &world_.crowd;
    place.self = numberInCrowd(mover, world_);
    return place;
}

void Crowd::follow(const Target& member) {
    if (!world_.crowd.isEmpty())
        update(numberInCrowd(member, world_));
}

void Crowd::forget() {
    world_.crowd.clear();
    searches_ = 0;
}

void Crowd::update(int member) {
    const auto [capsule, isInTheWay] = memberOfCrowd(member, world_, definitions_);
    world_.scratch[member] = capsule;
    world_.crowd.set(member, isInTheWay ? capsule.bounds() : Bounds::empty());
}

} // namespace stirrup
