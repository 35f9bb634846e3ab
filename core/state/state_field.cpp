#include "core/state/state_field.h"

#include "core/assets/name_id.h"

#include <charconv>

namespace stirrup {

bool StateField::isNext(std::string_view name) const {
    return !firstName_ && outcome == Outcome::missing && rest_.starts_with('/') && nextToken() == name;
}

void StateField::noteFixed(const StateValue& value) {
    found = value;
    outcome = wanted_ ? Outcome::notSettable : Outcome::done;
}

void StateField::number(std::string_view name, double& value, double least, double most) {
    if (!isLast(name))
        return;
    const bool fits = !wanted_ || (wanted_->number >= least && wanted_->number <= most);
    outcome = fits ? Outcome::done : Outcome::outOfRange;
    if (wanted_ && fits)
        value = wanted_->number;
    found = {value, ""};
}

void StateField::vector(std::string_view name, Vec3& value) {
    if (!isLast(name))
        return;
    outcome = Outcome::done;
    if (wanted_)
        value = wanted_->vector;
    found = {length(value), "", value};
}

void StateField::flag(std::string_view name, bool& value) {
    if (!isLast(name))
        return;
    outcome = Outcome::done;
    if (wanted_)
        value = wanted_->number != 0;
    found = {value ? 1.0 : 0.0, ""};
}

void StateField::reference(std::string_view name, int& index, const NameList& names) {
    if (firstName_ && firstName_->empty() && index >= 0)
        firstName_ = names[index];
    else if (isLast(name))
        noteFixed({static_cast<double>(index), index >= 0 ? names[index] : ""});
}

void StateField::chosen(std::string_view name, int& index, std::span<const std::string_view> names) {
    if (isLast(name))
        noteFixed({static_cast<double>(index + 1), names[index + 1]});
}

void StateField::text(std::string_view name, std::string& value) {
    if (firstName_ && firstName_->empty())
        firstName_ = value;
    else if (isLast(name))
        noteFixed({0, value});
}

void StateField::enter(FunctionRef<void()> visitFields) {
    const std::string_view outer = std::exchange(rest_, rest_.substr(nextToken().size() + 1));
    visitFields();
    rest_ = outer;
}

void StateField::group(std::string_view name, FunctionRef<void()> visitFields) {
    if (isNext(name))
        enter(visitFields);
}

std::string_view StateField::firstNameOf(FunctionRef<void()> visitItem) {
    firstName_ = "";
    visitItem();
    return std::exchange(firstName_, std::nullopt).value_or("");
}

void StateField::items(std::string_view name, size_t count, size_t, FunctionRef<void(size_t)>,
                       FunctionRef<void(size_t)> visitItem) {
    if (isLast(name))
        return noteFixed({static_cast<double>(count), ""});
    group(name, [&] {
        const std::string_view token = nextToken();
        size_t index = 0;
        if (const auto read = std::from_chars(token.data(), token.data() + token.size(), index);
            read.ec != std::errc() || read.ptr != token.data() + token.size())
            for (index = 0; index < count && idOf(firstNameOf([&] { visitItem(index); })) != idOf(token);)
                ++index;
        if (index < count)
            enter([&] { visitItem(index); });
    });
}

} // namespace stirrup
