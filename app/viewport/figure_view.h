#pragma once

#include "app/viewport/pipeline.h"
#include "core/gameplay/figures.h"
#include <map>
#include <span>

namespace Qt3DRender {
class QGeometryRenderer;
}

namespace stirrup {

/// Draws jointed figures, skinned by the vertex shader. Those of one model share its buffers.
class FigureView {
public:
    FigureView(Qt3DCore::QEntity& root, Pipeline& pipeline) : root_(root), pipeline_(pipeline) {}

    /// Returns whether anything looks different from the last time.
    bool show(std::span<const PlacedFigure> figures);

private:
    struct Slot {
        Qt3DCore::QEntity* entity;
        Qt3DRender::QParameter* turns;
        Qt3DRender::QParameter* places;
    };
    struct Batch {
        Qt3DCore::QEntity* parent = nullptr;
        Qt3DRender::QGeometryRenderer* renderer = nullptr;
        std::vector<Slot> pool;
        size_t used = 0;
    };

    Slot& takeSlot(const std::shared_ptr<const Figure>& figure);

    Qt3DCore::QEntity& root_;
    Pipeline& pipeline_;
    std::map<std::shared_ptr<const Figure>, Batch> batches_;
};

} // namespace stirrup
