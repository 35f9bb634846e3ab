#include "core/state/hash.h"

#include "core/assets/json_writer.h"
#include "core/world/state_visitor.h"
#include "core/world/systems.h"

#include <bit>
#include <xxhash.h>

namespace stirrup {
namespace {

/// Lays values end to end, each after its place in its group, which costs less than its name. What is zero, false or
/// none adds nothing, and nor does a group of only such.
class HashedState final : public StateVisitor {
public:
    std::uint64_t finish() {
        flush();
        return earlier_;
    }

    void number(std::string_view, double& value, double, double) override { add(value); }
    void vector(std::string_view, Vec3& value) override {
        for (int axis = 0; axis < 3; ++axis)
            add(value[axis]);
    }
    void flag(std::string_view, bool& value) override { addWord(value ? 1 : 0); }
    void reference(std::string_view, int& index, const NameList& names) override {
        addWord(index >= 0 ? digestOf(names[index]) : 0);
    }
    void text(std::string_view, std::string& value) override { addWord(value.empty() ? 0 : digestOf(value)); }
    void any(std::string_view, Json& value) override { addWord(value.isNull() ? 0 : digestOf(writeJsonLine(value))); }

    void group(std::string_view, FunctionRef<void()> visitFields) override { addWord(pairsAddedBy(visitFields)); }
    void unsent(std::string_view, FunctionRef<void()> visitFields) override { addWord(pairsAddedBy(visitFields)); }
    /// By name, so that an asset that is never used changes no hash.
    void each(std::string_view, const NameList& names, FunctionRef<void(int)> visitItem,
              FunctionRef<int(int)> firstWithState) override {
        addWord(pairsAddedBy([&] {
            forEachWithState(names, firstWithState, [&](int index) {
                if (const size_t count = pairsAddedBy([&] { visitItem(index); }); count > 0)
                    addPair(digestOf(names[index]), count);
            });
        }));
    }
    void items(std::string_view, size_t count, size_t, FunctionRef<void(size_t)>,
               FunctionRef<void(size_t)> visitItem) override {
        for (size_t index = 0; index < count; ++index)
            addWord(pairsAddedBy([&] { visitItem(index); }));
        addWord(count);
    }

private:
    static std::uint64_t digestOf(std::string_view text) { return XXH3_64bits(text.data(), text.size()); }

    void add(double value) { addWord(std::bit_cast<std::uint64_t>(value + 0.0)); }

    void addWord(std::uint64_t word) { addPair(++place_, word); }

    /// It writes in any case, since a branch on each value would cost more than all the rest.
    void addPair(std::uint64_t key, std::uint64_t word) {
        buffer_[used_] = {key, word};
        used_ += word != 0 ? 1 : 0;
        if (used_ == buffer_.size())
            flush();
    }

    void flush() {
        earlier_ = XXH3_64bits_withSeed(buffer_.data(), used_ * sizeof buffer_[0], earlier_);
        flushed_ += std::exchange(used_, 0);
    }

    template <class Visit>
    size_t pairsAddedBy(const Visit& visit) {
        const size_t start = flushed_ + used_;
        const unsigned outerPlace = std::exchange(place_, 0);
        visit();
        place_ = outerPlace;
        return flushed_ + used_ - start;
    }

    std::array<std::array<std::uint64_t, 2>, 1024> buffer_;
    unsigned used_ = 0;
    std::uint64_t earlier_ = 0; ///< The hash of what has left the buffer.
    unsigned flushed_ = 0;
    unsigned place_ = 0;
};

} // namespace

std::uint64_t hashOf(const World& world, const Definitions& definitions) {
    HashedState state;
    visitState(state, const_cast<World&>(world), definitions);
    return state.finish();
}

} // namespace stirrup
