#include "editors/solving/figure_text.h"

#include "editors/widgets/text.h"

#include <QObject>

namespace stirrup {

QString titleOf(const FigureRef& figure) {
    static constexpr std::array feel{
        "Time to top speed", "Distance to top speed", "Stopping time",  "Stopping distance",
        "Jump height",       "Height of a tap",       "Jump length",    "Air time",
        "Widest gap",        "Highest ledge",         "Sprinting jump", "Sprinting gap"};
    static constexpr std::array weapon{"Time to kill", "Rounds to kill", "Damage a second", "With its reloads"};
    static_assert(feel.size() == choicesOf(FeelFigure{}).size() && weapon.size() == choicesOf(WeaponFigure{}).size());
    if (const auto* pin = std::get_if<FeelPin>(&figure.what))
        return QObject::tr(feel[static_cast<size_t>(pin->figure)]);
    if (const auto* pin = std::get_if<WeaponPin>(&figure.what))
        return QObject::tr(weapon[static_cast<size_t>(pin->figure)]);
    const auto& share = std::get<RegionShare>(figure.what);
    return (share.per == Counted::box ? QObject::tr("Boxes in %1") : QObject::tr("Whole drops in %1"))
        .arg(qs(share.region));
}

QString numberOf(const FigureRef& figure, std::optional<double> value) {
    if (!value)
        return "–";
    if (figure.isShare())
        return QString::number(*value * 100, 'f', 1);
    return QString::number(*value, 'f', figure.unit() == "s" ? 2 : 0);
}

QString textOf(const FigureRef& figure, std::optional<double> value) {
    if (!value || (!figure.isShare() && figure.unit().empty()))
        return numberOf(figure, value);
    return numberOf(figure, value) + (figure.isShare() ? "%" : " " + qs(figure.unit()));
}

} // namespace stirrup
