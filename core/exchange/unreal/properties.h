#pragma once

#include "core/assets/json.h"
#include "core/exchange/unreal/package.h"

namespace stirrup {

// Besides its properties, an object has these fields. One in another package has only the last two.
inline constexpr std::string_view classField = "$class";
inline constexpr std::string_view classPackageField = "$classPackage";
inline constexpr std::string_view nameField = "$name";
inline constexpr std::string_view packageField = "$package";

/// An export's stored properties, with the exports that it refers to in their places. A property of a type that
/// input assets do not use is null. `bytes` is the whole file. Throws FileError.
Json readObject(const Package& package, std::string_view bytes, int reference);

/// The same for an export of a Blueprint or a montage, whose objects refer to each other without end. Another export
/// is given only by its class and its name, and texts and most structs and arrays are null.
Json readOwnProperties(const Package& package, std::string_view bytes, int reference);

/// Where an ObjectRedirector leads.
Json readRedirection(const Package& package, std::string_view bytes, int reference);

} // namespace stirrup
