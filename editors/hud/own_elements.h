// How the designer's own elements look.
#pragma once

#include "core/gameplay/hud.h"
#include "core/gameplay/hud_model.h"
#include "core/input/keys.h"

#include <QImage>

namespace stirrup {

struct WheelWindow;

/// An element with all that it shows.
struct ElementView {
    struct Sector {
        QString name;
        bool isAvailable = true;
    };

    const OwnElement* element = nullptr;
    Gauge gauge;
    bool isShown = true;
    std::optional<Key> key;      ///< Of a button.
    std::optional<QPointF> mark; ///< Where a lock-on's enemy is in the view.
    std::vector<Sector> sectors;
};

/// By its settings, in play.
bool isShownWith(const OwnElement& element, const Gauge& gauge);
std::vector<ElementView::Sector> sectorsOf(const WheelWindow& wheel);

/// Differs whenever its image would.
QString lookOf(const ElementView& view);
/// `own` is the designer's image, if there is one.
QImage paintElement(const ElementView& view, const QImage& own, double pixelRatio);

} // namespace stirrup
