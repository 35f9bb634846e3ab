// Godot's values, through its C interface.
#pragma once

#include <gdextension_interface.h>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace stirrup::godot {

/// Before anything else here.
void loadInterface(GDExtensionInterfaceGetProcAddress find);
void printError(const std::string& message);

/// A String or a StringName.
class Text {
public:
    Text(const char* utf8, GDExtensionVariantType type);
    Text(const Text&) = delete;
    Text& operator=(const Text&) = delete;
    ~Text();

    void* raw() { return static_cast<void*>(&pointer_); }

private:
    void* pointer_ = nullptr;
    GDExtensionVariantType type_;
};

class Variant {
public:
    Variant() = default;
    Variant(bool value);
    Variant(std::int32_t value) : Variant(std::int64_t{value}) {}
    Variant(std::int64_t value);
    Variant(double value);
    Variant(const char* utf8);
    Variant(const Variant& other);
    Variant(Variant&& other) noexcept : bytes_(std::exchange(other.bytes_, {})) {}
    Variant& operator=(Variant other) noexcept;
    ~Variant();

    static Variant copyOf(GDExtensionConstVariantPtr other);
    /// By the type's constructor.
    static Variant make(GDExtensionVariantType type, std::initializer_list<Variant> arguments = {});
    static Variant dictionary(std::initializer_list<std::pair<const char*, Variant>> fields);
    static Variant ofBytes(std::string_view bytes);

    GDExtensionVariantType type() const;
    // Reading as another kind gives zero or empty.
    double number() const;
    std::int64_t whole() const;
    std::string text() const;
    std::string bytes() const;

    /// Of an array, or a vector's axis.
    Variant operator[](std::int64_t index) const;
    void setItem(std::int64_t index, const Variant& value);
    std::int64_t size() const { return call("size").whole(); }
    Variant call(const char* method, std::initializer_list<Variant> arguments = {}) const;

    /// Replaces a Variant that Godot owns.
    void moveTo(GDExtensionVariantPtr other);

private:
    void* raw() const { return const_cast<std::uint64_t*>(bytes_.data()); }

    std::array<std::uint64_t, 5> bytes_{}; ///< Enough in a build with double precision too. All zeros is null.
};

} // namespace stirrup::godot
