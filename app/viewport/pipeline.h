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
class QEffect;
class QMaterial;
class QParameter;
class QRenderCapture;
class QShaderProgram;
class QSubtreeEnabler;
class QTechniqueFilter;
} // namespace Qt3DRender

namespace stirrup {

/// What a figure's shaders must do.
struct FigureShading {
    size_t mostBones = 0;
    int mostWeights = 4;
    bool isOneSided = false;
    bool isTextured = false;
    bool isBumped = false;
    bool isCutOut = false;
    bool isGhost = false;
    bool isStill = false;
    bool isSeen = true;
    bool castsShadow = true;

    auto
    operator<=>(const FigureShading&) const = default; // NOLINT(modernize-use-nullptr): the 0 is the compiler's own.
};

/// The frame graph, the materials and the values that their shaders share.
class Pipeline {
public:
    Pipeline(Qt3DExtras::Qt3DWindow& window, Qt3DCore::QEntity& root, bool drawsFinely);

    Qt3DRender::QMaterial* level;  ///< Lit, and casts shadows that are kept.
    Qt3DRender::QMaterial* moving; ///< Lit, and casts shadows near the view.
    Qt3DRender::QMaterial* ground; ///< Lit.
    Qt3DRender::QMaterial* sky;
    Qt3DRender::QMaterial* sign;
    Qt3DRender::QMaterial* water;
    Qt3DRender::QMaterial* overlay; ///< Shows through everything.
    Qt3DRender::QMaterial* panel;   ///< On the screen. Only its effect is used.
    Qt3DRender::QRenderCapture* capture;

    /// Each figure has materials of its own, with such an effect.
    Qt3DRender::QEffect* figureEffect(const FigureShading& shading);

    /// Returns whether that changes anything.
    bool setDrawingFinely(bool drawsFinely);
    void setCamera(const CameraView& view, double aspect);
    void setSignAtlas(const QImage& image);

    /// The level does not move, so its shadows are drawn only while this is on, and kept.
    void setDrawingShadows(bool isDrawing);
    void setShadowRegion(const Bounds& region);

private:
    struct Pass {
        QString stage;
        QString shader;
        QByteArray defines;
        bool isOneSided = false;
    };

    Qt3DRender::QEffect* makeEffect(const std::vector<Pass>& passes);
    Qt3DRender::QMaterial* makeMaterial(const std::vector<Pass>& passes);
    void setCode(Qt3DRender::QShaderProgram& program, const Pass& pass) const;
    void set(const QString& name, const QVariant& value);

    Qt3DCore::QEntity& root_;
    bool drawsFinely_;
    float shadowTexel_ = 1;
    Qt3DRender::QAbstractTexture* nearMap_;
    std::vector<std::pair<Qt3DRender::QShaderProgram*, Pass>> programs_;
    std::map<FigureShading, Qt3DRender::QEffect*> figureEffects_;
    Qt3DRender::QTechniqueFilter* shared_;
    Qt3DRender::QSubtreeEnabler* shadowBranch_;
    Qt3DRender::QAbstractTexture* atlas_;
    std::map<QString, Qt3DRender::QParameter*> parameters_;
};

/// Whether what stands here can be in the map of moving shadows, for this view.
bool isNearView(const Vec3& point, const CameraView& view);

/// The field of view is horizontal, as in Unreal.
QMatrix4x4 lensOf(const CameraView& view, double aspect);
QMatrix4x4 worldToClipOf(const CameraView& view, double aspect);

void setImage(Qt3DRender::QAbstractTexture& texture, const QImage& image);

} // namespace stirrup
