#include "core/analysis/solving/landscape.h"

#include <algorithm>
#include <cmath>

namespace stirrup {

namespace {

constexpr double hopeless = 100;

/// Most figures are products of powers of the values, which a logarithmic scale makes straight.
double excessOf(const Want& want, double value) {
    const auto [low, high] = want.figure.rangeAround(want.aim);
    const double slack = std::max((high - low) / 2, 1e-4);
    double target = (low + high) / 2;
    if (want.isOneSided())
        target = want.aim + (want.most >= largestNumber ? slack : -slack) / 2;
    if (want.figure.isShare())
        return value - std::clamp(target, 0.0, 1.0);
    const auto scaled = [&](double plain) { return std::asinh(plain / (20 * slack)); };
    // So that each want's slack counts alike.
    return (scaled(value) - scaled(target)) * 0.001 / (scaled(target + slack) - scaled(target));
}

} // namespace

Want Want::exactly(const FigureRef& figure, double value) {
    const auto [least, most] = figure.rangeAround(value);
    return {figure, least, most, value};
}

bool Probe::isBetterThan(const Probe& other) const {
    // The values break a tie, so that the order of the threads does not.
    const auto keyOf = [](const Probe& one) {
        return std::tuple(!one.isMet, !one.error.empty(), std::ranges::count(one.readings, std::optional<double>()),
                          one.isMet ? 0 : one.miss, one.distance, std::cref(one.values).get());
    };
    return keyOf(*this) < keyOf(other);
}

Landscape::Landscape(const Project& project, std::span<const Dial> dials, std::span<const Want> wants, int runs,
                     size_t mostProbes, Progress& progress)
    : dials_(dials), wants_(wants), runs_(runs), mostProbes_(mostProbes), progress_(progress),
      drafts_(coreCount(), Draft(project, dials)) {
    for (const Want& want : wants)
        figures_.push_back(want.figure);
    present_ = &at(present());
}

Values Landscape::present() const {
    Values values;
    for (const Dial& dial : dials_)
        values.push_back(dial.present);
    return values;
}

Values Landscape::turnsOf(const Values& values) const {
    Values turns;
    for (size_t index = 0; index < dials_.size(); ++index)
        turns.push_back(dials_[index].turnFor(values[index]));
    return turns;
}

Values Landscape::valuesAt(const Values& turns) const {
    Values values;
    for (size_t index = 0; index < dials_.size(); ++index)
        values.push_back(dials_[index].valueAt(turns[index]));
    return values;
}

Probe Landscape::measureAt(const Values& values) {
    Draft& draft = drafts_[currentCore()];
    Probe probe{values, Readings(wants_.size())};
    probe.error = draft.turnTo(values).value_or("");
    if (probe.error.empty() && !progress_.isStopped())
        probe.readings = measure(draft, figures_, runs_, progress_.stop());
    probe.isMet = true;
    for (size_t index = 0; index < wants_.size(); ++index) {
        const Want& want = wants_[index];
        const std::optional<double>& reading = probe.readings[index];
        const double excess = probe.excess.emplace_back(reading ? excessOf(want, *reading) : hopeless);
        probe.isMet = probe.isMet && want.isMetBy(reading);
        // If not all can be met, what holds now is the last to be given up.
        const double weight = present_ && want.isMetBy(present_->readings[index]) ? 1000 : 1;
        probe.miss += want.isOneSided() && want.isMetBy(reading) ? 0 : weight * excess * excess;
    }
    for (const double turn : turnsOf(values))
        probe.distance = std::hypot(probe.distance, turn);
    progress_.advance(static_cast<double>(runs_) / usualRuns);
    return probe;
}

const Probe& Landscape::at(const Values& values) {
    std::unique_lock lock(mutex_);
    if (const auto known = probes_.find(values); known != probes_.end())
        return known->second;
    lock.unlock();
    Probe measured = measureAt(values);
    lock.lock();
    const Probe& probe = probes_.try_emplace(values, std::move(measured)).first->second;
    if (!best_ || probe.isBetterThan(*best_))
        best_ = &probe;
    return probe;
}

const Probe& Landscape::best() const {
    const std::scoped_lock lock(mutex_);
    return *best_;
}

bool Landscape::isExhausted() const {
    const std::scoped_lock lock(mutex_);
    return probes_.size() >= mostProbes_ || progress_.isStopped();
}

} // namespace stirrup
