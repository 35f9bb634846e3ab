#include "app/viewport/figure_view.h"

#include <QVector4D>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>

namespace stirrup {

namespace {

using Qt3DCore::QAttribute;
using Qt3DRender::QGeometryRenderer;

template <class Item>
Qt3DCore::QBuffer* makeBuffer(const std::vector<Item>& items, Qt3DCore::QNode* parent) {
    auto* buffer = new Qt3DCore::QBuffer(parent);
    buffer->setData(
        QByteArray(reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(std::span(items).size_bytes())));
    return buffer;
}

QGeometryRenderer* makeRenderer(const Figure& figure, Qt3DCore::QNode* parent) {
    auto* renderer = new QGeometryRenderer(parent);
    auto* geometry = new Qt3DCore::QGeometry(renderer);
    Qt3DCore::QBuffer* vertices = makeBuffer(figure.vertices, geometry);
    const auto addAttribute = [&](const QString& name, uint size, uint offset) {
        geometry->addAttribute(new QAttribute(vertices, name, QAttribute::Float, size,
                                              static_cast<uint>(figure.vertices.size()), offset, sizeof(SkinVertex),
                                              geometry));
    };
    addAttribute(QAttribute::defaultPositionAttributeName(), 3, offsetof(SkinVertex, position));
    addAttribute(QAttribute::defaultNormalAttributeName(), 3, offsetof(SkinVertex, normal));
    addAttribute(QAttribute::defaultColorAttributeName(), 3, offsetof(SkinVertex, color));
    addAttribute("joints", 4, offsetof(SkinVertex, joints));
    addAttribute("weights", 4, offsetof(SkinVertex, weights));
    auto* indices = new QAttribute(makeBuffer(figure.triangles, geometry), QAttribute::UnsignedInt, 1,
                                   static_cast<uint>(figure.triangles.size()), 0, 0, geometry);
    indices->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(indices);
    renderer->setGeometry(geometry);
    renderer->setMinPoint({-1, -1, -1});
    renderer->setMaxPoint({1, 1, 1});
    return renderer;
}

QVector4D toQt(const Vec3& v, double w) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z), static_cast<float>(w)};
}

} // namespace

FigureView::Slot& FigureView::takeSlot(const std::shared_ptr<const Figure>& figure) {
    Batch& batch = batches_[figure];
    if (!batch.parent) {
        batch.parent = new Qt3DCore::QEntity(&root_);
        batch.renderer = makeRenderer(*figure, batch.parent);
    }
    if (batch.used == batch.pool.size()) {
        const Slot slot{new Qt3DCore::QEntity(batch.parent), new Qt3DRender::QParameter("turns[0]", QVariant()),
                        new Qt3DRender::QParameter("places[0]", QVariant())};
        auto* material = new Qt3DRender::QMaterial;
        material->setEffect(pipeline_.skinned->effect());
        material->addParameter(slot.turns);
        material->addParameter(slot.places);
        slot.entity->addComponent(batch.renderer);
        slot.entity->addComponent(material);
        batch.pool.push_back(slot);
    }
    return batch.pool[batch.used++];
}

bool FigureView::show(std::span<const PlacedFigure> figures) {
    bool hasChanged = false;
    for (const PlacedFigure& placed : figures) {
        const JointPlaces joints = placeJoints(*placed.figure, placed.pose);
        QVariantList turns;
        QVariantList places;
        for (int joint = 0; joint < std::ssize(placed.figure->joints); ++joint) {
            const Quat turn = placed.turn * joints[joint].turn;
            turns << toQt({turn.x, turn.y, turn.z}, turn.w);
            places << toQt(placed.toWorld(carried({}, *placed.figure, joints, joint)), placed.scale);
        }
        const Slot& slot = takeSlot(placed.figure);
        hasChanged = hasChanged || slot.turns->value() != turns || slot.places->value() != places;
        slot.turns->setValue(turns);
        slot.places->setValue(places);
    }
    for (auto& [figure, batch] : batches_) {
        for (size_t i = 0; i < batch.pool.size(); ++i) {
            hasChanged = hasChanged || batch.pool[i].entity->isEnabled() != (i < batch.used);
            batch.pool[i].entity->setEnabled(i < batch.used);
        }
        batch.used = 0;
        if (figure.use_count() == 1) // Its file has been read again, or is no longer used.
            batch.parent->deleteLater();
    }
    std::erase_if(batches_, [](const auto& entry) { return entry.first.use_count() == 1; });
    return hasChanged;
}

} // namespace stirrup
