#pragma once

#include "core/project/project.h"

namespace stirrup {

/// A number in an asset that a search may change.
struct Dial {
    std::string asset; ///< By its name.
    std::string path;  ///< Of its file.
    std::string pointer;
    FieldInfo info;
    bool isWhole = false;
    double present = 0;
    Json wholeVector; ///< If it is one number of a vector, which a file may leave out.

    /// Such as "Hero/jumpZVelocity".
    std::string name() const { return asset + pointer; }
    double lowest() const;
    /// In its range, and whole if it must be.
    double allowed(double value) const;
    void set(Json& tree, double value) const;

    /// A search moves it along a scale on which 0 is the present value, and a step of 0.1 is about a tenth of a value.
    double turnFor(double value) const;
    double valueAt(double turn) const;
};

/// By a name such as "Hero/jumpZVelocity" or "Hero/dodge/distance". If there is none, `problem` says why.
std::optional<Dial> findDial(const Project& project, std::string_view name, std::string& problem);

/// The asset's own numbers, and those of its vectors.
std::vector<Dial> dialsOf(const Asset& asset);

/// The trees of the assets that these values change, by path.
std::map<std::string, Json> treesWith(const Project& project, std::span<const Dial> dials,
                                      std::span<const double> values);

/// The nearest number with this many significant digits.
double withDigits(double value, int digits);

} // namespace stirrup
