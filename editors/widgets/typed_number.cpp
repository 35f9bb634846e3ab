#include "editors/widgets/typed_number.h"

#include "core/tables/units.h"
#include "editors/widgets/text.h"

#include <QRegularExpression>
#include <cmath>
#include <limits>

namespace stirrup {

namespace {

constexpr double noNumber = std::numeric_limits<double>::quiet_NaN();
constexpr qsizetype longestSum = 200;

/// Each step gives NaN for what it cannot read, which spoils the whole.
class SumReader {
public:
    SumReader(QString text, std::string_view unit) : rest_(std::move(text)), unit_(unit) {}

    double whole() {
        const double value = sum();
        return rest_.trimmed().isEmpty() ? value : noNumber;
    }

private:
    bool take(const QString& word) {
        rest_ = rest_.trimmed();
        const bool isNext = rest_.startsWith(word);
        rest_.remove(0, isNext ? word.size() : 0);
        return isNext;
    }

    double sum() {
        for (double value = product();;) {
            if (take("+"))
                value += product();
            else if (take("-"))
                value -= product();
            else
                return value;
        }
    }

    double product() {
        for (double value = factor();;) {
            if (take("*"))
                value *= factor();
            else if (take("/"))
                value /= factor();
            else
                return value;
        }
    }

    double factor() {
        if (take("-"))
            return -factor();
        if (take("+"))
            return factor();
        if (!take("("))
            return inOwnUnit(number());
        const double value = sum();
        return take(")") ? inOwnUnit(value) : noNumber;
    }

    /// With a decimal point or comma, unless the comma could be a thousands separator.
    double number() {
        static const QRegularExpression digits(R"(^[\d.,]+(e[-+]?\d+)?)");
        static const QRegularExpression thousands(R"(^[1-9]\d{0,2},\d{3}$)");
        QString text = digits.match(rest_).captured();
        rest_.remove(0, text.size());
        if (thousands.match(text).hasMatch())
            return noNumber;
        return parseNumber(text.replace(',', '.').toStdString()).value_or(noNumber);
    }

    double inOwnUnit(double value) {
        if (unit_.empty())
            return take("%") ? value / 100 : value;
        const Unit* own = findUnit(unit_);
        if (!own) {
            take(qs(unit_).toLower());
            return value;
        }
        const std::string text = rest_.trimmed().toStdString();
        std::string_view after = text;
        const Unit* given = takeUnit(after);
        rest_ = qs(after);
        if (!given)
            return value;
        return given->quantity == own->quantity ? convert(value, *given, *own) : noNumber;
    }

    QString rest_;
    std::string_view unit_;
};

} // namespace

std::optional<double> readTypedNumber(const QString& text, std::string_view unit) {
    const double value = text.size() <= longestSum ? SumReader(text.toLower(), unit).whole() : noNumber;
    if (!std::isfinite(value))
        return std::nullopt;
    return QString::number(value, 'g', 15).toDouble(); // So that 0.1 + 0.2 is 0.3.
}

bool endsLikeAUnit(const QString& text, std::string_view unit) {
    static const QRegularExpression ending(R"([\d.,)]\s*([a-z][a-z/]*)$)");
    const QString letters = ending.match(text.toLower()).captured(1);
    if (letters.isEmpty())
        return false;
    const Unit* own = findUnit(unit);
    const auto suits = [&](std::string_view spelling) {
        const Unit* other = findUnit(spelling);
        return own && other && other->quantity == own->quantity && qs(spelling).startsWith(letters);
    };
    constexpr auto usual =
        std::to_array<std::string_view>({"mm", "cm", "km", "ft", "ms", "m/s", "km/h", "mph", "ft/s", "deg", "rad"});
    return letters == "e" || qs(unit).toLower().startsWith(letters) || std::ranges::any_of(usual, suits);
}

} // namespace stirrup
