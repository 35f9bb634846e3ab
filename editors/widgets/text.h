#pragma once

#include "core/assets/names.h"
#include "core/math/vec.h"

#include <QString>

namespace stirrup {

inline QString qs(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}
inline QString labelFor(std::string_view identifier) {
    return identifier == "hud" ? "HUD" : qs(displayName(identifier));
}

/// Help or a message with its field names as the forms label them.
QString withLabels(std::string_view text);

/// A diagnostic's message, which follows "error: " on the command line, as a sentence of its own.
QString asSentence(std::string_view message);

/// The first `axes` components, all to the decimals that give the largest three digits.
QString formatValue(const Vec3& value, int axes);

/// What the studio calls the asset at a path.
QString titleOfFile(const std::string& path);

} // namespace stirrup
