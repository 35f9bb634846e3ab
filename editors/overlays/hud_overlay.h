#pragma once

#include "editors/hud/hud_painter.h"
#include "editors/services.h"
#include <QSize>

namespace stirrup {

/// The first player's HUD, and a line on what has just happened, such as the row that a dismount chose.
class HudOverlay : public QObject {
public:
    explicit HudOverlay(const Services& services);

    void draw(Drawing& drawing, QSize view, double pixelRatio);

    const QString& notice() const { return notice_; }
    /// The words and keys that go with the HUD's model.
    HudLabels labels() const;

private:
    void listen();

    Services services_;
    Device device_ = Device::keyboard;
    QString notice_;
    double noticeLeft_ = 0;
    QImage noticeImage_;
    HudPainter painter_;
};

} // namespace stirrup
