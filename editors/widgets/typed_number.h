#pragma once

#include <QString>
#include <optional>

namespace stirrup {

/// A number or a sum, such as "1,25", "(600 + 50) * 2" or "1.2m", in a field's `unit`. Nothing if it is not clearly
/// one.
std::optional<double> readTypedNumber(const QString& text, std::string_view unit);

/// Whether the letters at the end of `text` follow a number, and could become a unit that suits the field's.
bool endsLikeAUnit(const QString& text, std::string_view unit);

} // namespace stirrup
