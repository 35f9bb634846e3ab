#include "app/viewport/vertices.h"

#include "editors/widgets/text.h"

namespace stirrup {
namespace {

constexpr QColor defaultColor{0xa9, 0xb0, 0xba};

void addQuad(Vertices& vertices, const std::array<Vertex, 4>& corners) {
    for (const int corner : {0, 1, 2, 0, 2, 3})
        vertices.push_back(corners[corner]);
}

Vertices square(double reach, double alpha) {
    Vertices vertices;
    const auto at = [&](double x, double y) {
        return makeVertex({x * reach, y * reach, 0}, worldUp, defaultColor, alpha);
    };
    addQuad(vertices, {at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)});
    return vertices;
}

/// A capsule around the origin, squashed by `scale` and then moved to `center`.
void addCapsule(Vertices& vertices, const Vec3& center, double halfAxis, const Vec3& scale, const QColor& color) {
    constexpr int rings = 12;
    constexpr int sides = 24;
    // The equator comes twice, once for each cap.
    const auto at = [&](int ring, int side) {
        const bool isUpper = ring > rings / 2;
        const Vec3 outward = math::viewDirection(360.0 * side / sides, 180.0 * (ring - (isUpper ? 1 : 0)) / rings - 90);
        return makeVertex(center + outward * scale + Vec3(0, 0, isUpper ? halfAxis : -halfAxis), unit(outward / scale),
                          color, 0);
    };
    for (int ring = 0; ring <= rings; ++ring)
        for (int side = 0; side < sides; ++side)
            addQuad(vertices, {at(ring, side), at(ring, side + 1), at(ring + 1, side + 1), at(ring + 1, side)});
}

} // namespace

Vertex makeVertex(const Vec3& position, const Vec3& normal, const QColor& color, double alpha) {
    return {
        toFloats(position), toFloats(normal), {color.redF(), color.greenF(), color.blueF(), static_cast<float>(alpha)}};
}

void addBody(Vertices& vertices, const Body& body, const std::string& color) {
    const QColor paint = color.empty() ? defaultColor : QColor(qs(color));
    for (const Triangle& local : body.mesh->triangles) {
        const Triangle triangle = body.toWorld(local);
        for (const Vec3& corner : {triangle.a, triangle.b, triangle.c})
            vertices.push_back(makeVertex(corner, triangle.normal, paint, 1));
        if (!body.mesh->isSolid)
            for (const Vec3& corner : {triangle.c, triangle.b, triangle.a})
                vertices.push_back(makeVertex(corner, -triangle.normal, paint, 1));
    }
}

Vertices waterVertices(const Stage& stage) {
    Vertices vertices;
    for (size_t index = 0; index < stage.placed.size(); ++index) {
        const auto* water = std::get_if<WaterObject>(&stage.level->objects[index]);
        if (!water)
            continue;
        // A little smaller, so that it does not flicker against the walls of its pool.
        const Mesh mesh = makeBox(max(water->size - 2.0, water->size / 2.0));
        const QColor color = water->color.empty() ? QColor(0x2c, 0x86, 0xc8) : QColor(qs(water->color));
        for (const Triangle& triangle : mesh.triangles)
            for (const Vec3& corner : {triangle.a, triangle.b, triangle.c})
                vertices.push_back(makeVertex(stage.placed[index].extent.toWorld(corner), {}, color,
                                              triangle.normal.z > 0 ? 0.55 : 0.3));
    }
    return vertices;
}

Vertices lineVertices(const Drawing& drawing, bool showsThrough, const CameraView& camera, double pixelSize) {
    const Vec3 forward = math::viewDirection(camera.yaw, camera.pitch);
    const Vec3 right = math::viewDirection(camera.yaw + 90, 0);
    Vertices vertices;
    for (const Drawing::Patch& patch : showsThrough ? std::span<const Drawing::Patch>() : drawing.patches) {
        const auto at = [&](int corner) {
            constexpr std::array<Vec3, 4> fromMiddle{{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}}};
            return makeVertex(patch.corners[corner], patch.isSoft ? fromMiddle[corner] : Vec3{}, patch.color,
                              patch.color.alphaF());
        };
        addQuad(vertices, {at(0), at(1), at(2), at(3)});
    }
    for (const Drawing::Line& line : drawing.lines) {
        if (line.showsThrough != showsThrough)
            continue;
        const bool isDot = line.from == line.to;
        const Vec3 along = isDot ? right : Vec3{};
        const Vec3 across =
            isDot ? cross(forward, right) : unit(cross(line.to - line.from, line.from - camera.position));
        const auto at = [&](const Vec3& end, const Vec3& offset) {
            return makeVertex(end + offset * (dot(end - camera.position, forward) * pixelSize * line.width / 2), {},
                              line.color, 1);
        };
        addQuad(vertices, {at(line.from, -along - across), at(line.to, along - across), at(line.to, along + across),
                           at(line.from, across - along)});
    }
    return vertices;
}

Vertices groundVertices() {
    return square(60'000, 1);
}
Vertices screenVertices() {
    return square(1, 0);
}

Vertices characterVertices(double radius, double halfHeight) {
    Vertices vertices;
    const double head = 2 * halfHeight - radius;
    addCapsule(vertices, {0, 0, halfHeight}, halfHeight - radius, Vec3(radius), QColor(0xf2, 0x8c, 0x3c));
    addCapsule(vertices, {radius * 0.5, 0, head + radius * 0.1}, 0, Vec3(0.62, 0.78, 0.3) * radius,
               QColor(0x24, 0x30, 0x42));
    // A pack, so that the facing also shows from behind.
    const double pack = std::min(halfHeight - radius, radius) * 0.4;
    addCapsule(vertices, {-radius * 0.8, 0, (halfHeight + head) / 2 - pack / 2}, pack, Vec3(0.38, 0.55, 0.4) * radius,
               QColor(0x4a, 0x5a, 0x74));
    return vertices;
}

} // namespace stirrup
