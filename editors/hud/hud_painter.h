#pragma once

#include "editors/hud/own_elements.h"
#include "editors/services/drawing.h"

#include <functional>

namespace stirrup {

/// What a HUD shows besides its model.
struct HudLabels {
    QString prompt;
    bool isArmed = true;
    /// For each built-in element, the key that goes with it. A button without one is not shown.
    std::array<std::optional<Key>, hudElements.size()> keys;
    /// Finds an element's image file. Empty if there is none.
    std::function<QString(const std::string& given)> findImage;
    QString weapon;
    double fieldOfView = 90;
    std::vector<ElementView> elements;
};

/// Paints a HUD's elements, each again only when it has changed.
class HudPainter {
public:
    /// A panel for each of `hudElements`, and then for each of the labels' elements. One that is not shown has no
    /// image.
    std::vector<Drawing::Panel> paint(const Hud& hud, const HudModel& model, const HudLabels& labels, QSize view,
                                      double pixelRatio);

    /// A line of text on a plate, after a key's glyph if there is one.
    static QImage caption(const QString& text, std::optional<Key> key, double pixelRatio);

private:
    struct Painted {
        std::string file;
        QImage own;   ///< That file's.
        QString from; ///< All else that its image depends on.
        QImage image;
    };

    const QImage& cached(size_t place, const QString& from, const std::string& file, const HudLabels& labels,
                         const std::function<QImage(const QImage& own)>& paintIt);
    Drawing::Panel paintBuiltIn(size_t index, const Hud& hud, const HudModel& model, const HudLabels& labels,
                                QSize view, double pixelRatio);

    std::vector<Painted> painted_;
};

QRectF safeAreaOf(const Hud& hud, QSize view);
/// `area` is what its anchor is a point of.
QRectF placeOf(const HudElement& element, QSizeF size, const QRectF& area);

} // namespace stirrup
