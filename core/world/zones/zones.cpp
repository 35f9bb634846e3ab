#include "core/world/zones/zones.h"

#include "core/world/level/match_objects.h"
#include "core/world/state_visitor.h"
#include "core/world/world.h"
#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <span>
#include <utility>

namespace stirrup {

namespace {

/// What rounding leaves between a timer and the tick that it is due in.
constexpr double slack = 1e-9;

double nextMultiple(double interval, double after) {
    const double count = std::floor((after + slack) / interval) + 1;
    // Rounding can leave that one still due, and its timer would then go off for ever within a tick.
    return count * interval > after + slack ? count * interval : (count + 1) * interval;
}

bool isLater(const ZoneTimer& a, const ZoneTimer& b) {
    return std::pair(a.due, a.group) > std::pair(b.due, b.group);
}

/// Playing zones are kept in this order.
std::pair<int, int> orderOf(const PlayingZone& playing) {
    return {playing.zone, playing.player};
}

/// One tick's checks. However many players enter and leave zones, the playing ones are put in order once.
class ZoneChecks {
public:
    explicit ZoneChecks(World& world) : world_(world), known_(world.playingZones.size()) {}

    void check(const ZoneGroup& group, double due, std::optional<int> only) {
        for (int player = 0; player < std::ssize(world_.players); ++player)
            if (!world_.players[player].isAbsent && player == only.value_or(player))
                for (const ZoneGroup::Sphere& sphere : group.spheres)
                    check(sphere, player, due);
    }

    void finish() {
        if (!hasChanges_)
            return;
        std::erase_if(world_.playingZones, [](const PlayingZone& playing) { return playing.due == never; });
        std::ranges::sort(world_.playingZones, {}, orderOf);
    }

private:
    static constexpr double never = std::numeric_limits<double>::infinity();

    void check(const ZoneGroup::Sphere& sphere, int player, double due) {
        const Vec3& feet = world_.players[player].character.position;
        const bool isInside = lengthSquared(feet - sphere.center) <= sphere.radius * sphere.radius;
        if (!isInside && known_ == 0)
            return;
        const std::span<PlayingZone> known = std::span(world_.playingZones).first(known_);
        const auto place = std::ranges::lower_bound(known, std::pair(sphere.zone, player), {}, orderOf);
        const bool isPlaying = place != known.end() && place->zone == sphere.zone && place->player == player;
        if (isInside == isPlaying)
            return;
        hasChanges_ = true;
        if (isInside)
            world_.playingZones.push_back({sphere.zone, player, due});
        else
            place->due = never;
    }

    World& world_;
    size_t known_; ///< Those that played before the checks. They come first, and are in order.
    bool hasChanges_ = false;
};

void groupZones(Stage& stage) {
    std::map<double, std::vector<ZoneGroup::Sphere>> byInterval;
    for (int index = 0; index < std::ssize(stage.zones); ++index) {
        const EffectZoneObject& zone = stage.zones[index];
        byInterval[zone.checkInterval].push_back({zone.position, zone.radius, index});
    }
    for (auto& [interval, spheres] : byInterval)
        stage.zoneGroups.push_back({interval, std::move(spheres)});
}

/// From the world's present time on.
void startZoneTimers(World& world, const Definitions& definitions) {
    const std::vector<ZoneGroup>& groups = definitions.stage->zoneGroups;
    world.zoneTimers.clear();
    for (int group = 0; group < std::ssize(groups); ++group)
        world.zoneTimers.push_back({nextMultiple(groups[group].checkInterval, world.time()), group});
    std::ranges::make_heap(world.zoneTimers, isLater);
    world.playingZones.reserve(definitions.stage->zones.size());
}

void stepZones(World& world, const Definitions& definitions, std::optional<int> only) {
    const double now = world.time();
    ZoneChecks checks(world);
    // Further checks in one tick would see the same.
    for (std::vector<ZoneTimer>& timers = world.zoneTimers; !timers.empty() && timers.front().due <= now + slack;) {
        std::ranges::pop_heap(timers, isLater);
        const ZoneGroup& group = definitions.stage->zoneGroups[timers.back().group];
        checks.check(group, std::exchange(timers.back().due, nextMultiple(group.checkInterval, now)), only);
        std::ranges::push_heap(timers, isLater);
    }
    checks.finish();
    for (PlayingZone& playing : world.playingZones) {
        const EffectZoneObject& zone = definitions.stage->zones[playing.zone];
        for (; playing.due <= now + slack; playing.due += zone.duration)
            world.events.push_back({.type = EventType::effect,
                                    .player = playing.player,
                                    .target = {Target::Kind::zone, playing.zone},
                                    .effect = zone.effect.index,
                                    .position = world.players[playing.player].character.position});
    }
}

void adoptZones(World& world, const Definitions& old, const Definitions& now) {
    if (old.stage == now.stage)
        return;
    const std::vector<int> match = matchObjects(*old.stage, *now.stage, &Stage::zones);
    std::erase_if(world.playingZones, [&](const PlayingZone& playing) { return match[playing.zone] < 0; });
    for (PlayingZone& playing : world.playingZones) {
        playing.zone = match[playing.zone];
        playing.due = std::min(playing.due, world.time() + now.stage->zones[playing.zone].duration);
    }
    std::ranges::sort(world.playingZones, {}, orderOf);
    startZoneTimers(world, now);
}

void describeZones(StateVisitor& v, World& world, const Definitions& definitions) {
    const std::vector<std::string>& names = definitions.stage->all<Zones>().names;
    v.list("playingZones", world.playingZones, names.size() * mostPlayers + 1000, [&](PlayingZone& playing) {
        v.require("zone");
        v.reference("zone", playing.zone, names);
        v.count("player", playing.player);
        v.number("due", playing.due, world.time() - 1, StateVisitor::widest);
    });
}

void rebuildZones(World& world, const Definitions& definitions) {
    std::erase_if(world.playingZones, [&](const PlayingZone& playing) {
        return playing.zone < 0 || playing.player >= std::ssize(world.players);
    });
    startZoneTimers(world, definitions);
}

} // namespace

const System Zones::system{
    .name = "zones",
    .finishStage = groupZones,
    .place = startZoneTimers,
    .show = stepZones,
    .adopt = adoptZones,
    .describe = describeZones,
    .rebuild = rebuildZones,
};

OrientedBox addToStage(Stage& stage, const EffectZoneObject& object, int) {
    stage.zones.push_back(object);
    return {object.position, math::Yaw(object.yaw), Bounds::around({}, Vec3(object.radius))};
}

} // namespace stirrup
