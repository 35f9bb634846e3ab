#pragma once

#include "app/viewport/drawable.h"
#include "app/viewport/figure_view.h"
#include "app/viewport/signs.h"

#include <QImage>

namespace stirrup {

/// Draws a level. Its still shapes are one batch; each mesh file and each moving box has its own, which only
/// has to be placed again when it is dragged or moves.
class StageView {
public:
    StageView(Qt3DCore::QEntity& root, Pipeline& pipeline);

    /// Returns whether the level has changed, and so its shadows.
    bool show(const std::shared_ptr<const Stage>& stage, double time, const Vec3& viewer);
    /// Those that no nearer one covers.
    void showSigns(const CameraView& camera, double aspect);

private:
    struct Separate {
        Drawable* drawable;
        std::shared_ptr<const Mesh> firstMesh; ///< With `color`, what its vertices were made from.
        std::string color;
        const Body* body = nullptr;
    };

    void rebuild();
    void showSeparately(std::vector<Separate>& list, size_t place, std::span<const Body> bodies,
                        Qt3DRender::QMaterial* material);

    Qt3DCore::QEntity& root_;
    Pipeline& pipeline_;
    Drawable* still_;
    Drawable* ground_;
    Drawable* water_;
    Drawable* signs_;
    std::vector<Separate> models_;
    std::vector<Separate> movers_;
    std::shared_ptr<const Stage> stage_;
    FigureView looks_; ///< Of the mesh files that have materials.
    Signs allSigns_;
    Vertices shownSigns_;
    std::pair<CameraView, double> signsSeenFrom_;
};

} // namespace stirrup
