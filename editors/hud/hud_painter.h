#pragma once

#include "core/gameplay/hud.h"
#include "core/input/keys.h"
#include "editors/services/drawing.h"
#include <QString>
#include <filesystem>
#include <functional>
#include <map>

namespace stirrup {

/// What a HUD shows besides its model.
struct HudLabels {
    QString prompt;
    bool isArmed = true;
    /// For each element, the key that goes with it. A button without one is not shown.
    std::array<std::optional<Key>, hudElements.size()> keys;
    /// Finds an element's image file. Empty if there is none.
    std::function<QString(const std::string& given)> findImage;
};

/// Paints a HUD's elements, each again only when it has changed.
class HudPainter {
public:
    /// A panel for each of `hudElements`. One that is not shown has no image.
    std::vector<Drawing::Panel> paint(const Hud& hud, const HudModel& model, const HudLabels& labels, QSize view,
                                      double pixelRatio);

    /// A line of text on a plate, after a key's glyph if there is one.
    static QImage caption(const QString& text, std::optional<Key> key, double pixelRatio);

private:
    struct Painted {
        QString from; ///< All that its image depends on.
        QImage image;
    };
    std::array<Painted, hudElements.size()> painted_;
};

QRectF placeOf(const HudElement& element, QSizeF size, QSize view);

} // namespace stirrup
