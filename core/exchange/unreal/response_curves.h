// A user's response curve, which in Unreal is an asset of its own for each axis.
#pragma once

#include "core/assets/diagnostic.h"

#include <filesystem>
#include <map>
#include <span>

namespace stirrup {

/// Reads a curve's file only when a modifier names it.
class CurveFiles {
public:
    explicit CurveFiles(std::span<const std::filesystem::path> files) : files_(files) {}

    /// Points joined by lines. A straight line stands in for a curve that cannot be read, with a note about `user`.
    Json pointsOf(const Json& reference, const std::string& user, Diagnostics& report);

private:
    const std::filesystem::path* fileOf(const Json& reference);

    std::span<const std::filesystem::path> files_;
    std::multimap<std::string, const std::filesystem::path*> byName_;
};

/// From a curve's stored keys. A bend gets as many points as keep the lines within a thousandth of its rise.
Json pointsOfKeys(const Json& keys);

/// What an import records of an axis, so that an export can tell whether its points were edited since.
std::string originOfCurve(const std::string& package, const Json& points);

/// The curve asset for an axis: the one that it was imported from or, once it is edited, one that is named by its
/// points. So no curve of the team's is ever changed.
std::string packageOfCurve(const Json& points, const std::string& origin);

/// Whether a curve that two imports of an asset both name has other points in the later one.
bool haveCurvesChanged(const Json& earlier, const Json& later);

/// An import before curves were read left this in each axis.
bool isStraightLine(const Json& points);

} // namespace stirrup
