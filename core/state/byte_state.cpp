#include "core/state/byte_state.h"

#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"

#include <algorithm>

namespace stirrup {

void ByteWriter::text(std::string_view name, std::string& value) {
    group(name, [&] { append(value.data(), value.size()); });
}

void ByteWriter::any(std::string_view name, Json& value) {
    std::string written = value.isNull() ? "" : writeJsonLine(value);
    text(name, written);
}

void ByteWriter::group(std::string_view, FunctionRef<void()> visitFields) {
    const size_t start = size_;
    put<std::uint32_t>(0);
    visitFields();
    const auto length = static_cast<std::uint32_t>(size_ - start - sizeof(std::uint32_t));
    std::memcpy(room_.data() + start, &length, sizeof length);
}

void ByteWriter::each(std::string_view name, const NameList& names, FunctionRef<void(int)> visitItem,
                      FunctionRef<int(int)> firstWithState) {
    forEachWithState(names, firstWithState, [&](int index) {
        const size_t start = size_;
        put<std::uint32_t>(index + 1);
        group(name, [&] { visitItem(index); });
        if (size_ == start + 2 * sizeof(std::uint32_t)) // It has no state after all.
            size_ = start;
    });
    put<std::uint32_t>(0);
}

void ByteWriter::items(std::string_view name, size_t count, size_t, FunctionRef<void(size_t)>,
                       FunctionRef<void(size_t)> visitItem) {
    put(static_cast<std::uint32_t>(count));
    for (size_t index = 0; index < count; ++index)
        group(name, [&] { visitItem(index); });
}

std::string_view ByteReader::takeSpan(std::string_view name) {
    const auto length = take<std::uint32_t>();
    if (length > rest_.size())
        refuse(name, {});
    const std::string_view span = rest_.substr(0, length);
    rest_.remove_prefix(span.size());
    return span;
}

void ByteReader::number(std::string_view name, double& value, double least, double most) {
    value = take<double>();
    if (value >= least && value <= most)
        return;
    refuse(name, {});
    value = std::clamp(0.0, least, most);
}

void ByteReader::vector(std::string_view name, Vec3& value) {
    for (int axis = 0; axis < 3; ++axis)
        number(name, value[axis], -widest, widest);
}

void ByteReader::reference(std::string_view name, int& index, const NameList& names) {
    const auto stored = take<std::uint32_t>();
    const bool exists = stored <= static_cast<std::uint32_t>(names.size());
    index = exists ? static_cast<int>(stored) - 1 : -1;
    if (!exists)
        refuse(name, {});
}

void ByteReader::any(std::string_view name, Json& value) {
    const std::string_view written = takeSpan(name);
    value = written.empty() ? Json() : parseJson(written).tree.value_or(Json());
}

void ByteReader::group(std::string_view name, FunctionRef<void()> visitFields) {
    const std::string_view inside = takeSpan(name);
    const std::string_view after = std::exchange(rest_, inside);
    visitFields();
    if (!rest_.empty())
        refuse(name, {});
    rest_ = after;
}

void ByteReader::each(std::string_view name, const NameList& names, FunctionRef<void(int)> visitItem,
                      FunctionRef<int(int)>) {
    for (std::uint32_t last = 0, next = 0; (next = take<std::uint32_t>()) != 0; last = next) {
        if (next <= last)
            return refuse(name, {});
        if (next > static_cast<std::uint32_t>(names.size())) // Such as a key that a player has unmapped since.
            takeSpan(name);
        else
            group(name, [&] { visitItem(static_cast<int>(next) - 1); });
    }
}

void ByteReader::items(std::string_view name, size_t, size_t most, FunctionRef<void(size_t)> resize,
                       FunctionRef<void(size_t)> visitItem) {
    size_t count = take<std::uint32_t>();
    if (count > std::min(most, rest_.size() / sizeof(std::uint32_t))) {
        refuse(name, {});
        count = 0;
    }
    resize(count);
    for (size_t index = 0; index < count; ++index)
        group(name, [&] { visitItem(index); });
}

} // namespace stirrup
