#include "app/viewport/signs.h"

#include "app/viewport/pipeline.h"
#include "editors/widgets/text.h"

#include <QApplication>
#include <QPainter>

namespace stirrup {
namespace {

constexpr int rowHeight = 48;
constexpr int atlasWidth = 1024;
constexpr int tallestAtlas = 4096;

/// Over the middle of the object, at the height that its surface has there.
Vec3 anchorOf(const Stage& stage, int object) {
    const OrientedBox& extent = stage.placed[object].extent;
    const Vec3 top = extent.toWorld({extent.local.center().x, extent.local.center().y, extent.local.max.z + 1});
    const auto hit = stage.scene.castRay(top, {0, 0, extent.corner(0).z - top.z});
    const bool isOwnSurface = hit && hit->body >= 0 && stage.scene.bodies()[hit->body].object == object;
    return (isOwnSurface ? hit->point : top) + Vec3(0, 0, 25);
}

} // namespace

Signs makeSigns(const Stage& stage) {
    QFont font = QApplication::font();
    font.setPixelSize(27);
    font.setWeight(QFont::DemiBold);
    const QFontMetrics metrics(font);

    struct Sign {
        QString text;
        QRect cell;
        Vec3 anchor;
    };
    std::vector<Sign> all;
    QPoint next;
    for (int object = 0; object < std::ssize(stage.placed); ++object) {
        const LevelObjectBase& base = baseOf(stage.level->objects[object]);
        const std::string& label =
            base.label.empty() && std::holds_alternative<RegionObject>(stage.level->objects[object]) ? base.name
                                                                                                     : base.label;
        if (label.empty())
            continue;
        const QString text = metrics.elidedText(qs(label), Qt::ElideRight, atlasWidth / 2);
        const int width = metrics.horizontalAdvance(text) + 32;
        if (next.x() + width > atlasWidth)
            next = {0, next.y() + rowHeight};
        if (next.y() + rowHeight > tallestAtlas)
            break;
        all.push_back({text, QRect(next, QSize(width, rowHeight)), anchorOf(stage, object)});
        next.rx() += width;
    }

    Signs signs{QImage(atlasWidth, std::min(next.y() + rowHeight, tallestAtlas), QImage::Format_RGBA8888)};
    signs.atlas.fill(Qt::transparent);
    QPainter painter(&signs.atlas);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    painter.setBrush(QColor(0x1b, 0x1e, 0x24, 200));
    for (const Sign& sign : all) {
        painter.setPen(Qt::NoPen);
        painter.drawRoundedRect(sign.cell.adjusted(4, 4, -4, -4), 10, 10);
        painter.setPen(Qt::white);
        painter.drawText(sign.cell, Qt::AlignCenter, sign.text);

        const QRectF cell = sign.cell;
        for (const Vec2& corner : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 0), Vec2(1, 1), Vec2(0, 1)}) {
            Vertex vertex = makeVertex(sign.anchor, {(corner.x - 0.5) * cell.width() / rowHeight, corner.y, 0}, {}, 0);
            vertex.color[0] = static_cast<float>((cell.left() + corner.x * cell.width()) / atlasWidth);
            vertex.color[1] = static_cast<float>((cell.bottom() - corner.y * rowHeight) / signs.atlas.height());
            signs.vertices.push_back(vertex);
        }
    }
    painter.end();
    return signs;
}

Vertices uncoveredSigns(const Signs& signs, const Stage& stage, const CameraView& camera, double aspect) {
    constexpr size_t cornersInSign = 6;
    struct Seen {
        float depth;
        QRectF place;
        std::span<const Vertex> corners;
    };
    const QMatrix4x4 lens = lensOf(camera, aspect);
    const QMatrix4x4 worldToClip = worldToClipOf(camera, aspect);
    std::vector<Seen> inView;
    for (size_t first = 0; first < signs.vertices.size(); first += cornersInSign) {
        const Vertex& corner = signs.vertices[first];
        const QVector4D at = worldToClip.map(QVector4D(corner.position[0], corner.position[1], corner.position[2], 1));
        if (at.w() <= 0)
            continue;
        const double height = std::clamp(at.w() * 0.052, 24.0, 130.0) / at.w(); // As in sign.vert.
        const double halfWidth = std::abs(corner.normal[0]) * height * lens(0, 0);
        const QRectF place(at.x() / at.w() - halfWidth, at.y() / at.w(), 2 * halfWidth, height * lens(1, 1));
        if (place.intersects({-1, -1, 2, 2}))
            inView.push_back({at.w(), place, std::span(signs.vertices).subspan(first, cornersInSign)});
    }
    std::ranges::stable_sort(inView, {}, &Seen::depth);
    std::vector<QRectF> taken;
    Vertices shown;
    for (const Seen& sign : inView) {
        const auto [x, y, z] = sign.corners.front().position;
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(sign.place); }) ||
            stage.scene.castRay(camera.position, Vec3(x, y, z + 12) - camera.position))
            continue;
        taken.push_back(sign.place);
        shown.insert(shown.end(), sign.corners.begin(), sign.corners.end());
    }
    return shown;
}

} // namespace stirrup
