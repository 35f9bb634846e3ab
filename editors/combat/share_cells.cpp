#include "editors/combat/share_cells.h"

#include "core/analysis/loot_odds.h"
#include "core/assets/pointer.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

namespace stirrup {

namespace {

bool isAbout(const ScatterExpectation& one, const ScatterExpectation& subject) {
    return one.per == subject.per && sameName(one.region, subject.region) && sameName(one.kind, subject.kind) &&
           one.level.name.empty();
}

QString describeBounds(const ScatterExpectation& pinned) {
    if (pinned.atLeast > 0 && pinned.atMost < 1 && pinned.atLeast != pinned.atMost)
        return QObject::tr("needs %1–%2%").arg(pinned.atLeast * 100).arg(pinned.atMost * 100);
    return pinned.atLeast > 0 ? QObject::tr("needs %1%").arg(pinned.atLeast * 100)
                              : QObject::tr("at most %1%").arg(pinned.atMost * 100);
}

/// A region's share must not fall or, where no boxes go, rise. A kind's odds must do neither.
Json::Object boundsAround(double share, bool isOfKind) {
    const double steps = isOfKind && share < 0.1 ? 1000 : 100;
    const double below = std::floor(share * steps + 1e-7) / steps;
    const double above = std::ceil(share * steps - 1e-7) / steps;
    if (isOfKind)
        return {{"atLeast", below}, {"atMost", above}};
    return {share >= 0.01 ? Json::Member{"atLeast", below} : Json::Member{"atMost", above}};
}

} // namespace

QString percent(double share) {
    return QString("%1%").arg(share * 100, 0, 'f', 1);
}

QString beginShares(const QString& first, const QString& second) {
    return "<table cellspacing='0' cellpadding='1'>" + sharesRow({}, "<b>" + first + "</b>", "<b>" + second + "</b>");
}

QString sharesRow(const QString& name, const QString& first, const QString& second) {
    return QString("<tr><td width='110' style='color:%1'>%2</td><td width='190'>%3</td><td>%4</td></tr>")
        .arg(colors::muted.name(), name.toHtmlEscaped(), first, second);
}

QString shareCell(const AirDrop& drop, const ScatterExpectation& subject, double share, const QString& link) {
    QString text = percent(share);
    const bool canBeTyped = !link.isEmpty() && subject.kind.empty();
    const auto opening = [&](const QColor& color) {
        return canBeTyped ? QString("<a style='color:%1' href='want %2'>%3</a>").arg(color.name(), link, text) : text;
    };
    const auto pinned =
        std::ranges::find_if(drop.expect, [&](const ScatterExpectation& one) { return isAbout(one, subject); });
    if (pinned != drop.expect.end()) {
        const bool holds = meets(share, *pinned);
        text = QString("<span style='color:%1'>%2 %3, %4</span>")
                   .arg((holds ? colors::good : colors::error).name(), holds ? "✓" : "✗",
                        opening(holds ? colors::good : colors::error), describeBounds(*pinned));
    } else {
        text = opening(colors::text);
    }
    if (link.isEmpty())
        return text;
    return text + QString("&nbsp; <a style='text-decoration:none' href='%1'>%2</a>").arg(link, QObject::tr("Pin"));
}

void pinShare(const FieldRef& drop, const ScatterExpectation& subject, double share) {
    Json::Array expect = drop.value()["expect"].items();
    std::erase_if(expect, [&](const Json& one) {
        return isAbout({.region = one["region"].text(),
                        .per = one["per"].text() == "drop" ? Counted::drop : Counted::box,
                        .level = {one["level"].text()},
                        .kind = one["kind"].text()},
                       subject);
    });
    const bool isOfKind = !subject.kind.empty();
    Json pin = boundsAround(share, isOfKind);
    const std::string bound = isOfKind && share == 0 ? "atMost" : pin.members().front().name;
    pin.set(isOfKind ? "kind" : "region", isOfKind ? subject.kind : subject.region);
    pin.set("per", choicesOf(subject.per)[static_cast<size_t>(subject.per)].name);
    expect.push_back(std::move(pin));
    drop.child("expect").set(expect);
    // So that a rounder figure can be typed straight over it.
    emit drop.document().revealRequested(
        drop.context().path, pointer::child(pointer::child("/expect", static_cast<int>(expect.size()) - 1), bound));
}

} // namespace stirrup
