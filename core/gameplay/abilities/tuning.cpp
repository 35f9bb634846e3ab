#include "core/gameplay/abilities/tuning.h"

#include "core/assets/canonical.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/assets/shape.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <fmt/format.h>

namespace stirrup {

namespace {

constexpr std::array<std::string_view, 6> fixedFields{"headHeight",         "capsuleRadius", "capsuleHalfHeight",
                                                      "crouchedHalfHeight", "maxHealth",     "respawnTime"};

template <class Record>
void addTunables(std::vector<Tunable>& all, const Character& whole, const Record& record, const std::string& prefix) {
    Record::fields.forEach([&]<class Owner, class Value>(const FieldSpec<Owner, Value>& spec) {
        const Value& member = record.*spec.member;
        const std::string name = prefix + std::string(spec.info.name);
        if constexpr (requires { Value::fields; }) {
            addTunables(all, whole, member, name + '.');
        } else if constexpr (std::is_arithmetic_v<Value>) {
            Tunable::Kind kind = std::is_integral_v<Value> ? Tunable::Kind::whole : Tunable::Kind::number;
            if (std::is_same_v<Value, bool>)
                kind = Tunable::Kind::flag;
            const auto offset = reinterpret_cast<const char*>(&member) - reinterpret_cast<const char*>(&whole);
            if (std::ranges::count(fixedFields, name) == 0 && !std::is_same_v<Record, decltype(Character::reaches)>)
                all.push_back(
                    {name, spec.info, kind, static_cast<size_t>(offset), std::is_same_v<Record, CameraSettings>});
        }
    });
}

template <class Value>
Value valueAt(const Character& character, size_t offset) {
    Value value;
    std::memcpy(&value, reinterpret_cast<const char*>(&character) + offset, sizeof value);
    return value;
}

template <class Value>
void putAt(Character& character, size_t offset, Value value) {
    std::memcpy(reinterpret_cast<char*>(&character) + offset, &value, sizeof value);
}

std::optional<double> valueFor(const Tunable& tunable, const Json& given) {
    if (tunable.kind == Tunable::Kind::flag) {
        const std::optional<bool> flag = asBoolean(given);
        return flag ? std::optional<double>(*flag ? 1 : 0) : std::nullopt;
    }
    const std::optional<double> number = asNumber(given);
    const FieldInfo& info = tunable.info;
    if (!number || *number < info.min || *number > info.max || (info.excludesMin && *number == info.min) ||
        (tunable.kind == Tunable::Kind::whole && *number != std::floor(*number)))
        return std::nullopt;
    return number;
}

std::string describeWanted(const Tunable& tunable) {
    if (tunable.kind == Tunable::Kind::flag)
        return "true or false";
    return fmt::format("{} {}", tunable.kind == Tunable::Kind::whole ? "a whole number" : "a number",
                       describeRange(tunable.info));
}

void readTuning(std::vector<Tuning>& tunings, const std::string& name, const std::string& place, const Json& given,
                Checker& checker) {
    const Tunable* tunable = findTunable(name);
    if (!tunable && given.isObject()) {
        for (const Json::Member& member : given.members())
            readTuning(tunings, fmt::format("{}.{}", name, member.name), pointer::child(place, member.name),
                       member.value, checker);
    } else if (indexOfName(fixedFields, name) >= 0) {
        checker.error(place, "fixed-field",
                      fmt::format("{} cannot be overridden, since others see it too. Remove it. For a lower capsule, "
                                  "give the crouch command.",
                                  name));
    } else if (!tunable) {
        checker.error(place, "unknown-override",
                      fmt::format("a character has no number or flag named {} to override.{}", inQuotes(name),
                                  didYouMean(name, namesIn(tunables(), &Tunable::name))));
    } else if (const std::optional<double> value = valueFor(*tunable, given)) {
        tunings.push_back({tunable, *value});
    } else {
        checker.error(place, "out-of-range",
                      fmt::format("{} is {}, but must be {}.", name, describeValue(given), describeWanted(*tunable)));
    }
}

} // namespace

Json Tunable::valueIn(const Character& character) const {
    switch (kind) {
    case Kind::flag: return valueAt<bool>(character, offset);
    case Kind::whole: return valueAt<int>(character, offset);
    case Kind::number: break;
    }
    return valueAt<double>(character, offset);
}

void Tunable::set(Character& character, double value) const {
    switch (kind) {
    case Kind::flag: return putAt(character, offset, value != 0);
    case Kind::whole: return putAt(character, offset, static_cast<int>(value));
    case Kind::number: return putAt(character, offset, value);
    }
}

std::span<const Tunable> tunables() {
    static const std::vector<Tunable> all = [] {
        const Character character;
        std::vector<Tunable> found;
        addTunables(found, character, character, "");
        return found;
    }();
    return all;
}

const Tunable* findTunable(std::string_view name) {
    const int index = indexOfName(tunables(), name, &Tunable::name);
    return index >= 0 ? &tunables()[index] : nullptr;
}

std::vector<Tuning> readTunings(const std::map<std::string, Json>& values, Checker checker) {
    std::vector<Tuning> tunings;
    for (const auto& [name, value] : values)
        readTuning(tunings, name, pointer::child("", name).substr(1), value, checker);
    return tunings;
}

} // namespace stirrup
