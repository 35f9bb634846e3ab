// Turns what a description of state marks as `sent` into records of whole numbers, and back.
#pragma once

#include "core/net/wire.h"
#include "core/world/state_visitor.h"

namespace stirrup::net {

/// One replicated thing.
using Record = Fields<32>;

/// Finds each sent field its place. An object gets its record with its first such field, so a description must visit
/// the same ones whatever the state is.
class RecordVisitor : public StateVisitor {
public:
    /// The fields that follow are those of the next record. Those that name no slot take them from `firstFree` on.
    void beginRecord(int firstFree = 0) {
        isBegun_ = false;
        nextFree_ = firstFree;
    }

    void number(std::string_view name, double& value, double least, double most) override;
    void vector(std::string_view name, Vec3& value) override;
    void flag(std::string_view name, bool& value) override;
    void reference(std::string_view name, int& index, const NameList& names) override;
    void unsent(std::string_view, FunctionRef<void()>) override {}
    void items(std::string_view, size_t, size_t, FunctionRef<void(size_t)>, FunctionRef<void(size_t)>) override {}
    void each(std::string_view name, const NameList& names, FunctionRef<void(int)> visitItem,
              FunctionRef<int(int)> firstWithState) override;

protected:
    virtual void nextRecord() = 0;
    /// Writes the value to its slot, or reads it from there.
    virtual void carry(const Sent& how, int slot, double& value, double least, double most) = 0;

private:
    /// The first of them.
    int claim(const Sent& how, int slots);

    bool isBegun_ = false;
    int nextFree_ = 0;
};

class RecordWriter final : public RecordVisitor {
public:
    /// Adds to them.
    explicit RecordWriter(std::vector<Record>& records) : records_(records) {}

private:
    void nextRecord() override { records_.emplace_back(); }
    void carry(const Sent& how, int slot, double& value, double least, double most) override;

    std::vector<Record>& records_;
};

/// Throws Malformed if a value is out of its range, or the records run out.
class RecordReader final : public RecordVisitor {
public:
    /// Which fields it sets.
    enum class Takes { nothing, whatIsNotDelayed, all };

    RecordReader(std::span<const Record> records, Takes takes, size_t first = 0)
        : records_(records), takes_(takes), next_(first) {}

    /// Passes over a record.
    void skip() { nextRecord(); }
    /// The place of the first record that has not been read.
    size_t next() const { return next_; }
    /// Whether it has set a field to what would not be sent as the same, since this was last asked.
    bool takeChange() { return std::exchange(hasChanged_, false); }

private:
    void nextRecord() override { net::require(next_++ < records_.size()); }
    void carry(const Sent& how, int slot, double& value, double least, double most) override;

    std::span<const Record> records_;
    Takes takes_;
    size_t next_;
    bool hasChanged_ = false;
};

} // namespace stirrup::net
