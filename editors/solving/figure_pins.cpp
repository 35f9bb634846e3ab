#include "editors/solving/figure_pins.h"

#include "core/assets/pointer.h"

#include <cmath>

namespace stirrup {

namespace {

/// What tells one pin from another, without what has its default.
Json subjectOf(const FigureRef& figure) {
    Json subject = Json::Object{};
    if (const auto* feel = std::get_if<FeelPin>(&figure.what)) {
        subject.set("figure", choicesOf(feel->figure)[static_cast<size_t>(feel->figure)].name);
        if (feel->tickRate != FeelPin{}.tickRate)
            subject.set("tickRate", feel->tickRate);
    } else if (const auto* weapon = std::get_if<WeaponPin>(&figure.what)) {
        subject.set("figure", choicesOf(weapon->figure)[static_cast<size_t>(weapon->figure)].name);
        if (weapon->distance > 0)
            subject.set("distance", weapon->distance);
        if (weapon->aiming)
            subject.set("aiming", true);
    } else {
        subject.set("region", std::get<RegionShare>(figure.what).region);
        if (std::get<RegionShare>(figure.what).per == Counted::drop)
            subject.set("per", "drop");
    }
    return subject;
}

} // namespace

void pinFigure(Edit& edit, const FigureRef& figure, double value) {
    Json pin = subjectOf(figure);
    Json& expect = pointer::make(edit.tree(edit.project().named(figure.asset)->file->path), "/expect");
    if (expect.isObject())
        expect = Json::Array{expect};
    std::erase_if(expect.editItems(), [&](Json other) {
        other.erase("atLeast");
        other.erase("atMost");
        return other == pin;
    });
    if (!figure.isShare()) {
        pin.set("atLeast", withDigits(value * 0.99, 3));
        pin.set("atMost", withDigits(value * 1.01, 3));
    } else if (value >= 0.01) {
        pin.set("atLeast", std::floor(value * 100 + 1e-7) / 100);
    } else {
        pin.set("atMost", std::ceil(value * 100 - 1e-7) / 100);
    }
    expect.editItems().push_back(std::move(pin));
}

} // namespace stirrup
