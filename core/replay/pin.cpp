#include "core/replay/pin.h"

#include "core/assets/pointer.h"
#include "core/replay/trace.h"

#include <cmath>

namespace stirrup {

Json::Array pinOf(const Moment& moment, const std::optional<Lanes::Id>& lane, int tick) {
    using enum Lanes::Group;
    const Json trace = traceOf(moment, IdleActions::included);
    const std::string own = moment.network ? "/clients/0/players/0" : "/players/0";
    Json::Array pins;
    const auto pinEqual = [&](const std::string& path) {
        if (const Json* value = pointer::find(trace, path); value && !value->isNull())
            pins.emplace_back(Json::Object{{"tick", tick}, {"path", path}, {"equals", *value}});
    };
    const auto pinNear = [&](const std::string& path) {
        Json value = *pointer::find(trace, path);
        for (Json& part : value.editItems())
            part = std::round(part.number() * 100) / 100;
        pins.emplace_back(Json::Object{{"tick", tick}, {"path", path}, {"near", std::move(value)}, {"within", 1}});
    };
    const Json::Array& events = trace["events"].items();
    for (int index = 0; lane && index < std::ssize(events); ++index) {
        if (lane->group == table && events[index]["table"].text() == lane->name)
            pinEqual(pointer::child("/events", index) + "/row");
        else if (lane->group == combat || lane->group == refusal)
            pinEqual(pointer::child("/events", index) + "/type");
    }
    const Json::Array& running = (*pointer::find(trace, own))["abilities"].items();
    for (int index = 0; lane && lane->group == ability && index < std::ssize(running); ++index)
        if (running[index]["name"].text() == lane->name)
            pinEqual(pointer::child(own + "/abilities", index) + "/name");
    if (lane && lane->group == tag)
        pinEqual(own + "/tags");
    else if (lane && lane->group == attribute)
        pinEqual(pointer::child(own + "/attributes", lane->name));
    else if (lane == speedLane)
        pinNear(own + "/velocity");
    else if (lane && lane->group == mode)
        pinEqual(own + "/mode");
    else if (lane && lane->group == action)
        pinEqual(pointer::child(own + "/actions", lane->name) + "/state");
    else if (lane && lane->group == context)
        pinEqual(own + "/contexts");
    if (pins.empty()) {
        pinNear(own + "/position");
        pinEqual(own + "/mode");
    }
    return pins;
}

} // namespace stirrup
