#pragma once

#include "app/viewport/drawable.h"
#include "app/viewport/pipeline.h"
#include "editors/services/drawing.h"

namespace stirrup {

/// Draws images over the view. An image is uploaded only when it changes.
class PanelView {
public:
    PanelView(Qt3DCore::QEntity& root, Pipeline& pipeline) : root_(root), pipeline_(pipeline) {}

    /// Returns whether anything looks different from the last time.
    bool show(std::span<const Drawing::Panel> panels, QSize view);

private:
    struct Slot {
        Drawable* drawable;
        Qt3DRender::QAbstractTexture* texture;
        Qt3DRender::QParameter* place;
        qint64 imageKey = 0;
    };

    void addSlot();

    Qt3DCore::QEntity& root_;
    Pipeline& pipeline_;
    std::vector<Slot> pool_;
};

} // namespace stirrup
