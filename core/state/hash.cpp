#include "core/state/hash.h"

#include "core/assets/json_writer.h"
#include "core/world/state_visitor.h"
#include "core/world/systems.h"

#include <bit>
#include <xxhash.h>

namespace stirrup {
namespace {

/// Lays names and values end to end. What is zero, false or none adds nothing, and nor does a group of only such.
class HashedState : public StateVisitor {
public:
    HashedState() { bytes_.reserve(16384); }

    std::uint64_t hash() const { return XXH3_64bits(bytes_.data(), bytes_.size()); }

    void number(std::string_view name, double& value, double, double) override {
        if (value != 0)
            add(name, value);
    }
    void vector(std::string_view name, Vec3& value) override {
        if (value != Vec3())
            add(name, std::array{value.x + 0.0, value.y + 0.0, value.z + 0.0});
    }
    void flag(std::string_view name, bool& value) override {
        if (value)
            add(name, '\0');
    }
    void reference(std::string_view name, int& index, const NameList& names) override {
        if (index >= 0)
            addText(name, names[index]);
    }
    void text(std::string_view name, std::string& value) override {
        if (!value.empty())
            addText(name, value);
    }
    void any(std::string_view name, Json& value) override {
        if (!value.isNull())
            addText(name, writeJsonLine(value));
    }
    void group(std::string_view name, FunctionRef<void()> visitFields) override {
        const size_t start = bytes_.size();
        visitFields();
        if (bytes_.size() > start)
            add(name, bytes_.size() - start);
    }

private:
    template <class Value>
    void add(std::string_view name, const Value& value) {
        const auto bytes = std::bit_cast<std::array<char, sizeof value>>(value);
        bytes_.append(name).append(bytes.data(), bytes.size());
    }

    void addText(std::string_view name, std::string_view value) {
        add(name, value.size());
        bytes_ += value;
    }

    std::string bytes_;
};

} // namespace

std::uint64_t hashOf(const World& world, const Definitions& definitions) {
    HashedState state;
    visitState(state, const_cast<World&>(world), definitions);
    return state.hash();
}

} // namespace stirrup
