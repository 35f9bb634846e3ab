#pragma once

#include "editors/hud/hud_painter.h"
#include "editors/services/services.h"
#include <QSize>

namespace stirrup {

/// A player's HUD, and a line on what has just happened, such as the row that a dismount chose.
class HudOverlay : public QObject {
public:
    HudOverlay(const Services& services, Viewpoint viewpoint);

    void draw(Drawing& drawing, const CameraView& camera, QSize view, double pixelRatio);

    const QString& notice() const { return notice_; }
    /// The words and keys that go with the HUD's model.
    HudLabels labels() const;

private:
    void listen();
    std::vector<ElementView> elementsIn(const CameraView& camera, QSize view) const;

    const Player& viewer() const {
        return viewpoint_.in(services_.preview).players[viewpoint_.playerIn(services_.preview)];
    }

    Services services_;
    Viewpoint viewpoint_;
    Device device_ = Device::keyboard;
    QString notice_;
    double noticeLeft_ = 0;
    QImage noticeImage_;
    HudPainter painter_;
};

} // namespace stirrup
