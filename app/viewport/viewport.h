#pragma once

#include "app/viewport/picture.h"

#include <QWidget>

namespace stirrup {

/// Draws a world, or says why it cannot. It only watches, and redraws only when
/// something has moved. Keyboard and mouse events reach this widget, with or without OpenGL.
class Viewport : public QWidget {
    Q_OBJECT
public:
    Viewport();
    ~Viewport() override;

    bool canDraw() const { return view_ != nullptr; }
    void draw(const Picture& picture);

    /// Hands over the next frame, whatever covers the window. It never does if it cannot draw.
    void capture(const std::function<void(const QImage&)>& use);

    /// In place of its display's.
    void setRefreshRate(double rate);
    /// Whether `frameDone` is sent. Off by default, since it keeps Qt 3D from idling.
    void setCountingFrames(bool isCounting);

signals:
    void frameDone();

private:
    class View;
    std::unique_ptr<View> view_;
};

} // namespace stirrup
