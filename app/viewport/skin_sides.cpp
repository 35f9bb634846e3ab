#include "app/viewport/skin_sides.h"

#include <algorithm>
#include <map>

namespace stirrup {
namespace {

using Point = std::array<float, 3>;

struct MeshShape {
    std::vector<std::pair<Point, Point>> edges; ///< By place, since a seam of a texture splits vertices.
    double agreement = 0;                       ///< Of its triangles' winding with their normals.

    void add(const Skin& skin, const SkinPart& part) {
        for (size_t at = part.first; at < part.first + part.count; at += 3) {
            const auto cornerAt = [&](size_t corner) { return skin.corners[at + corner % 3]; };
            for (size_t corner = 0; corner < 3; ++corner)
                edges.emplace_back(std::minmax(skin.vertices[cornerAt(corner)].position,
                                               skin.vertices[cornerAt(corner + 1)].position));
            const Vec3 first = skin.positionOf(cornerAt(0));
            const auto [x, y, z] = skin.vertices[cornerAt(0)].normal;
            agreement +=
                dot(cross(skin.positionOf(cornerAt(1)) - first, skin.positionOf(cornerAt(2)) - first), Vec3(x, y, z));
        }
    }

    SeenSide side() {
        constexpr double mostOpen = 0.04;
        std::ranges::sort(edges);
        double openLength = 0;
        double whole = 0;
        for (size_t at = 0; at < edges.size(); ++at) {
            const auto& [from, to] = edges[at];
            const double size = distance(Vec3(from[0], from[1], from[2]), Vec3(to[0], to[1], to[2]));
            const bool isShared =
                (at > 0 && edges[at - 1] == edges[at]) || (at + 1 < edges.size() && edges[at + 1] == edges[at]);
            openLength += isShared ? 0 : size;
            whole += size;
        }
        if (openLength > whole * mostOpen)
            return SeenSide::both;
        return agreement > 0 ? SeenSide::front : SeenSide::back;
    }
};

} // namespace

std::vector<SeenSide> seenSidesOf(const Skin& skin) {
    constexpr size_t mostCorners = 150'000; // More would hold the window up, and need a graphics card anyway.
    std::vector<SeenSide> sides(skin.parts.size(), SeenSide::both);
    if (skin.corners.size() > mostCorners)
        return sides;
    std::map<std::string, MeshShape> meshes;
    for (const SkinPart& part : skin.parts)
        meshes[part.name].add(skin, part);
    std::map<std::string, SeenSide> found;
    for (auto& [name, mesh] : meshes)
        found[name] = mesh.side();
    for (size_t index = 0; index < sides.size(); ++index)
        if (skin.materials[skin.parts[index].material].cutoff == 0) // The inside shows through a cut-out.
            sides[index] = found[skin.parts[index].name];
    return sides;
}

} // namespace stirrup
