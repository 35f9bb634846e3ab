#pragma once

#include "core/analysis/long_work.h"
#include "core/analysis/solving/figures.h"

namespace stirrup {

/// No search takes a value further than this on its dial's scale: about 400 times, or a 400th.
inline constexpr double farthestTurn = 6;

struct Want {
    FigureRef figure;
    double least = -largestNumber;
    double most = largestNumber;
    double aim = 0; ///< What was asked for.

    static Want exactly(const FigureRef& figure, double value);
    bool isOneSided() const { return least <= -largestNumber || most >= largestNumber; }
    bool isMetBy(std::optional<double> value) const { return value && *value >= least && *value <= most; }
};

using Values = std::vector<double>;

/// What one set of values gives.
struct Probe {
    Values values;
    Readings readings;
    /// For each want, how far its figure is above where a search aims, about as a share. Large if there is no figure.
    std::vector<double> excess;
    std::string error;   ///< Why the values are not valid, if they are not.
    double miss = 0;     ///< Of all wants together.
    double distance = 0; ///< From the present values.
    bool isMet = false;

    bool isBetterThan(const Probe& other) const;
};

/// The wanted figures as a function of the dials. It measures each set of values once, and only so many of them.
class Landscape {
public:
    /// All of these must outlive it. A share is taken over `runs` drops.
    Landscape(const Project& project, std::span<const Dial> dials, std::span<const Want> wants, int runs,
              size_t mostProbes, Progress& progress);

    std::span<const Dial> dials() const { return dials_; }
    std::span<const Want> wants() const { return wants_; }
    Values present() const;
    Values turnsOf(const Values& values) const;
    Values valuesAt(const Values& turns) const;

    /// Any thread of one `forEachOnEveryCore` may call it.
    const Probe& at(const Values& values);
    const Probe& best() const;
    const std::map<Values, Probe>& probes() const { return probes_; }
    bool isExhausted() const;

private:
    Probe measureAt(const Values& values);

    std::span<const Dial> dials_;
    std::span<const Want> wants_;
    std::vector<FigureRef> figures_;
    int runs_;
    size_t mostProbes_;
    Progress& progress_;
    std::vector<Draft> drafts_; ///< One for each core.
    mutable std::mutex mutex_;
    std::map<Values, Probe> probes_;
    const Probe* present_ = nullptr;
    const Probe* best_ = nullptr;
};

} // namespace stirrup
