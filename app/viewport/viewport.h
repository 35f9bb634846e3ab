#pragma once

#include "core/sim/world.h"
#include "editors/overlays/drawing.h"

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
    /// Without a `camera`, through the first player's.
    void draw(const World& world, const Definitions& definitions, const Drawing& overlay = {},
              const std::optional<CameraView>& camera = {});

    /// Whether `frameDone` is sent. Off by default, since it keeps Qt 3D from idling.
    void setCountingFrames(bool isCounting);

signals:
    void frameDone();

private:
    class View;
    std::unique_ptr<View> view_;
};

} // namespace stirrup
