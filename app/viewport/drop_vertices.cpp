#include "app/viewport/drop_vertices.h"

#include "core/world/systems.h"
#include "editors/widgets/text.h"

namespace stirrup {

namespace {

constexpr QColor woodColor{0xb0, 0x84, 0x50};
constexpr QColor frameColor{0x4d, 0x62, 0x48};

void addBox(Vertices& vertices, const Vec3& center, const Vec3& size, const math::Yaw& yaw, const QColor& color) {
    static const Mesh cube = makeBox(Vec3(1));
    for (const Triangle& triangle : cube.triangles)
        for (const Vec3& corner : {triangle.a, triangle.b, triangle.c})
            vertices.push_back(makeVertex(center + yaw.turn(corner * size), yaw.turn(triangle.normal), color, 0));
}

/// Slats with gaps, so that its boxes show.
void addShell(Vertices& vertices, const Drop& drop, const Vec3& size) {
    const math::Yaw yaw(drop.yaw);
    const auto add = [&](const Vec3& center, const Vec3& extent, const QColor& color) {
        addBox(vertices, drop.position + yaw.turn(center * size), extent * size, yaw, color);
    };
    add({0, 0, 0.975}, {1, 1, 0.05}, frameColor);
    for (const double side : {-1, 1}) {
        for (const double other : {-1, 1})
            add({0.455 * side, 0.455 * other, 0.5}, {0.088, 0.088, 0.96}, frameColor);
        for (const double height : {0.4, 0.61, 0.82}) {
            add({0.475 * side, 0, height}, {0.03, 0.84, 0.16}, woodColor);
            add({0, 0.475 * side, height}, {0.84, 0.03, 0.16}, woodColor);
        }
    }
}

void addParachute(Vertices& vertices, Drawing& overlay, const OrientedBox& crate) {
    constexpr int gores = 12;
    const double radius = 1.1 * length(horizontal(crate.local.max - crate.local.min));
    const Vec3 center = crate.toWorld(worldUp * (crate.local.max.z + radius));
    for (int gore = 0; gore < gores; ++gore) {
        const auto outward = [&](int along, int up) {
            return math::viewDirection(360.0 * (gore + along) / gores, 18.0 * (up + 1));
        };
        const auto pointAt = [&](const Vec3& direction) {
            return center + direction * Vec3(radius, radius, radius * 0.75);
        };
        const QColor color = gore % 2 == 0 ? QColor(0xe8, 0x5a, 0x3c) : QColor(0xf4, 0xf0, 0xe6);
        for (int ring = 0; ring < 4; ++ring) {
            const std::array corners{outward(0, ring), outward(1, ring), outward(1, ring + 1), outward(0, ring + 1)};
            for (const int corner : {0, 1, 2, 0, 2, 3, 2, 1, 0, 3, 2, 0}) // Both sides.
                vertices.push_back(makeVertex(pointAt(corners[corner]), corners[corner], color, 0));
        }
        const Vec3 toward = crate.yaw.turnBack(outward(0, 0));
        overlay.line(crate.corner(4 + (toward.x > 0 ? 1 : 0) + (toward.y > 0 ? 2 : 0)), pointAt(outward(0, 0)),
                     QColor(0x40, 0x40, 0x40), 1);
    }
}

} // namespace

Vertices dropVertices(const World& world, const Definitions& definitions, Drawing& overlay) {
    Vertices vertices;
    overlay.showsThrough = false;
    for (const Drop& drop : world.drops) {
        const AirDrop& asset = definitions.rules->airDropAt(drop.asset);
        const math::Yaw yaw(drop.yaw);
        const auto addSupply = [&](const Vec3& center, int slot) {
            const double side = 2 * asset.boxRadius;
            const QColor color(qs(asset.supplyOf(asset.kindIn(slot, world.seed, drop.lot)).color));
            addBox(vertices, center, Vec3(0.86, 0.86, 0.98) * side, yaw, color);
            addBox(vertices, center, Vec3(0.2, 0.88, 1) * side, yaw, Qt::white);
        };
        addBox(vertices, drop.position + worldUp * (asset.baseHeight() / 2),
               {asset.size.x, asset.size.y, asset.baseHeight()}, yaw, woodColor.darker(130));
        if (drop.state == DropState::falling || drop.state == DropState::active)
            addShell(vertices, drop, asset.size);
        if (drop.state == DropState::falling)
            addParachute(vertices, overlay, extentOf(drop, asset));
        for (int slot = 0; slot < carriedBy(drop, asset); ++slot)
            addSupply(drop.position + yaw.turn(asset.offsetOf(slot)), slot);
        for (const SupplyBox& box : drop.boxes)
            if (box.phase != SupplyBox::Phase::lost)
                addSupply(centerOf(box, definitions.stage->scene, world.time()), box.slot);
    }
    const Stage& stage = *definitions.stage;
    runSystems(&System::draw, world, definitions, [&](int index, bool isFilled) {
        const std::string& own = baseOf(stage.level->objects[index]).color;
        const QColor color = own.empty() ? woodColor : QColor(qs(own));
        const OrientedBox& box = stage.placed[index].extent;
        if (isFilled)
            addBox(vertices, box.toWorld(box.local.center()), box.local.max - box.local.min, box.yaw, color);
        else
            overlay.box(box, color);
    });
    return vertices;
}

} // namespace stirrup
