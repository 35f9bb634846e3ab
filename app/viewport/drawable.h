#pragma once

#include "app/viewport/vertices.h"

#include <Qt3DCore/QEntity>

namespace Qt3DCore {
class QAttribute;
class QBuffer;
class QTransform;
} // namespace Qt3DCore

namespace Qt3DRender {
class QGeometryRenderer;
class QMaterial;
} // namespace Qt3DRender

namespace stirrup {

/// An entity whose triangles can be replaced at any time.
class Drawable : public Qt3DCore::QEntity {
public:
    Drawable(Qt3DCore::QEntity* parent, Qt3DRender::QMaterial* material);

    void setVertices(const Vertices& vertices);
    void setPlace(const Vec3& position, double yaw = 0, double scale = 1);

private:
    Qt3DCore::QBuffer* buffer_;
    std::vector<Qt3DCore::QAttribute*> attributes_;
    Qt3DRender::QGeometryRenderer* renderer_;
    Qt3DCore::QTransform* transform_;
};

} // namespace stirrup
