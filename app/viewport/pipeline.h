#pragma once

#include "core/movement/camera.h"

#include <QMatrix4x4>
#include <QVariant>

#include <map>

class QImage;

namespace Qt3DCore {
class QEntity;
}

namespace Qt3DExtras {
class Qt3DWindow;
}

namespace Qt3DRender {
class QAbstractTexture;
class QMaterial;
class QParameter;
class QSubtreeEnabler;
class QTechniqueFilter;
} // namespace Qt3DRender

namespace stirrup {

/// The frame graph, the materials and the values that their shaders share.
class Pipeline {
public:
    Pipeline(Qt3DExtras::Qt3DWindow& window, Qt3DCore::QEntity& root);

    Qt3DRender::QMaterial* level;   ///< Lit, and casts shadows.
    Qt3DRender::QMaterial* moving;  ///< Lit.
    Qt3DRender::QMaterial* skinned; ///< Lit. Each figure has a material of its own, with this one's effect.
    Qt3DRender::QMaterial* sky;
    Qt3DRender::QMaterial* sign;
    Qt3DRender::QMaterial* water;
    Qt3DRender::QMaterial* overlay; ///< Shows through everything.
    Qt3DRender::QMaterial* panel;   ///< On the screen. As with `skinned`, only its effect is used.

    void setCamera(const CameraView& view, double aspect);
    void setFeet(const Vec3& position, double radius);
    void setSignAtlas(const QImage& image);

    /// The level does not move, so its shadows are drawn only while this is on, and kept.
    void setDrawingShadows(bool isDrawing);
    void setShadowRegion(const Bounds& region);

private:
    void set(const QString& name, const QVariant& value);

    Qt3DRender::QTechniqueFilter* shared_;
    Qt3DRender::QSubtreeEnabler* shadowBranch_;
    Qt3DRender::QAbstractTexture* atlas_;
    std::map<QString, Qt3DRender::QParameter*> parameters_;
};

void setImage(Qt3DRender::QAbstractTexture& texture, const QImage& image);

} // namespace stirrup
