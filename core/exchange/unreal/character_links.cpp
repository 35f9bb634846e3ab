#include "core/exchange/unreal/character_links.h"

#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/exchange/unreal/engine_names.h"
#include "core/project/asset_types.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace stirrup {

namespace {

/// The movement component has these under the same name.
constexpr auto movementFields = std::to_array<std::string_view>({"maxWalkSpeed",
                                                                 "minAnalogWalkSpeed",
                                                                 "maxAcceleration",
                                                                 "groundFriction",
                                                                 "orientRotationToMovement",
                                                                 "useControllerDesiredRotation",
                                                                 "maxStepHeight",
                                                                 "walkableFloorAngle",
                                                                 "perchRadiusThreshold",
                                                                 "perchAdditionalHeight",
                                                                 "useFlatBaseForFloorChecks",
                                                                 "brakingDecelerationWalking",
                                                                 "brakingFrictionFactor",
                                                                 "useSeparateBrakingFriction",
                                                                 "brakingFriction",
                                                                 "jumpZVelocity",
                                                                 "applyGravityWhileJumping",
                                                                 "gravityScale",
                                                                 "airControl",
                                                                 "airControlBoostMultiplier",
                                                                 "airControlBoostVelocityThreshold",
                                                                 "fallingLateralFriction",
                                                                 "brakingDecelerationFalling",
                                                                 "maxWalkSpeedCrouched",
                                                                 "crouchedHalfHeight",
                                                                 "canWalkOffLedgesWhenCrouching",
                                                                 "maxSwimSpeed",
                                                                 "buoyancy",
                                                                 "brakingDecelerationSwimming",
                                                                 "maxFlySpeed",
                                                                 "brakingDecelerationFlying",
                                                                 "maxSimulationTimeStep",
                                                                 "maxSimulationIterations"});

constexpr double baseEyeHeight = 64;
constexpr double usualLagSpeed = 10;

/// How a field's value comes of its property's.
enum class Conversion { same, yaw, eye, mode, plane, shoulder, height, halfLife };

struct CharacterLink {
    std::string field; ///< A pointer into the asset.
    std::string_view part;
    std::string property; ///< As a package stores it.
    Conversion conversion = Conversion::same;
    Json engineDefault; ///< Null if it is the field's own.
};

const Field& fieldAt(const std::string& place) {
    const Shape* shape = findAssetType(Character::typeName)->shape;
    const std::vector<std::string> names = pointer::split(place);
    if (names.size() > 1)
        shape = shape->findField(names.front())->shape;
    return *shape->findField(names.back());
}

Json valueIn(const Json& tree, const std::string& place) {
    const Json* given = pointer::find(tree, place);
    return given && !given->isNull() && !given->isRejected ? *given : fieldAt(place).defaultValue;
}

const std::vector<CharacterLink>& characterLinks() {
    using enum Conversion;
    static const std::vector<CharacterLink> links = [] {
        std::vector<CharacterLink> all{
            {"/jumpMaxHoldTime", "pawn", "JumpMaxHoldTime"},
            {"/jumpMaxCount", "pawn", "JumpMaxCount"},
            {"/useControllerRotationYaw", "pawn", "bUseControllerRotationYaw", same, true},
            {"/capsuleRadius", "capsule", "CapsuleRadius"},
            {"/capsuleHalfHeight", "capsule", "CapsuleHalfHeight"},
            {"/eyeHeight", "pawn", "BaseEyeHeight", eye},
            {"/rotationRate", "movement", "RotationRate", yaw},
            {"/defaultLandMovementMode", "movement", "DefaultLandMovementMode", mode},
            {"/planeConstraint", "movement", "bConstrainToPlane", plane},
            {"/thirdPersonCamera/armLength", "arm", "TargetArmLength", same, 300},
            {"/thirdPersonCamera/shoulderOffset", "arm", "SocketOffset", shoulder},
            {"/thirdPersonCamera/height", "arm", "RelativeLocation", height},
            {"/thirdPersonCamera/lag", "arm", "bEnableCameraLag", halfLife},
            {"/thirdPersonCamera/rotationLag", "arm", "bEnableCameraRotationLag", halfLife},
            {"/thirdPersonCamera/fieldOfView", "camera", "FieldOfView"},
        };
        for (const std::string_view name : movementFields) {
            const std::string place = pointer::child({}, name);
            const bool isFlag = fieldAt(place).shape->kind == Kind::boolean;
            all.push_back({place, "movement", (isFlag ? "b" : "") + upperFirst(name), same,
                           name == "orientRotationToMovement" ? Json(false) : Json()});
        }
        return all;
    }();
    return links;
}

double axisOf(const Json& vector, size_t axis) {
    return axis < vector.items().size() ? vector.items()[axis].number() : 0;
}

double toMillionths(double number) {
    return std::round(number * 1e6) / 1e6 + 0.0;
}

/// "bEnableCameraLag" goes with "CameraLagSpeed".
std::string speedPropertyOf(const CharacterLink& link) {
    return link.property.substr(std::string_view("bEnable").size()) + "Speed";
}

/// What lifts an arm's end besides its own place.
double liftOf(const Json& arm) {
    return axisOf(arm["TargetOffset"], 2) + axisOf(arm["SocketOffset"], 2);
}

/// Null for the field's default. `tree` has the fields of the links before it.
Json fieldValueOf(const CharacterLink& link, const Json& part, const Json& tree) {
    const Json& stored = part[link.property];
    const double halfHeight = valueIn(tree, "/capsuleHalfHeight").number();
    switch (link.conversion) {
    case Conversion::same: return stored;
    case Conversion::yaw: return stored.isNull() ? Json() : Json(std::max(toMillionths(axisOf(stored, 1)), -1.0));
    case Conversion::eye: return toMillionths(halfHeight + (stored.isNumber() ? stored.number() : baseEyeHeight));
    case Conversion::mode:
        return stored.text().starts_with("MOVE_") ? Json(stored.text().substr(std::string_view("MOVE_").size()))
                                                  : Json();
    case Conversion::plane: {
        const Json& normal = part["PlaneConstraintNormal"];
        return stored.boolean() && normal.isArray() ? normal : Json();
    }
    case Conversion::shoulder: return toMillionths(axisOf(stored, 1));
    case Conversion::height:
        return toMillionths(halfHeight + axisOf(stored, 2) + liftOf(part) - valueIn(tree, "/eyeHeight").number());
    case Conversion::halfLife: break;
    }
    const Json& speed = part[speedPropertyOf(link)];
    const double rate = speed.isNumber() ? speed.number() : usualLagSpeed;
    return stored.boolean() && rate > 0 ? toMillionths(std::numbers::ln2 / rate) : 0.0;
}

std::string pythonPathOf(const CharacterLink& link, const std::string& property) {
    return std::string(link.part) + '.' + pythonNameOfProperty(property);
}

/// What the latest import found in a property, or guessed for it.
const Json& importedValue(const Json& tree, std::string_view path) {
    const Json& known = tree["engineValues"]["known"][path];
    return known.isNull() ? tree["engineValues"]["guessed"][path] : known;
}

/// The eyes and the arm count from the capsule's middle. Typing in a value that was unknown does not move them.
bool restsOnAGuess(const CharacterLink& link, const Json& tree) {
    constexpr std::string_view halfHeight = "capsule.capsule_half_height";
    constexpr std::string_view eye = "pawn.base_eye_height";
    const Json& guessed = tree["engineValues"]["guessed"];
    if (!guessed.find(halfHeight) && !(guessed.find(eye) && link.conversion == Conversion::height))
        return false;
    const double eyeOverMiddle = importedValue(tree, eye).number();
    const double imported = link.conversion == Conversion::eye
                                ? importedValue(tree, halfHeight).number() + eyeOverMiddle
                                : importedValue(tree, "arm.relative_location.z").number() +
                                      tree["engineValues"]["armLift"].number() - eyeOverMiddle;
    return std::abs(valueIn(tree, link.field).number() - imported) < 1e-4;
}

Json::Object engineValuesOf(const CharacterLink& link, const Json& tree) {
    const std::string path = pythonPathOf(link, link.property);
    const Json value = valueIn(tree, link.field);
    if (const std::string whole = link.conversion == Conversion::height ? path + ".z" : path;
        (link.conversion == Conversion::eye || link.conversion == Conversion::height) &&
        !importedValue(tree, whole).isNull() && restsOnAGuess(link, tree))
        return {{whole, importedValue(tree, whole)}};
    const double eyeOverMiddle = valueIn(tree, "/eyeHeight").number() - valueIn(tree, "/capsuleHalfHeight").number();
    switch (link.conversion) {
    case Conversion::same: return {{path, value}};
    case Conversion::yaw: return {{path + ".yaw", value}};
    case Conversion::eye: return {{path, toMillionths(eyeOverMiddle)}};
    case Conversion::mode: return {{path, "MOVE_" + pythonNameOfChoice(value.text())}};
    case Conversion::shoulder: return {{path + ".y", value}};
    case Conversion::height:
        return {{path + ".z", toMillionths(value.number() + eyeOverMiddle - tree["engineValues"]["armLift"].number())}};
    case Conversion::plane: {
        Json::Object values{{path, value.isArray()}};
        for (size_t axis = 0; axis < value.items().size(); ++axis)
            values.push_back({pythonPathOf(link, "PlaneConstraintNormal") + '.' + "xyz"[axis], axisOf(value, axis)});
        return values;
    }
    case Conversion::halfLife: break;
    }
    if (value.number() == 0)
        return {{path, false}};
    return {{path, true},
            {pythonPathOf(link, speedPropertyOf(link)), std::round(std::numbers::ln2 / value.number() * 1e3) / 1e3}};
}

/// As the field takes it, or null if it is of another kind, as in a damaged file.
Json fitted(const Json& value, const Field& field) {
    switch (field.shape->kind) {
    case Kind::boolean: return value.isBool() ? value : Json();
    case Kind::choice: {
        const int choice = field.shape->findChoice(value.text());
        return choice >= 0 ? Json(field.shape->choices[choice].name) : Json();
    }
    case Kind::vector: return value;
    default: return value.isNumber() ? Json(std::clamp(value.number(), field.min, field.max)) : Json();
    }
}

void copyField(const CharacterLink& link, const Json& from, Json& to) {
    if (const Json* value = pointer::find(from, link.field))
        pointer::make(to, link.field) = *value;
    else
        pointer::erase(to, link.field);
}

} // namespace

ConvertedCharacter characterFrom(const StoredCharacter& stored) {
    ConvertedCharacter result{Json::Object{{"type", Character::typeName}}};
    Json& tree = result.tree;
    std::vector<const CharacterLink*> guessed;
    for (const CharacterLink& link : characterLinks()) {
        const Json& part = stored.parts[link.part];
        const bool isKnown = part.find(link.property) || std::ranges::count(stored.withKnownDefaults, link.part) > 0;
        if (!isKnown || part.isNull())
            guessed.push_back(&link);
        if (part.isNull())
            continue;
        Json value = fieldValueOf(link, part, tree);
        if (value.isNull() && isKnown)
            value = link.engineDefault;
        const Json usable = fitted(value, fieldAt(link.field));
        const std::string name = pointer::split(link.field).back();
        if (!isKnown)
            result.guessedFields.push_back(name);
        if (!value.isNull() && (usable.isNull() || (usable.isNumber() && usable != value)))
            result.clampedFields.push_back(name);
        if (!usable.isNull())
            pointer::make(tree, link.field) = usable;
    }
    if (stored.parts["arm"].isNull() && !stored.parts["camera"].isNull())
        pointer::make(tree, "/thirdPersonCamera/armLength") = 0;
    // Unreal too takes the radius for the half height, where that is less.
    if (const Json radius = valueIn(tree, "/capsuleRadius");
        valueIn(tree, "/capsuleHalfHeight").number() < radius.number())
        tree.set("capsuleHalfHeight", radius);

    if (const double lift = liftOf(stored.parts["arm"]); lift != 0)
        pointer::make(tree, "/engineValues/armLift") = lift;
    for (const CharacterLink& link : characterLinks()) {
        const char* group = std::ranges::count(guessed, &link) > 0 ? "/engineValues/guessed" : "/engineValues/known";
        for (const Json::Member& value : engineValuesOf(link, tree))
            pointer::make(tree, group).set(value.name, value.value);
    }
    return result;
}

Json engineValuesOf(const Json& tree) {
    Json::Object all;
    for (const CharacterLink& link : characterLinks())
        std::ranges::move(engineValuesOf(link, tree), std::back_inserter(all));
    return all;
}

Json sharedPartOfCharacter(const Json& tree) {
    Json shared = engineValuesOf(tree);
    for (Json::Member& member : shared.editMembers())
        if (member.value.isNumber())
            member.value = static_cast<double>(static_cast<float>(member.value.number()));
    return shared;
}

Json updatedCharacter(const Json& existing, const Json& incoming) {
    Json updated = existing;
    for (const CharacterLink& link : characterLinks()) {
        const auto isCorrectedGuess = [&](const Json::Member& value) {
            const Json* guess = incoming["engineValues"]["guessed"].find(value.name);
            const Json* earlier = existing["engineValues"]["guessed"].find(value.name);
            return guess && earlier && *earlier != value.value;
        };
        if (std::ranges::none_of(engineValuesOf(link, existing), isCorrectedGuess))
            copyField(link, incoming, updated);
    }
    for (const char* field : {"enginePath", "engineValues"})
        updated.set(field, incoming[field]);
    // The script's record of its latest export holds only until an import changes a value.
    const bool changes = sharedPartOfCharacter(updated) != sharedPartOfCharacter(existing);
    if (const double count = existing["engineValues"]["updates"].number() + (changes ? 1 : 0); count > 0)
        pointer::make(updated, "/engineValues/updates") = count;
    return updated;
}

Json mergedCharacter(const Json& existing, const Json& incoming) {
    Json merged = updatedCharacter(existing, incoming);
    const auto isNew = [&](const Json::Member& value) {
        const Json& before = importedValue(existing, value.name);
        return before.isNumber() ? static_cast<float>(before.number()) != static_cast<float>(value.value.number())
                                 : before != value.value;
    };
    for (const CharacterLink& link : characterLinks()) {
        const Json::Object here = engineValuesOf(link, existing);
        const Json::Object there = engineValuesOf(link, incoming);
        if (here == there || std::ranges::none_of(here, isNew))
            continue;
        if (std::ranges::any_of(there, isNew))
            return {};
        copyField(link, existing, merged);
    }
    return merged;
}

} // namespace stirrup
