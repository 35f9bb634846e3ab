#include "app/viewport/figure_view.h"

#include <QImage>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QTexture>

namespace stirrup {

namespace {

using Qt3DCore::QAttribute;
using Qt3DRender::QAbstractTexture;
using Qt3DRender::QGeometryRenderer;
using Qt3DRender::QParameter;

template <class Item>
QByteArray bytesOf(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(std::span(items).size_bytes())};
}

Qt3DCore::QBuffer* makeBuffer(const QByteArray& bytes, Qt3DCore::QNode* parent) {
    auto* buffer = new Qt3DCore::QBuffer(parent);
    buffer->setData(bytes);
    return buffer;
}

QGeometryRenderer* makeRenderer(Qt3DCore::QBuffer* vertices, size_t vertexCount,
                                const std::vector<std::uint32_t>& corners) {
    auto* renderer = new QGeometryRenderer(vertices->parentNode());
    auto* geometry = new Qt3DCore::QGeometry(renderer);
    const auto addAttribute = [&](const QString& name, uint size, uint offset) {
        geometry->addAttribute(new QAttribute(vertices, name, QAttribute::Float, size, static_cast<uint>(vertexCount),
                                              offset, sizeof(SkinVertex), geometry));
    };
    addAttribute(QAttribute::defaultPositionAttributeName(), 3, offsetof(SkinVertex, position));
    addAttribute(QAttribute::defaultNormalAttributeName(), 3, offsetof(SkinVertex, normal));
    addAttribute(QAttribute::defaultColorAttributeName(), 4, offsetof(SkinVertex, color));
    addAttribute(QAttribute::defaultTextureCoordinateAttributeName(), 2, offsetof(SkinVertex, texturePosition));
    addAttribute("vertexBones", 4, offsetof(SkinVertex, bones));
    addAttribute("vertexWeights", 4, offsetof(SkinVertex, weights));
    auto* indices = new QAttribute(makeBuffer(bytesOf(corners), geometry), QAttribute::UnsignedInt, 1,
                                   static_cast<uint>(corners.size()), 0, 0, geometry);
    indices->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(indices);
    renderer->setGeometry(geometry);
    renderer->setMinPoint({-1, -1, -1});
    renderer->setMaxPoint({1, 1, 1});
    return renderer;
}

QAbstractTexture* makeTexture(const Texture& given, const Material& material, Qt3DCore::QNode* parent) {
    auto* texture = new Qt3DRender::QTexture2D(parent);
    texture->setGenerateMipMaps(true);
    texture->setMinificationFilter(QAbstractTexture::LinearMipMapNearest);
    texture->setMagnificationFilter(material.isPixelated ? QAbstractTexture::Nearest : QAbstractTexture::Linear);
    texture->setWrapMode(Qt3DRender::QTextureWrapMode(material.repeats ? Qt3DRender::QTextureWrapMode::Repeat
                                                                       : Qt3DRender::QTextureWrapMode::ClampToEdge));
    setImage(*texture, QImage(given.pixels.data(), given.width, given.height, QImage::Format_RGBA8888).copy());
    return texture;
}

/// A crowd of simple figures sends little.
size_t roomForBones(const Skin& skin) {
    constexpr size_t few = 32;
    return skin.bones.size() <= few ? few : mostSkinBones;
}

/// As figure.vert reads them.
QByteArray bonesOf(const PlacedFigure& placed) {
    const Skin& skin = *placed.figure->skin;
    const BonePlaces places = placed.bones();
    std::vector<glm::vec4> values{glm::vec4(placed.tint.value_or(Vec3{}), placed.tint ? 1 : 0)};
    for (const int bone : skin.bones) {
        const Quat turn = placed.turn * places[bone].turn;
        values.emplace_back(turn.x, turn.y, turn.z, turn.w);
        values.emplace_back(placed.toWorld(carried({}, *placed.figure->rig, places, bone)),
                            placed.scale * places[bone].scale);
    }
    values.resize(1 + 2 * roomForBones(skin), glm::vec4(0));
    return bytesOf(values);
}

} // namespace

std::vector<FigureView::Piece> FigureView::makePieces(const Model& model, const PlacedFigure& placed) {
    const Skin& skin = *placed.figure->skin;
    std::map<std::pair<int, bool>, std::vector<std::uint32_t>> sorted;
    for (size_t index = 0; index < skin.parts.size(); ++index) {
        const SkinPart& part = skin.parts[index];
        if (part.count == 0 || (!placed.shown.empty() && !placed.shown[index]))
            continue;
        const auto own = std::span(skin.corners).subspan(part.first, part.count);
        std::vector<std::uint32_t>& corners = sorted[{part.material, model.sides[index] != SeenSide::both}];
        if (model.sides[index] == SeenSide::back)
            corners.insert(corners.end(), own.rbegin(), own.rend());
        else
            corners.insert(corners.end(), own.begin(), own.end());
    }
    std::vector<Piece> pieces;
    pieces.reserve(sorted.size());
    for (const auto& [kind, corners] : sorted)
        pieces.push_back(
            {makeRenderer(model.vertices, skin.vertices.size(), corners), &skin.materials[kind.first], kind.second});
    return pieces;
}

FigureView::Slot FigureView::makeSlot(Model& model, const Batch& batch, const PlacedFigure& placed) {
    auto* entity = new Qt3DCore::QEntity(model.parent);
    const Slot slot{entity, makeBuffer(bonesOf(placed), entity)};
    for (const Piece& piece : batch.pieces) {
        const Material& given = *piece.material;
        auto* material = new Qt3DRender::QMaterial;
        material->setEffect(pipeline_.figureEffect({.mostBones = roomForBones(*placed.figure->skin),
                                                    .mostWeights = model.mostWeights,
                                                    .isOneSided = piece.isOneSided,
                                                    .isTextured = given.base != nullptr,
                                                    .isBumped = given.normal != nullptr,
                                                    .isCutOut = given.cutoff > 0,
                                                    .isGhost = placed.isGhost,
                                                    .isStill = areStill_,
                                                    .isSeen = placed.isSeen,
                                                    .castsShadow = placed.castsShadow}));
        material->addParameter(new QParameter("Bones", QVariant::fromValue(slot.bones)));
        material->addParameter(new QParameter("cutoff", static_cast<float>(given.cutoff)));
        for (const auto& [name, image] :
             {std::pair("baseTexture", given.base.get()), {"normalTexture", given.normal.get()}}) {
            if (!image)
                continue;
            QAbstractTexture*& texture = model.textures[{image, given.repeats, given.isPixelated}];
            if (!texture)
                texture = makeTexture(*image, given, model.parent);
            material->addParameter(new QParameter(name, texture));
        }
        auto* drawn = new Qt3DCore::QEntity(entity);
        drawn->addComponent(piece.renderer);
        drawn->addComponent(material);
    }
    return slot;
}

FigureView::Model& FigureView::modelOf(const PlacedFigure& placed) {
    Model& model = models_[placed.figure->skin];
    if (!model.parent) {
        model.parent = new Qt3DCore::QEntity(&root_);
        model.vertices = makeBuffer(bytesOf(placed.figure->skin->vertices), model.parent);
        const Skin& skin = *placed.figure->skin;
        // A level's room is seen from within, and can be hit from both sides.
        model.sides = areStill_ ? std::vector(skin.parts.size(), SeenSide::both) : seenSidesOf(skin);
        for (size_t vertex = 0; vertex < skin.vertices.size(); ++vertex) {
            model.reach = std::max(model.reach, length(skin.positionOf(vertex)));
            model.mostWeights = std::max(model.mostWeights,
                                         4 - static_cast<int>(std::ranges::count(skin.vertices[vertex].weights, 0.0F)));
        }
    }
    return model;
}

FigureView::Slot& FigureView::takeSlot(Model& model, const PlacedFigure& placed) {
    const auto [entry, isNew] =
        model.batches.try_emplace({placed.shown, placed.isSeen, placed.castsShadow, placed.isGhost});
    Batch& batch = entry->second;
    if (isNew)
        batch.pieces = makePieces(model, placed);
    if (batch.used == batch.pool.size())
        batch.pool.push_back(makeSlot(model, batch, placed));
    return batch.pool[batch.used++];
}

bool FigureView::show(std::span<const PlacedFigure> figures, const IsInView& isInView) {
    bool hasChanged = false;
    for (PlacedFigure placed : figures) {
        Model& model = modelOf(placed);
        placed.isSeen = placed.isSeen && (!isInView || isInView(placed.origin, model.reach * placed.scale * 1.5));
        if (!placed.isSeen && !placed.castsShadow)
            continue;
        const Slot& slot = takeSlot(model, placed);
        if (const QByteArray bones = bonesOf(placed); bones != slot.bones->data()) {
            slot.bones->setData(bones);
            hasChanged = true;
        }
    }
    for (auto& [skin, model] : models_) {
        for (auto& [manner, batch] : model.batches) {
            for (size_t index = 0; index < batch.pool.size(); ++index) {
                hasChanged = hasChanged || batch.pool[index].entity->isEnabled() != (index < batch.used);
                batch.pool[index].entity->setEnabled(index < batch.used);
            }
            hasChanged = hasChanged || std::exchange(batch.made, batch.pool.size()) != batch.pool.size();
            batch.used = 0;
        }
        if (skin.use_count() == 1) // Its file has been read again, or is no longer used.
            model.parent->deleteLater();
    }
    std::erase_if(models_, [](const auto& entry) { return entry.first.use_count() == 1; });
    return hasChanged;
}

} // namespace stirrup
