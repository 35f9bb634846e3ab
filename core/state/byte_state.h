// State as bytes, for rollback. It has places and no names, so only the definitions that it was written under can read
// it.
#pragma once

#include "core/world/state_visitor.h"
#include <cstring>

namespace stirrup {

class ByteWriter final : public StateVisitor {
public:
    /// It writes over `room`, and grows it when it must.
    explicit ByteWriter(std::string& room) : room_(room) {}

    std::string_view written() const { return {room_.data(), size_}; }
    void word(std::uint64_t value) { put(value); }

    void number(std::string_view, double& value, double, double) override { put(value); }
    void vector(std::string_view, Vec3& value) override { put(value); }
    void flag(std::string_view, bool& value) override { put<std::uint8_t>(value ? 1 : 0); }
    void reference(std::string_view, int& index, const NameList&) override { put<std::uint32_t>(index + 1); }
    void text(std::string_view name, std::string& value) override;
    void any(std::string_view name, Json& value) override;
    void group(std::string_view name, FunctionRef<void()> visitFields) override;
    void each(std::string_view name, const NameList& names, FunctionRef<void(int)> visitItem,
              FunctionRef<int(int)> firstWithState) override;
    void items(std::string_view name, size_t count, size_t most, FunctionRef<void(size_t)> resize,
               FunctionRef<void(size_t)> visitItem) override;

private:
    template <class Value>
    void put(const Value& value) {
        append(&value, sizeof value);
    }
    void append(const void* bytes, size_t count) {
        if (size_ + count > room_.size())
            room_.resize(2 * (size_ + count));
        std::memcpy(room_.data() + size_, bytes, count);
        size_ += count;
    }

    std::string& room_;
    size_t size_ = 0;
};

/// Whatever the bytes hold, what it sets is in range. Past the end of a group, all is zero.
class ByteReader final : public StateVisitor {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    /// The first field that was wrong, or "length". Empty if all that was read was sound, and no byte is left.
    std::string_view fault() const { return fault_.empty() && !rest_.empty() ? "length" : fault_; }
    std::uint64_t word() { return take<std::uint64_t>(); }

    bool isReading() const override { return true; }
    void number(std::string_view name, double& value, double least, double most) override;
    void vector(std::string_view name, Vec3& value) override;
    void flag(std::string_view, bool& value) override { value = take<std::uint8_t>() != 0; }
    void reference(std::string_view name, int& index, const NameList& names) override;
    void text(std::string_view name, std::string& value) override { value = takeSpan(name); }
    void any(std::string_view name, Json& value) override;
    void group(std::string_view name, FunctionRef<void()> visitFields) override;
    void each(std::string_view name, const NameList& names, FunctionRef<void(int)> visitItem,
              FunctionRef<int(int)> firstWithState) override;
    void items(std::string_view name, size_t count, size_t most, FunctionRef<void(size_t)> resize,
               FunctionRef<void(size_t)> visitItem) override;
    void refuse(std::string_view name, std::string_view) override { fault_ = fault_.empty() ? name : fault_; }

private:
    template <class Value>
    Value take() {
        Value value{};
        if (rest_.size() >= sizeof value) {
            std::memcpy(&value, rest_.data(), sizeof value);
            rest_.remove_prefix(sizeof value);
        }
        return value;
    }
    /// Bytes that follow their count.
    std::string_view takeSpan(std::string_view name);

    std::string_view rest_;
    std::string_view fault_;
};

} // namespace stirrup
