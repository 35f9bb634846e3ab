#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace stirrup {

/// A JSON tree that keeps its fields in order and remembers the line that each value came from.
class Json {
public:
    struct Member;
    using Array = std::vector<Json>;
    using Object = std::vector<Member>;

    /// An integer that a double cannot hold, kept as text so that another tool's id survives a save.
    struct LongInteger {
        std::string digits;
        bool operator==(const LongInteger&) const = default;
    };

    Json();
    Json(bool value);
    Json(int value);
    Json(double value);
    Json(const char* value);
    Json(std::string_view value);
    Json(std::string value);
    Json(Array value);
    Json(Object value);
    Json(LongInteger value);
    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(const Json& other);
    Json& operator=(Json&& other) noexcept;
    ~Json();

    bool isNull() const { return std::holds_alternative<std::monostate>(value_); }
    bool isBool() const { return std::holds_alternative<bool>(value_); }
    bool isNumber() const { return std::holds_alternative<double>(value_); }
    bool isText() const { return std::holds_alternative<std::string>(value_); }
    bool isArray() const { return std::holds_alternative<Array>(value_); }
    bool isObject() const { return std::holds_alternative<Object>(value_); }

    // Reading as the wrong kind gives false, zero or empty.
    bool boolean() const;
    double number() const;
    const std::string& text() const;
    const Array& items() const;
    const Object& members() const;
    const LongInteger* longInteger() const { return std::get_if<LongInteger>(&value_); }

    // These first turn a value of another kind into an empty array or object.
    Array& editItems();
    Object& editMembers();

    /// The field with exactly this name, or null.
    const Json* find(std::string_view name) const;
    /// The field with exactly this name, or a JSON null.
    const Json& operator[](std::string_view name) const;
    Json& set(std::string_view name, Json value);
    void erase(std::string_view name);

    /// Compares content only.
    bool operator==(const Json& other) const;

    /// Counted from 1; 0 for a value that no file gave.
    int line = 0;
    /// Kept as it was written because it is invalid. Compiling uses the field's default instead.
    bool isRejected = false;

private:
    std::variant<std::monostate, bool, double, std::string, Array, Object, LongInteger> value_;
};

struct Json::Member {
    std::string name;
    Json value;
    bool operator==(const Member&) const = default;
};

} // namespace stirrup
