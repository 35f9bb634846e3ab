#pragma once

#include "core/world/state_visitor.h"

#include <optional>

namespace stirrup {

struct StateValue {
    double number = 0;     ///< A number, 1 or 0 for a flag, the length of a list, or a name's place.
    std::string_view text; ///< It ends in a null character.
    Vec3 vector{};
};

/// Finds one field by a pointer such as "/weapon/ammo", and allocates nothing. An item of a list goes by its place, or
/// by the first name that it holds, as in "/abilities/attributes/stamina/value".
class StateField final : public StateVisitor {
public:
    enum class Outcome { missing, done, outOfRange, notSettable };

    /// With `wanted`, it sets the field. Only a number, a flag or a vector can be set.
    explicit StateField(std::string_view pointer, const StateValue* wanted = nullptr)
        : rest_(pointer), wanted_(wanted) {}

    Outcome outcome = Outcome::missing;
    StateValue found;

    void number(std::string_view name, double& value, double least, double most) override;
    void vector(std::string_view name, Vec3& value) override;
    void flag(std::string_view name, bool& value) override;
    void reference(std::string_view name, int& index, const NameList& names) override;
    void chosen(std::string_view name, int& index, std::span<const std::string_view> names) override;
    void text(std::string_view name, std::string& value) override;
    void group(std::string_view name, FunctionRef<void()> visitFields) override;
    void items(std::string_view name, size_t count, size_t most, FunctionRef<void(size_t)> resize,
               FunctionRef<void(size_t)> visitItem) override;

private:
    std::string_view nextToken() const { return rest_.substr(0, rest_.find('/', 1)).substr(rest_.empty() ? 0 : 1); }
    bool isNext(std::string_view name) const;
    bool isLast(std::string_view name) const { return isNext(name) && rest_.size() == nextToken().size() + 1; }
    void noteFixed(const StateValue& value);
    void enter(FunctionRef<void()> visitFields);
    std::string_view firstNameOf(FunctionRef<void()> visitItem);

    std::string_view rest_;
    const StateValue* wanted_;
    std::optional<std::string_view> firstName_; ///< While an item is asked for it.
};

} // namespace stirrup
