// Every figure that a designer can ask for, by one name.
#pragma once

#include "core/analysis/scatter.h"
#include "core/analysis/solving/draft.h"

namespace stirrup {

struct RegionShare {
    std::string region;
    Counted per = Counted::box;
    int place = 0; ///< Among the drops of the project's level that use the asset.
};

struct FigureRef {
    std::string asset; ///< Empty for the character of a project that names none.
    /// A pin's limits do not count here.
    std::variant<FeelPin, WeaponPin, RegionShare> what;

    /// Such as "jump.height" for the project's character, and otherwise as in "Rifle/kill.time@1500".
    std::string nameIn(const Project& project) const;
    /// "cm", "s" or empty.
    std::string_view unit() const;
    bool isShare() const { return std::holds_alternative<RegionShare>(what); }
    /// With its unit, or "never".
    std::string describe(std::optional<double> value) const;
    /// How far from a wanted value it may be, and still count as that.
    std::pair<double, double> rangeAround(double wanted) const;
    /// The fields that a designer would turn to first, in that order.
    std::vector<std::string_view> usualFields() const;
};

/// Nothing for what does not happen, such as a stop on ice.
using Readings = std::vector<std::optional<double>>;

/// Those of a character, a weapon or an air drop.
std::vector<FigureRef> figuresOf(const Project& project, const Asset& asset, int tickRate);
/// Those of the project's character, and then of each other asset.
std::vector<FigureRef> figuresOf(const Project& project, int tickRate);

/// If there is none of this name, `problem` says so, with the nearest.
std::optional<FigureRef> findFigure(const Project& project, std::string_view name, int tickRate, std::string& problem);

/// A share is taken over `runs` drops.
Readings measure(Draft& draft, std::span<const FigureRef> figures, int runs = usualRuns,
                 const std::atomic<bool>* stop = nullptr);

/// An error for each of a character's or a weapon's pins that is missed.
Diagnostics checkPins(const Project& project, const Asset& asset);

} // namespace stirrup
