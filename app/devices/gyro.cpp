#include "app/devices/gyro.h"

#include <numbers>
#include <utility>

namespace stirrup {

namespace {

// In degrees a second.
constexpr double tremble = 0.8; ///< No hand holds a pad this still.
constexpr double largestBias = 4;
constexpr double faintest = 0.25; ///< What is left of the noise, which would fill the history.

constexpr double secondsToCalibrate = 1.5;

} // namespace

void Gyro::calibrate(const Vec3& rate, double seconds) {
    if (count_ == 0 || length(rate) > largestBias || distance(rate, sum_ / count_) > tremble) {
        sum_ = {};
        count_ = 0;
        stillSince_ = seconds;
    }
    sum_ += rate;
    ++count_;
    if (seconds - stillSince_ >= secondsToCalibrate)
        bias_ = sum_ / count_;
}

Vec3 Gyro::rateFrom(const Vec3& reading, double seconds) {
    const Vec3 rate = Vec3(reading.y, reading.x, reading.z) * (-180 / std::numbers::pi);
    calibrate(rate, seconds);
    return length(rate - bias_) < faintest ? Vec3{} : rate - bias_;
}

std::vector<KeyChange> GyroRates::merge(std::vector<KeyChange> changes) {
    for (const KeyChange& change : changes) {
        if (!isGyro(change.key))
            continue;
        Axis& axis = axes_[{change.pad, change.key}];
        axis.latest = change;
        axis.sum += change.value;
        ++axis.count;
    }
    std::erase_if(changes, [](const KeyChange& change) { return isGyro(change.key); });
    for (auto& [which, axis] : axes_) {
        KeyChange change = axis.latest;
        if (axis.count > 0)
            change.value = std::exchange(axis.sum, 0) / std::exchange(axis.count, 0);
        if (std::exchange(axis.given, change.value) != change.value)
            changes.push_back(change);
    }
    return changes;
}

} // namespace stirrup
