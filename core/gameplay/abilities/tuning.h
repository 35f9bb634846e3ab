// The values of a character that a window can replace.
#pragma once

#include "core/assets/json.h"
#include "core/movement/character.h"

#include <map>
#include <span>

namespace stirrup {

struct Tunable {
    enum class Kind { number, whole, flag };

    std::string name; ///< Such as "gravityScale" or "aimCamera.fieldOfView".
    FieldInfo info;
    Kind kind;
    size_t offset; ///< In a Character.
    bool isOfCamera;

    Json valueIn(const Character& character) const;
    void set(Character& character, double value) const;
};

/// All numbers and flags but for those of the body, such as its size, which others see too.
std::span<const Tunable> tunables();
/// In any letter case, or null.
const Tunable* findTunable(std::string_view name);

struct Tuning {
    const Tunable* tunable;
    double value;
};

/// A record's fields can be nested, or joined to it by a dot. `checker` is at the values.
std::vector<Tuning> readTunings(const std::map<std::string, Json>& values, Checker checker);

} // namespace stirrup
