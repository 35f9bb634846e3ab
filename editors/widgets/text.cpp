#include "editors/widgets/text.h"
#include "core/input/keys.h"

#include <QRegularExpression>
#include <QStringList>

#include <cmath>

namespace stirrup {

namespace {

/// `pattern` also matches what is in quotes, which is the user's own text and stays.
template <class Relabel>
QString relabelled(const QString& text, const QRegularExpression& pattern, Relabel relabel) {
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        if (match.captured().startsWith('"'))
            continue;
        result += text.sliced(done, match.capturedStart() - done) + relabel(match.captured().toStdString());
        done = match.capturedEnd();
    }
    return result + text.sliced(done);
}

QString fieldLabel(const std::string& name) {
    return name == "glTF" ? qs(name) : labelFor(name);
}

QString keyLabel(const std::string& name) {
    const std::optional<Key> key = findKey(name);
    return key ? qs(labelOf(*key)) : qs(name);
}

} // namespace

QString withLabels(std::string_view text) {
    static const QRegularExpression quotedOrField(R"("[^"]*"|(?<![\w/.])[a-z]+(?:[A-Z][a-z]*)+(?![\w/]))");
    // Only keys of several words: one such as "Up" is its own label, or an ordinary word.
    static const QRegularExpression quotedOrKey(R"("[^"]*"|(?<![\w/.])[A-Z][a-z]+[A-Z_2]\w*)");
    return relabelled(relabelled(qs(text), quotedOrField, fieldLabel), quotedOrKey, keyLabel);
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

QString titleOfFile(const std::string& path) {
    return path == projectFileName ? QObject::tr("Bindings") : qs(AssetFile{path}.name());
}

} // namespace stirrup
