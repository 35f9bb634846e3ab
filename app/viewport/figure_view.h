#pragma once

#include "app/viewport/pipeline.h"
#include "app/viewport/skin_sides.h"
#include "core/looks/placed_figure.h"

#include <functional>
#include <map>
#include <span>

namespace Qt3DCore {
class QBuffer;
class QNode;
} // namespace Qt3DCore

namespace Qt3DRender {
class QGeometryRenderer;
}

namespace stirrup {

/// Draws figures, skinned by the vertex shader. Those of one model share its buffers and its textures.
class FigureView {
public:
    /// Still ones are part of the level, whose shadows are drawn only when it changes.
    FigureView(Qt3DCore::QEntity& root, Pipeline& pipeline, bool areStill)
        : root_(root), pipeline_(pipeline), areStill_(areStill) {}

    /// Of a ball, by its middle and its radius.
    using IsInView = std::function<bool(const Vec3&, double)>;

    /// Returns whether anything looks different from the last time.
    bool show(std::span<const PlacedFigure> figures, const IsInView& isInView = {});

private:
    /// The shown triangles of one material.
    struct Piece {
        Qt3DRender::QGeometryRenderer* renderer;
        const Material* material;
        bool isOneSided;
    };
    struct Slot {
        Qt3DCore::QEntity* entity;
        Qt3DCore::QBuffer* bones;
    };
    struct Batch {
        std::vector<Piece> pieces;
        std::vector<Slot> pool;
        size_t used = 0;
        size_t made = 0; ///< The size of the pool when it was last shown.
    };
    /// Its shown parts, and whether it is seen, casts a shadow and is a ghost.
    using Manner = std::tuple<ShownParts, bool, bool, bool>;
    struct Model {
        Qt3DCore::QEntity* parent = nullptr;
        Qt3DCore::QBuffer* vertices = nullptr;
        std::map<std::tuple<const Texture*, bool, bool>, Qt3DRender::QAbstractTexture*> textures;
        std::map<Manner, Batch> batches;
        double reach = 0; ///< From its origin, at rest.
        int mostWeights = 1;
        std::vector<SeenSide> sides;
    };

    Model& modelOf(const PlacedFigure& placed);
    Slot& takeSlot(Model& model, const PlacedFigure& placed);
    Slot makeSlot(Model& model, const Batch& batch, const PlacedFigure& placed);
    static std::vector<Piece> makePieces(const Model& model, const PlacedFigure& placed);

    Qt3DCore::QEntity& root_;
    Pipeline& pipeline_;
    bool areStill_;
    std::map<std::shared_ptr<const Skin>, Model> models_;
};

} // namespace stirrup
