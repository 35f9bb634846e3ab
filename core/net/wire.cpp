#include "core/net/wire.h"

#include <bit>
#include <xxhash.h>

namespace stirrup::net {

namespace {

constexpr size_t checksumSize = 4;

std::string checksumOf(std::string_view bytes) {
    XXH32_canonical_t sum;
    XXH32_canonicalFromHash(&sum, XXH32(bytes.data(), bytes.size(), 0));
    return {std::begin(sum.digest), std::end(sum.digest)};
}

} // namespace

void Writer::whole(std::int64_t value) {
    auto bits = static_cast<std::uint64_t>(value) << 1 ^ static_cast<std::uint64_t>(value >> 63);
    for (; bits >= 0x80; bits >>= 7)
        bytes_ += static_cast<char>(bits | 0x80);
    bytes_ += static_cast<char>(bits);
}

/// In two halves, since round numbers have only zeros in the low one.
void Writer::exact(double value) {
    const auto bits = std::bit_cast<std::uint64_t>(value);
    whole(static_cast<std::int32_t>(bits >> 32));
    whole(static_cast<std::int32_t>(bits));
}

void Writer::changes(std::span<const std::int64_t> now, std::span<const std::int64_t> base) {
    std::int64_t mask = 0;
    for (size_t i = 0; i < now.size(); ++i)
        mask |= static_cast<std::int64_t>(now[i] != base[i]) << i;
    whole(mask);
    for (size_t i = 0; i < now.size(); ++i)
        if (now[i] != base[i])
            whole(static_cast<std::int64_t>(static_cast<std::uint64_t>(now[i]) - static_cast<std::uint64_t>(base[i])));
}

std::string Writer::finish() {
    bytes_ += checksumOf(bytes_);
    return std::move(bytes_);
}

Reader::Reader(std::string_view packet) {
    require(packet.size() >= checksumSize);
    rest_ = packet.substr(0, packet.size() - checksumSize);
    require(packet.ends_with(checksumOf(rest_)));
}

std::int64_t Reader::whole() {
    std::uint64_t bits = 0;
    for (int shift = 0;; shift += 7) {
        require(!rest_.empty() && shift < 64);
        const auto byte = static_cast<unsigned char>(rest_.front());
        rest_.remove_prefix(1);
        bits |= static_cast<std::uint64_t>(byte & 0x7f) << shift;
        if (byte < 0x80)
            return static_cast<std::int64_t>(bits >> 1 ^ (0 - (bits & 1)));
    }
}

std::int64_t Reader::whole(std::int64_t least, std::int64_t most) {
    const std::int64_t value = whole();
    require(value >= least && value <= most);
    return value;
}

double Reader::exact() {
    const auto high = static_cast<std::uint32_t>(whole());
    return std::bit_cast<double>(static_cast<std::uint64_t>(high) << 32 | static_cast<std::uint32_t>(whole()));
}

void Reader::changes(std::span<std::int64_t> fields) {
    const std::int64_t mask = whole(0, (std::int64_t{1} << fields.size()) - 1);
    for (size_t i = 0; i < fields.size(); ++i)
        if ((mask >> i & 1) != 0)
            fields[i] =
                static_cast<std::int64_t>(static_cast<std::uint64_t>(fields[i]) + static_cast<std::uint64_t>(whole()));
}

} // namespace stirrup::net
