#include "editors/widgets/text.h"

#include <QStringList>

#include <cmath>

namespace stirrup {

QString asSentence(std::string_view message) {
    QString text = qs(message);
    const QString firstWord = text.section(' ', 0, 0);
    if (!text.isEmpty() && firstWord.isLower() && !firstWord.contains('/')) // Not a field's or a file's name.
        text[0] = text[0].toUpper();
    return text;
}

QString formatValue(const Vec3& value, int axes) {
    QStringList parts;
    for (int axis = 0; axis < axes; ++axis) {
        const double number = std::abs(value[axis]) < 0.005 ? 0 : value[axis];
        parts << QString::number(number, 'f', std::abs(number) < 10 ? 2 : std::abs(number) < 100 ? 1 : 0);
    }
    return parts.join(", ");
}

} // namespace stirrup
