#include "core/assets/json.h"

namespace stirrup {
namespace {

template <class T, class Variant>
const T& getOrEmpty(const Variant& value) {
    static const T empty{};
    const T* held = std::get_if<T>(&value);
    return held ? *held : empty;
}

} // namespace

Json::Json() = default;
Json::Json(bool value) : value_(value) {}
Json::Json(int value) : value_(static_cast<double>(value)) {}
Json::Json(double value) : value_(value) {}
Json::Json(const char* value) : value_(std::string(value)) {}
Json::Json(std::string_view value) : value_(std::string(value)) {}
Json::Json(std::string value) : value_(std::move(value)) {}
Json::Json(Array value) : value_(std::move(value)) {}
Json::Json(Object value) : value_(std::move(value)) {}
Json::Json(LongInteger value) : value_(std::move(value)) {}
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

bool Json::boolean() const {
    return getOrEmpty<bool>(value_);
}
double Json::number() const {
    return getOrEmpty<double>(value_);
}
const std::string& Json::text() const {
    return getOrEmpty<std::string>(value_);
}
const Json::Array& Json::items() const {
    return getOrEmpty<Array>(value_);
}
const Json::Object& Json::members() const {
    return getOrEmpty<Object>(value_);
}

Json::Array& Json::editItems() {
    return isArray() ? std::get<Array>(value_) : value_.emplace<Array>();
}
Json::Object& Json::editMembers() {
    return isObject() ? std::get<Object>(value_) : value_.emplace<Object>();
}

const Json* Json::find(std::string_view name) const {
    for (const Member& member : members())
        if (member.name == name)
            return &member.value;
    return nullptr;
}

const Json& Json::operator[](std::string_view name) const {
    static const Json null;
    const Json* found = find(name);
    return found ? *found : null;
}

Json& Json::set(std::string_view name, Json value) {
    Object& object = editMembers();
    for (Member& member : object)
        if (member.name == name)
            return member.value = std::move(value);
    object.push_back({std::string(name), std::move(value)});
    return object.back().value;
}

void Json::erase(std::string_view name) {
    if (isObject())
        std::erase_if(editMembers(), [&](const Member& member) { return member.name == name; });
}

bool Json::operator==(const Json& other) const {
    return value_ == other.value_;
}

} // namespace stirrup
