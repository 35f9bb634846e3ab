#include "editors/level/level_edits.h"

#include "core/assets/names.h"

#include <algorithm>

namespace stirrup {
namespace {

/// To a thousandth, so that a turned object's numbers stay readable.
double tidy(double value) {
    return std::round(value * 1000) / 1000;
}
Json toJson(const Vec3& v) {
    return Json::Array{tidy(v.x), tidy(v.y), tidy(v.z)};
}

bool isCentred(const LevelObject& object) {
    return std::visit(
        [](const auto& one) {
            return requires {
                one.center;
            };
        },
        object);
}

} // namespace

bool isResizable(const LevelObject& object) {
    return !kindOf(object) || isCentred(object) || std::holds_alternative<EffectZoneObject>(object);
}

Json movedBy(const HeldObject& held, const Vec3& offset) {
    Json fields = held.fields;
    fields.set(isCentred(held.object) ? "center" : "position",
               toJson(glm::clamp(held.extent.origin + offset, -farthest, farthest)));
    return fields;
}

Json turnedBy(const HeldObject& held, double degrees) {
    // About its middle, also if its position is at one end.
    const double yaw = math::wrapAngle(baseOf(held.object).yaw + degrees);
    const Vec3 middle = horizontal(held.extent.local.center());
    Json fields = movedBy(held, held.extent.yaw.turn(middle) - math::Yaw(yaw).turn(middle));
    fields.set("yaw", tidy(yaw));
    return fields;
}

Json resizedBy(const HeldObject& held, int axis, int side, double distance) {
    const Bounds& local = held.extent.local;
    const Vec3 before = local.max - local.min;
    Vec3 size = before;
    size[axis] = std::max(before[axis] + distance, std::min(before[axis], 1.0));

    if (const auto* zone = std::get_if<EffectZoneObject>(&held.object)) {
        Json fields = held.fields;
        fields.set("radius", tidy(std::max(zone->radius + distance, 1.0)));
        return fields;
    }
    Json::Object changes;
    if (!isResizable(held.object))
        return held.fields;
    if (isCentred(held.object)) {
        changes = {{"size", toJson(size)}};
    } else if (const auto* mesh = std::get_if<MeshObject>(&held.object)) {
        Json fields = held.fields;
        fields.set("scale", std::clamp(tidy(mesh->scale * size[axis] / std::max(before[axis], 1e-6)), 0.001, 1000.0));
        return fields;
    } else if (axis == 1) {
        changes = {{"width", tidy(size.y)}};
    } else if (const auto* stairs = std::get_if<StairsObject>(&held.object); stairs && axis == 0) {
        const double steps = std::clamp(std::round(size.x / stairs->run), 1.0, 1000.0);
        size.x = steps * stairs->run;
        changes = {{"steps", steps}};
    } else if (stairs) {
        changes = {{"rise", std::max(thinnest, std::round(size.z / stairs->steps * 10) / 10)}};
    } else if (axis == 0) {
        changes = {{"length", tidy(size.x)}};
    } else {
        changes = {{"angle", std::clamp(std::round(math::atan2(size.z, size.x)), 1.0, 89.0)}};
    }

    // The origin keeps its share of the way between the two faces.
    Vec3 shift{};
    const double fixedFace = side > 0 ? local.min[axis] : local.max[axis];
    shift[axis] = fixedFace * (1 - size[axis] / before[axis]);
    Json fields = movedBy(held, held.extent.yaw.turn(shift));
    for (const Json::Member& change : changes)
        fields.set(change.name, change.value);
    return fields;
}

std::string freeObjectName(const std::string& wanted, const Level& level) {
    const std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    std::string name = wanted;
    for (int number = 2;
         std::ranges::any_of(level.objects, [&](const LevelObject& o) { return sameName(baseOf(o).name, name); });
         ++number)
        name = stem + std::to_string(number);
    return name;
}

Json newObject(std::string_view type, const Vec3& ground, const Level& level) {
    Json fields = Json::Object{{"type", type}, {"name", freeObjectName(displayName(type), level)}};
    if (type == BoxObject::typeName)
        fields.set("center", toJson(ground + worldUp * (BoxObject{}.size.z / 2)));
    else if (type == WaterObject::typeName || type == RegionObject::typeName)
        fields.set("center", toJson(ground + worldUp * (VolumeObject{}.size.z / 2)));
    else
        fields.set("position", toJson(ground));
    return fields;
}

} // namespace stirrup
