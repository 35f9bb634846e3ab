#include "core/collision/mesh.h"

#include <algorithm>
#include <cstdint>

namespace stirrup {
namespace {

std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ bits >> 32) * 0x9E3779B97F4A7C15;
    return (bits ^ bits >> 29) * 0x9E3779B97F4A7C15;
}

std::uint64_t fingerprint(const Vec3& from, const Vec3& to) {
    std::uint64_t bits = 1;
    for (const double coordinate : {from.x, from.y, from.z, to.x, to.y, to.z})
        bits = scramble(bits + std::bit_cast<std::uint64_t>(coordinate + 0.0)); // Adding zero turns -0 into 0.
    return bits;
}

/// In a watertight mesh each edge is also walked the other way, so their fingerprints cancel.
bool enclosesVolume(std::span<const Corners> corners) {
    std::uint64_t openEdges = 0;
    double volume = 0;
    for (const Corners& corner : corners) {
        for (size_t i = 0; i < 3; ++i)
            openEdges += fingerprint(corner[i], corner[(i + 1) % 3]) - fingerprint(corner[(i + 1) % 3], corner[i]);
        const Vec3& origin = corners[0][0];
        volume += dot(corner[0] - origin, cross(corner[1] - origin, corner[2] - origin));
    }
    return openEdges == 0 && volume > 1e-6;
}

/// Extrudes a convex outline across Y. Its points are (x, z), and go from +X toward +Z.
void addPrism(std::vector<Corners>& corners, const std::vector<Vec2>& outline, double width) {
    const auto at = [&](size_t i, double side) {
        const Vec2& point = outline[i % outline.size()];
        return Vec3(point.x, side * width / 2, point.y);
    };
    for (size_t i = 0; i < outline.size(); ++i) {
        corners.push_back({at(i, -1), at(i, 1), at(i + 1, 1)});
        corners.push_back({at(i, -1), at(i + 1, 1), at(i + 1, -1)});
        if (i >= 2) {
            corners.push_back({at(0, -1), at(i - 1, -1), at(i, -1)});
            corners.push_back({at(0, 1), at(i, 1), at(i - 1, 1)});
        }
    }
}

void addBlock(std::vector<Corners>& corners, const Vec2& low, const Vec2& high, double width) {
    addPrism(corners, {low, {high.x, low.y}, high, {low.x, high.y}}, width);
}

} // namespace

Mesh makeMesh(std::span<const Corners> corners) {
    Mesh mesh{.isSolid = enclosesVolume(corners)};
    std::vector<Bounds> bounds;
    mesh.triangles.reserve(corners.size());
    bounds.reserve(corners.size());
    for (const auto& [a, b, c] : corners) {
        const Vec3 across = cross(b - a, c - a);
        const double area = length(across);
        const double longestSquared = std::max({lengthSquared(b - a), lengthSquared(c - b), lengthSquared(a - c)});
        if (!std::isfinite(area) || area <= 1e-12 * longestSquared || area < 1e-14)
            continue;
        mesh.triangles.push_back({a, b, c, across / area});
        bounds.push_back(mesh.triangles.back().bounds());
        mesh.bounds = mesh.bounds.joined(bounds.back());
    }
    mesh.tree = Bvh(bounds);
    return mesh;
}

Mesh makeBox(const Vec3& size) {
    std::vector<Corners> corners;
    addBlock(corners, Vec2(size.x, size.z) / -2.0, Vec2(size.x, size.z) / 2.0, size.y);
    return makeMesh(corners);
}

Mesh makeRamp(double length, double width, double height) {
    std::vector<Corners> corners;
    addPrism(corners, {{0, 0}, {length, 0}, {length, height}}, width);
    return makeMesh(corners);
}

Mesh makeStairs(int steps, double rise, double run, double width) {
    std::vector<Corners> corners;
    for (int step = 0; step < steps; ++step)
        addBlock(corners, {step * run, 0}, {(step + 1) * run, (step + 1) * rise}, width);
    return makeMesh(corners);
}

} // namespace stirrup
