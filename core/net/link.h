#pragma once

#include "core/math/random_stream.h"
#include "core/project/take.h"

#include <algorithm>
#include <cmath>

namespace stirrup::net {

/// One direction between two machines. It carries only bytes, and loses and delays them by its own random numbers.
class Link {
public:
    Link(long long seed, int number) : random_(seed, "link", number) {}

    void send(std::string bytes, long long now, int tickRate, const LinkSettings& settings) {
        const double delay = std::max(settings.latency + random_.between(-settings.jitter, settings.jitter), 0.0);
        if (random_.between(0, 1) < settings.loss)
            return;
        const long long arrival = now + std::llround(delay * tickRate);
        packets_.insert(std::ranges::upper_bound(packets_, arrival, {}, &Packet::arrival), {arrival, std::move(bytes)});
    }

    /// The next packet that has arrived.
    std::optional<std::string> receive(long long now) {
        if (packets_.empty() || packets_.front().arrival > now)
            return std::nullopt;
        std::string bytes = std::move(packets_.front().bytes);
        packets_.erase(packets_.begin());
        return bytes;
    }

    size_t bytes() const {
        size_t sum = 0;
        for (const Packet& packet : packets_)
            sum += sizeof packet + 24 + packet.bytes.size();
        return sum;
    }

private:
    struct Packet {
        long long arrival;
        std::string bytes;
    };

    RandomStream random_;
    std::vector<Packet> packets_;
};

} // namespace stirrup::net
