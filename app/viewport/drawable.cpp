#include "app/viewport/drawable.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>
#include <Qt3DCore/QTransform>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>

namespace stirrup {

using Qt3DCore::QAttribute;
using Qt3DRender::QGeometryRenderer;

Drawable::Drawable(QEntity* parent, Qt3DRender::QMaterial* material)
    : QEntity(parent), buffer_(new Qt3DCore::QBuffer(this)), renderer_(new QGeometryRenderer(this)),
      transform_(new Qt3DCore::QTransform(this)) {
    auto* geometry = new Qt3DCore::QGeometry(this);
    const auto addAttribute = [&](const QString& name, uint size, uint offset) {
        attributes_.push_back(
            new QAttribute(buffer_, name, QAttribute::Float, size, 0, offset, sizeof(Vertex), geometry));
        geometry->addAttribute(attributes_.back());
    };
    addAttribute(QAttribute::defaultPositionAttributeName(), 3, offsetof(Vertex, position));
    addAttribute(QAttribute::defaultNormalAttributeName(), 3, offsetof(Vertex, normal));
    addAttribute(QAttribute::defaultColorAttributeName(), 4, offsetof(Vertex, color));
    renderer_->setGeometry(geometry);
    // Nothing is culled or picked by Qt 3D. Given bounds spare it from walking the vertices after each change.
    renderer_->setMinPoint({-1, -1, -1});
    renderer_->setMaxPoint({1, 1, 1});
    addComponent(renderer_);
    addComponent(material);
    addComponent(transform_);
    setEnabled(false);
}

void Drawable::setVertices(const Vertices& vertices) {
    setEnabled(!vertices.empty());
    if (vertices.empty())
        return;
    buffer_->setData(QByteArray(reinterpret_cast<const char*>(vertices.data()),
                                static_cast<qsizetype>(std::span(vertices).size_bytes())));
    for (QAttribute* attribute : attributes_)
        attribute->setCount(static_cast<uint>(vertices.size()));
    renderer_->setVertexCount(static_cast<int>(vertices.size()));
}

void Drawable::setPlace(const Vec3& position, double yaw, double scale) {
    transform_->setScale(static_cast<float>(scale));
    transform_->setTranslation(QVector3D(position.x, position.y, position.z));
    transform_->setRotation(QQuaternion::fromAxisAndAngle(0, 0, 1, static_cast<float>(yaw)));
}

} // namespace stirrup
