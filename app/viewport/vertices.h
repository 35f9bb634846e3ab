#pragma once

#include "core/sim/definitions.h"

#include <QColor>

// What the viewport draws, as plain triangles. No Qt 3D here.
namespace stirrup {

struct Vertex {
    std::array<float, 3> position;
    std::array<float, 3> normal;
    std::array<float, 4> color;
};

using Vertices = std::vector<Vertex>;

Vertex makeVertex(const Vec3& position, const Vec3& normal, const QColor& color, double alpha);

/// Every solid of a level, in world space. These are the very triangles that the character collides with.
Vertices levelVertices(const Stage& stage);

/// A patch of the endless floor, around the origin.
Vertices groundVertices();

/// A capsule with a visor, standing on the origin and facing +X.
Vertices characterVertices(double radius, double halfHeight);

/// Two triangles that cover the screen.
Vertices screenVertices();

} // namespace stirrup
