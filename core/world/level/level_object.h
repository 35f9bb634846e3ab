#pragma once

#include "core/assets/fields.h"

namespace stirrup {

/// Ten kilometres: farther out, doubles would be too coarse for the sweeps' tolerances.
inline constexpr double farthest = 1e6;
inline constexpr double thinnest = 0.01;

enum class WeaponTrace { block, overlap, ignore };

constexpr auto choicesOf(WeaponTrace) {
    return std::to_array<Choice>({
        {"block", "A shot stops at it"},
        {"overlap", "A shot is reported, and goes on"},
        {"ignore", "A shot goes through unnoticed"},
    });
}

/// What every level object has.
struct LevelObjectBase {
    std::string name;
    double yaw = 0;
    std::string surface;
    std::string label;
    std::string color;
    WeaponTrace weaponTrace = WeaponTrace::block;
};

template <class Owner>
constexpr auto traceField(WeaponTrace Owner::*member) {
    return field("weaponTrace", member, "What it does to a shot");
}

inline constexpr auto objectNameField =
    field("name", &LevelObjectBase::name, "What takes and traces call it").headline();
inline constexpr auto objectYawField = field("yaw", &LevelObjectBase::yaw, "Its turn from +X toward +Y").degrees();
inline constexpr auto objectLabelField =
    field("label", &LevelObjectBase::label, "A sign shown over it in the viewport").forTheTeam();

/// The common fields, around an object's own.
template <class... Own>
constexpr auto objectFields(Own... own) {
    return FieldList{
        objectNameField,
        own...,
        objectYawField,
        field("surface", &LevelObjectBase::surface, "A tag for what it is made of, such as \"stairs\""),
        objectLabelField,
        field("color", &LevelObjectBase::color, "Its colour in the viewport, as #rrggbb").color(),
    };
}

template <class... Own>
constexpr auto solidFields(Own... own) {
    return FieldList{objectFields(own...), traceField(&LevelObjectBase::weaponTrace)};
}

/// Those for an object that is no surface. Its own come last, since they may have headings.
template <class Place, class... Own>
constexpr auto beingFields(Place place, Own... own) {
    return FieldList{
        objectNameField, place, objectYawField, objectLabelField, traceField(&LevelObjectBase::weaponTrace), own...};
}

template <class Owner, class Value>
constexpr auto placeField(std::string_view name, Value Owner::*member, std::string_view help) {
    return field(name, member, help).centimetres().between(-farthest, farthest);
}

template <class Owner, class Value>
constexpr auto sizeField(std::string_view name, Value Owner::*member, std::string_view help) {
    return field(name, member, help).centimetres().between(thinnest, 2 * farthest);
}

} // namespace stirrup
