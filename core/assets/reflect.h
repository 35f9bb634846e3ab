#pragma once

#include "core/assets/catalog.h"
#include "core/assets/pointer.h"
#include "core/assets/shape.h"
#include "core/math/vec.h"

#include <map>
#include <optional>
#include <variant>

// Derives a struct's Shape, and fills it from a canonical tree, from its `fields`. Slow to compile: include it
// only where asset types are listed.
namespace stirrup {

struct LoadContext {
    const Catalog& catalog;
    Diagnostics& diagnostics;
    std::string pointer;
};

/// `shape()`, `load(json, value, context)` and, for defaults, `save(value)`.
template <class T>
struct Reflect;

template <class T>
const Shape& shapeOf() {
    static const Shape shape = Reflect<T>::shape();
    return shape;
}

/// Loads a child value, unless it is absent or invalid.
template <class T, class Token>
void loadChild(const Json& json, const Token& token, T& value, LoadContext& context) {
    if (json.isNull() || json.isRejected)
        return;
    const size_t length = context.pointer.size();
    context.pointer += pointer::child("", token);
    Reflect<T>::load(json, value, context);
    context.pointer.resize(length);
}

template <>
struct Reflect<bool> {
    static Shape shape() { return {.kind = Kind::boolean}; }
    static void load(const Json& json, bool& value, LoadContext&) { value = json.boolean(); }
    static Json save(bool value) { return value; }
};

template <class T>
requires std::is_same_v<T, int> || std::is_same_v<T, double> || std::is_same_v<T, long long>
struct Reflect<T> {
    static Shape shape() { return {.kind = std::is_integral_v<T> ? Kind::integer : Kind::number}; }
    static void load(const Json& json, T& value, LoadContext&) { value = static_cast<T>(json.number()); }
    static Json save(T value) { return static_cast<double>(value); }
};

template <>
struct Reflect<std::string> {
    static Shape shape() { return {.kind = Kind::text}; }
    static void load(const Json& json, std::string& value, LoadContext&) { value = json.text(); }
    static Json save(const std::string& value) { return value; }
};

template <>
struct Reflect<NameRef> {
    static Shape shape() { return {.kind = Kind::text}; }
    static void load(const Json& json, NameRef& value, LoadContext&) { value = {json.text()}; }
    static Json save(const NameRef& value) { return value.name; }
};

template <>
struct Reflect<Json> {
    static Shape shape() { return {.kind = Kind::any}; }
    static void load(const Json& json, Json& value, LoadContext&) { value = json; }
    static Json save(const Json& value) { return value; }
};

template <>
struct Reflect<SharedJson> : Reflect<Json> {
    static void load(const Json& json, SharedJson& value, LoadContext&) { value = std::make_shared<Json>(json); }
    static Json save(const SharedJson& value) { return value ? *value : Json(); }
};

template <>
struct Reflect<AssetRef> {
    static Shape shape() { return {.kind = Kind::reference}; }
    static void load(const Json& json, AssetRef& value, LoadContext& context);
    static Json save(const AssetRef& value) { return value.name; }
};

template <glm::length_t Size>
struct Reflect<glm::vec<Size, double>> {
    static Shape shape() { return {.kind = Kind::vector, .size = Size}; }
    static void load(const Json& json, glm::vec<Size, double>& value, LoadContext&) {
        for (int i = 0; i < Size; ++i)
            value[i] = json.items()[i].number();
    }
    static Json save(const glm::vec<Size, double>& value) {
        Json::Array numbers;
        for (int i = 0; i < Size; ++i)
            numbers.emplace_back(value[i]);
        return numbers;
    }
};

template <>
struct Reflect<Amount> {
    static Shape shape() { return {.kind = Kind::amount}; }
    static void load(const Json& json, Amount& amount, LoadContext&);
    static Json save(const Amount&) { return {}; }
};

template <class T>
requires std::is_enum_v<T>
struct Reflect<T> {
    static Shape shape() {
        static const auto choices = choicesOf(T{});
        return choiceShape(
            choices, requires { isKeyEnum(T{}); });
    }
    /// An unknown key becomes the first one, None.
    static void load(const Json& json, T& value, LoadContext&) {
        value = static_cast<T>(std::max(shapeOf<T>().findChoice(json.text()), 0));
    }
    static Json save(T value) { return shapeOf<T>().choices[static_cast<size_t>(value)].name; }
};

template <class T>
struct Reflect<std::optional<T>> {
    static Shape shape() {
        Shape shape = Reflect<T>::shape();
        shape.isOptional = true;
        return shape;
    }
    static void load(const Json& json, std::optional<T>& value, LoadContext& context) {
        Reflect<T>::load(json, value.emplace(), context);
    }
    static Json save(const std::optional<T>& value) { return value ? Reflect<T>::save(*value) : Json(); }
};

template <class T>
struct Reflect<std::vector<T>> {
    static Shape shape() { return {.kind = Kind::list, .element = &shapeOf<T>()}; }
    /// An invalid item keeps its place, with defaults, so that live values line up with the editor's rows.
    static void load(const Json& json, std::vector<T>& values, LoadContext& context) {
        const std::span<const Json> items = json.isArray() ? std::span(json.items()) : std::span(&json, 1);
        values.assign(items.size(), T{});
        for (int i = 0; i < std::ssize(items); ++i)
            loadChild(items[i], i, values[i], context);
    }
    static Json save(const std::vector<T>& values) {
        Json::Array items;
        for (const T& value : values)
            items.push_back(Reflect<T>::save(value));
        return items;
    }
};

template <class T>
struct Reflect<std::map<std::string, T>> {
    static Shape shape() { return {.kind = Kind::dictionary, .element = &shapeOf<T>()}; }
    static void load(const Json& json, std::map<std::string, T>& values, LoadContext& context) {
        for (const Json::Member& member : json.members())
            loadChild(member.value, member.name, values[member.name], context);
    }
    static Json save(const std::map<std::string, T>& values) {
        Json::Object members;
        for (const auto& [name, value] : values)
            members.push_back({name, Reflect<T>::save(value)});
        return members;
    }
};

/// `Unknown` stands in for a type that this release does not know.
template <class Unknown, class... Known>
struct Reflect<std::variant<Unknown, Known...>> {
    using Variant = std::variant<Unknown, Known...>;

    static Shape shape() {
        return {.kind = Kind::variant, .help = Unknown::help, .alternatives = {&shapeOf<Known>()...}};
    }
    static void load(const Json& json, Variant& value, LoadContext& context) {
        const std::string& type = json["type"].text();
        ((type == Known::typeName ? Reflect<Known>::load(json, value.template emplace<Known>(), context) : void()),
         ...);
    }
    static Json save(const Variant&) { return {}; } // No default holds a variant.
};

template <class T>
requires requires {
    T::fields;
}
struct Reflect<T> {
    static Shape shape() {
        Shape shape{.kind = Kind::record};
        if constexpr (requires { T::typeName; }) {
            shape.typeName = T::typeName;
            shape.help = T::help;
        }
        if constexpr (requires { &T::respell; })
            shape.respell = &T::respell;
        const T defaults{};
        T::fields.forEach([&]<class Owner, class Value>(const FieldSpec<Owner, Value>& spec) {
            const Json defaultValue = spec.info.isRequired ? Json() : Reflect<Value>::save(defaults.*spec.member);
            shape.fields.push_back({spec.info, &shapeOf<Value>(), defaultValue});
        });
        return shape;
    }

    /// A record that fails its check goes back to what it was, so whatever is loaded is safe to run.
    static void load(const Json& json, T& value, LoadContext& context) {
        T loaded = value;
        T::fields.forEach(
            [&](const auto& spec) { loadChild(json[spec.info.name], spec.info.name, loaded.*spec.member, context); });
        if constexpr (requires(Checker & checker) { loaded.check(checker); }) {
            Checker checker(context.diagnostics, context.pointer);
            const size_t known = context.diagnostics.size();
            loaded.check(checker);
            if (hasErrors(std::span(context.diagnostics).subspan(known)))
                return;
        }
        value = std::move(loaded);
    }

    static Json save(const T& value) {
        Json record = Json::Object{};
        T::fields.forEach([&]<class Owner, class Value>(const FieldSpec<Owner, Value>& spec) {
            record.set(spec.info.name, Reflect<Value>::save(value.*spec.member));
        });
        return record;
    }
};

} // namespace stirrup
