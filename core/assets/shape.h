#pragma once

#include "core/assets/fields.h"
#include "core/assets/json.h"

#include <span>
#include <unordered_map>

namespace stirrup {

enum class Kind {
    boolean,
    number,
    integer,
    text,
    choice,     ///< One of `choices`.
    reference,  ///< An asset's name.
    vector,     ///< `size` numbers.
    amount,     ///< What a key can give: true or false, a number, or up to three numbers.
    list,       ///< Of `element`.
    dictionary, ///< From any name to `element`.
    record,     ///< With `fields`.
    variant,    ///< One of the records in `alternatives`, told apart by "type".
    any,
};

struct Shape;

struct Field : FieldInfo {
    const Shape* shape = nullptr;
    /// Null if the field is required, or means something by its absence.
    Json defaultValue;
};

/// The runtime description of a value in an asset.
struct Shape {
    Kind kind = Kind::any;
    std::string_view typeName;
    std::string_view help;
    std::vector<Field> fields;
    std::vector<const Shape*> alternatives;
    const Shape* element = nullptr;
    int size = 0;

    std::span<const Choice> choices;
    std::unordered_map<std::string, int> choiceByFoldedName;
    /// Choices that name keys. An unknown key may exist on another platform, so it is kept with a warning.
    bool isKey = false;
    /// Null is a value too.
    bool isOptional = false;
    /// Gives the names that an asset declares for itself, such as a table's inputs, their declared spelling.
    void (*respell)(Json& canonical) = nullptr;

    // These match any letter case, and give null or -1 for an unknown name.
    const Field* findField(std::string_view name) const;
    const Shape* findAlternative(std::string_view name) const;
    int findChoice(std::string_view name) const;
};

Shape choiceShape(std::span<const Choice> choices, bool isKey);

/// The field that a person meant by `name`, whatever its letter case and spacing.
const Json* findMember(const Json& object, std::string_view name);

/// "at least 0", "from 0 to 1" and so on; empty if any number will do.
std::string describeRange(const FieldInfo& field);

} // namespace stirrup
