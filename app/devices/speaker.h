#pragma once

#include <array>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace stirrup {

/// Mixes WAV files to the default audio device, which it opens at the first sound. With no device it is silent.
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// `wav` is a file's bytes. Returns whether it plays.
    bool play(const std::shared_ptr<const std::string>& wav, double left, double right, double pitch);

private:
    using Samples = std::vector<float>; ///< Left and right in turn.

    struct Voice {
        std::shared_ptr<const Samples> samples;
        double place;
        double pitch;
        std::array<float, 2> gains;
    };

    bool open();
    void mix(std::span<float> out);

    bool hasTried_ = false;
    bool isStarted_ = false;
    unsigned device_ = 0;
    std::map<std::shared_ptr<const std::string>, std::shared_ptr<const Samples>> decoded_;
    std::vector<Voice> voices_; ///< Shared with the device's thread, under its lock.
};

} // namespace stirrup
