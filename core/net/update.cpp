#include "core/net/update.h"

#include "core/gameplay/abilities/book.h"
#include "core/world/abilities/performer_state.h"
#include "core/world/body_state.h"
#include "core/world/world_view.h"

#include <algorithm>
#include <utility>

namespace stirrup::net {

namespace {

constexpr std::int64_t most = std::int64_t{1} << 50;
constexpr std::int64_t mostRecords = 1 << 20;
constexpr size_t mostEvents = 64;
constexpr double stepsPerNormal = 32;
constexpr double stepsPerEventCentimetre = 2;
constexpr double stepsPerSpeed = 16;

/// Writes or reads state with no names, each number exactly.
class WireState : public StateVisitor {
public:
    explicit WireState(Writer& out) : out_(&out) {}
    explicit WireState(Reader& in) : in_(&in) {}

    bool isReading() const override { return in_ != nullptr; }

    void number(std::string_view, double& value, double least, double greatest) override {
        if (out_)
            return out_->exact(value);
        value = in_->exact();
        net::require(value >= least && value <= greatest);
    }
    void vector(std::string_view name, Vec3& value) override {
        for (int axis = 0; axis < 3; ++axis)
            number(name, value[axis], -widest, widest);
    }
    void flag(std::string_view, bool& value) override {
        if (out_)
            out_->whole(value ? 1 : 0);
        else
            value = in_->whole(0, 1) != 0;
    }
    void reference(std::string_view, int& index, const NameList& names) override {
        if (out_)
            out_->whole(index);
        else
            index = static_cast<int>(in_->whole(-1, names.size() - 1));
    }
    void items(std::string_view, size_t count, size_t greatest, FunctionRef<void(size_t)> resize,
               FunctionRef<void(size_t)> visitItem) override {
        if (out_)
            out_->whole(static_cast<std::int64_t>(count));
        else
            resize(count = in_->whole(0, static_cast<std::int64_t>(greatest)));
        for (size_t index = 0; index < count; ++index)
            visitItem(index);
    }

private:
    Writer* out_ = nullptr;
    Reader* in_ = nullptr;
};

void visitOwn(WireState visitor, OwnState& own, const Definitions& definitions) {
    visitState(visitor, own.actor, definitions);
    if (own.actor.riding.horse >= 0)
        visitState(visitor, own.horse, definitions);
}

using EventFields = Fields<24>;

EventFields fieldsOf(const Event& event) {
    const Vec3 at = event.position * stepsPerEventCentimetre;
    const Vec3 normal = event.normal * stepsPerNormal;
    const Vec3 velocity = event.velocity * stepsPerSpeed;
    return {static_cast<int>(event.type),
            std::llround(at.x),
            std::llround(at.y),
            std::llround(at.z),
            static_cast<int>(event.target.kind),
            event.target.index,
            std::llround(normal.x),
            std::llround(normal.y),
            std::llround(normal.z),
            std::llround(std::ceil(event.amount)),
            event.effect,
            event.player,
            static_cast<int>(event.source.kind),
            event.source.index,
            event.target.slot,
            event.horse,
            event.ability + 1,
            event.cue + 1,
            (event.isMelee ? 1 : 0) | (event.isGuarded ? 2 : 0) | (event.isHeadshot ? 4 : 0),
            event.weapon + 1,
            event.pellet,
            std::llround(velocity.x),
            std::llround(velocity.y),
            std::llround(velocity.z)};
}

/// With too many, further pellets go first, and then the oldest.
std::vector<Event> thoseThatFit(std::vector<Event> events) {
    if (events.size() > mostEvents)
        std::erase_if(events, [](const Event& event) { return event.pellet > 0 && !isPerformer(event.target); });
    if (events.size() > mostEvents)
        events.erase(events.begin(), events.end() - mostEvents);
    return events;
}

/// A zone plays only on the machine of whoever is in it.
bool isReplicated(Target::Kind kind) {
    using enum Target::Kind;
    return kind == none || kind == object || kind == player || kind == dummy || kind == horse || kind == drop;
}

Event eventOf(const EventFields& f, const World& world, const Definitions& definitions) {
    const auto at = [&](size_t field, std::int64_t least, std::int64_t end) {
        require(f[field] >= least && f[field] < end);
        return static_cast<int>(f[field]);
    };
    constexpr std::int64_t any = INT32_MAX;
    const Event event{.type = static_cast<EventType>(at(0, 0, any)),
                      .player = at(11, -1, std::ssize(world.players)),
                      .horse = at(15, -1, std::ssize(world.horses)),
                      .source = {static_cast<Target::Kind>(at(12, 0, any)), at(13, -1, any)},
                      .target = {static_cast<Target::Kind>(at(4, 0, any)), at(5, -1, any), at(14, -1, mostSlots)},
                      .amount = static_cast<double>(at(9, 0, any)),
                      .effect = at(10, -1, std::ssize(definitions.rules->effects)),
                      .position = Vec3(f[1], f[2], f[3]) / stepsPerEventCentimetre,
                      .normal = unit(Vec3(f[6], f[7], f[8])),
                      .ability = at(16, 0, std::ssize(definitions.rules->abilities) + 1) - 1,
                      .cue = at(17, 0, any) - 1,
                      .isMelee = (f[18] & 1) != 0,
                      .isGuarded = (f[18] & 2) != 0,
                      .isHeadshot = (f[18] & 4) != 0,
                      .weapon = at(19, 0, std::ssize(definitions.rules->weapons) + 1) - 1,
                      .pellet = at(20, 0, any),
                      .velocity = Vec3(at(21, -any, any), at(22, -any, any), at(23, -any, any)) / stepsPerSpeed};
    const bool isByActor = event.source.kind == Target::Kind::player || event.source.kind == Target::Kind::dummy;
    require(isMulticast(event.type) && isReplicated(event.target.kind) &&
            (event.source == Target{} || (isByActor && exists(event.source, world))) &&
            (isByActor || event.type != EventType::shot) && (isZero(event.velocity) || event.type == EventType::shot));
    return event;
}

} // namespace

bool isMulticast(EventType type) {
    using enum EventType;
    constexpr std::array multicast{shot,      hit,    overlap,   died,    pickup,     airDropCalled, airDropLanded,
                                   explosion, effect, respawned, mounted, doorOpened, joined,        cue};
    return std::ranges::find(multicast, type) != multicast.end();
}

std::string write(const Update& update, const Snapshot* base, const Definitions& definitions) {
    Writer out;
    const Snapshot& snapshot = *update.snapshot;
    for (const long long number :
         {static_cast<long long>(update.layout), snapshot.number, base ? snapshot.number - base->number : 0,
          snapshot.tick, snapshot.tick - update.lastMove, update.epoch, update.corrections,
          static_cast<long long>(snapshot.records.size())})
        out.whole(number);
    // Each changed record, after its distance from the one before. A 0 ends them.
    constexpr Record blank{};
    for (size_t index = 0, previous = 0; index < snapshot.records.size(); ++index) {
        if (const Record& old = base && index < base->records.size() ? base->records[index] : blank;
            snapshot.records[index] != old) {
            out.whole(static_cast<std::int64_t>(index + 1 - std::exchange(previous, index + 1)));
            out.changes(snapshot.records[index], old);
        }
    }
    out.whole(0);

    out.whole(update.own ? 1 : 0);
    if (std::optional<OwnState> own = update.own)
        visitOwn(WireState(out), *own, definitions);
    const std::vector<Event> events = thoseThatFit(update.events);
    out.whole(std::ssize(events));
    EventFields previous{};
    for (const Event& event : events) {
        const EventFields fields = fieldsOf(event);
        out.changes(fields, std::exchange(previous, fields));
    }
    return out.finish();
}

Update readUpdate(std::string_view packet, int layout, std::span<const std::shared_ptr<const Snapshot>> known,
                  const World& world, const Definitions& definitions, long long& baseNumber) {
    Reader in(packet);
    Update update{static_cast<int>(in.whole(0, layout))};
    if (update.layout != layout)
        return update;
    Snapshot snapshot{in.whole(1, most)};
    const long long sinceBase = in.whole(0, snapshot.number);
    baseNumber = sinceBase > 0 ? snapshot.number - sinceBase : 0;
    const Snapshot* base = nullptr;
    if (sinceBase > 0) {
        const auto found = std::ranges::find(known, baseNumber, &Snapshot::number);
        require(found != known.end());
        base = found->get();
        snapshot.records = base->records;
    }
    snapshot.tick = in.whole(0, world.ticksPlayed);
    update.lastMove = snapshot.tick - in.whole(0, snapshot.tick);
    update.epoch = in.whole(0, most);
    update.corrections = in.whole(0, most);
    snapshot.records.resize(in.whole(0, mostRecords));
    for (std::int64_t next = 0, step = 0; (step = in.whole(0, std::ssize(snapshot.records) - next)) > 0;)
        in.changes(snapshot.records[(next += step) - 1]);
    validate(snapshot, base, world, definitions);
    update.snapshot = std::make_shared<const Snapshot>(std::move(snapshot));

    if (in.whole(0, 1) != 0)
        visitOwn(WireState(in), update.own.emplace(), definitions);
    EventFields fields{};
    for (std::int64_t count = in.whole(0, mostEvents); count > 0; --count) {
        in.changes(fields);
        // An edit can have taken a cue away since.
        const Event event = eventOf(fields, world, definitions);
        const AbilityBook* book = definitions.rules->book.get();
        if (event.type != EventType::cue || (book && event.cue >= 0 && event.cue < std::ssize(book->cues)))
            update.events.push_back(event);
    }
    in.finish();
    return update;
}

} // namespace stirrup::net
