#pragma once

#include "editors/overlays/drawing.h"
#include "editors/services.h"
#include <QSize>

namespace stirrup {

/// What the first player is told over the view: what they can do here and with which key, and what just happened.
class HudOverlay : public QObject {
public:
    explicit HudOverlay(Preview& preview);

    void draw(Drawing& drawing, QSize view, double pixelRatio);

    const QString& notice() const { return notice_; }

private:
    /// A line of text after a key's glyph, painted again only when it changes.
    struct Caption {
        QString key;
        QString text;
        QImage image;
    };

    void listen();
    static const QImage& paint(Caption& caption, const QString& key, const QString& text, double pixelRatio);

    Preview& preview_;
    Device device_ = Device::keyboard;
    QString notice_;
    double noticeLeft_ = 0;
    Caption promptCaption_;
    Caption noticeCaption_;
};

} // namespace stirrup
