// The units that people write after numbers and in titles.
#pragma once

#include <string_view>

namespace stirrup {

enum class Quantity { time, length, speed, angle, share };

struct Unit {
    std::string_view symbol;
    Quantity quantity;
    /// In Stirrup's own unit of that quantity: seconds, centimetres, cm/s or degrees.
    double size;

    bool isStirrups() const { return size == 1; }
};

/// By any of its spellings, or null.
const Unit* findUnit(std::string_view name);

/// Takes the longest spelling of a unit off the front of folded text. Null if there is none.
const Unit* takeUnit(std::string_view& folded);

/// Between two units of one quantity. 1.1 m gives exactly 110 cm, as if that had been typed.
double convert(double number, const Unit& from, const Unit& to);

} // namespace stirrup
