#include "editors/widgets/text.h"
#include "core/input/keys.h"

#include <QRegularExpression>
#include <QStringList>

#include <cmath>

namespace stirrup {

namespace {

/// Only those of several words: one such as "Up" is its own label, or an ordinary word.
QString withKeyLabels(const QString& text) {
    static const QRegularExpression quotedOrName(R"("[^"]*"|(?<![\w/.])[A-Z][a-z]+[A-Z_2]\w*)");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : quotedOrName.globalMatch(text)) {
        if (const auto key = findKey(match.captured().toStdString()); key && !match.captured().startsWith('"')) {
            result += text.sliced(done, match.capturedStart() - done) + qs(labelOf(*key));
            done = match.capturedEnd();
        }
    }
    return result + text.sliced(done);
}

} // namespace

QString withLabels(std::string_view text) {
    static const QRegularExpression quotedOrField(R"("[^"]*"|(?<![\w/.])[a-z]+(?:[A-Z][a-z]*)+(?![\w/]))");
    QString result = qs(text);
    qsizetype grown = 0;
    for (const QRegularExpressionMatch& match : quotedOrField.globalMatch(qs(text))) {
        if (match.captured().startsWith('"') || match.captured() == "glTF")
            continue;
        const QString label = labelFor(match.captured().toStdString());
        result.replace(match.capturedStart() + grown, match.capturedLength(), label);
        grown += label.size() - match.capturedLength();
    }
    return withKeyLabels(result);
}

QString asSentence(std::string_view message) {
    QString text = withLabels(message);
    if (!text.isEmpty() && !text.section(' ', 0, 0).contains(".json"))
        text[0] = text[0].toUpper();
    return text;
}

QString formatValue(const Vec3& value, int axes) {
    QStringList parts;
    const double largest = std::max({std::abs(value.x), std::abs(value.y), std::abs(value.z)});
    const int decimals = largest < 10 ? 2 : largest < 100 ? 1 : 0;
    for (int axis = 0; axis < axes; ++axis) {
        const double number = std::abs(value[axis]) < std::pow(0.1, decimals) / 2 ? 0 : value[axis];
        parts << QString::number(number, 'f', decimals);
    }
    return parts.join(", ");
}

} // namespace stirrup
