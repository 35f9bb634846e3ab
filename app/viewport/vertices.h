#pragma once

#include "core/movement/camera.h"
#include "core/world/definitions.h"
#include "editors/services/drawing.h"

#include <QColor>

// What the viewport draws, as plain triangles. No Qt 3D here.
namespace stirrup {

struct Vertex {
    std::array<float, 3> position;
    std::array<float, 3> normal;
    std::array<float, 4> color;

    bool operator==(const Vertex&) const = default;
};

using Vertices = std::vector<Vertex>;

Vertex makeVertex(const Vec3& position, const Vec3& normal, const QColor& color, double alpha);

/// The very triangles that the character collides with. An open mesh gets both sides, since both can be hit.
void addBody(Vertices& vertices, const Body& body, const std::string& color);

Vertices waterVertices(const Stage& stage);

/// Its patches, and its lines as strips that face a camera. `pixelSize` is the length of a pixel at a distance of 1.
Vertices lineVertices(const Drawing& drawing, bool showsThrough, const CameraView& camera, double pixelSize);

/// A patch of the endless floor, around the origin.
Vertices groundVertices();

/// A capsule with a visor, standing on the origin and facing +X.
Vertices characterVertices(double radius, double halfHeight);

/// Two triangles that cover the screen.
Vertices screenVertices();

} // namespace stirrup
