#include "core/models/skin_reader.h"

#include "core/assets/files.h"
#include "core/collision/primitives.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stirrup {
namespace {

constexpr size_t mostTrianglesInRider = 500'000;

/// A vertex at rest, along our axes and in the file's units.
struct Point {
    Vec3 position{};
    Vec3 normal{};
    Vec3 color{};
    std::array<double, boneCount> weights{};
};

Vec3 colorOf(const aiMaterial& material, bool isLinear) {
    // A texture is not read, and its material is usually white.
    const bool isTextured = material.GetTextureCount(aiTextureType_DIFFUSE) > 0;
    aiColor4D color(0.7F, 0.7F, 0.7F, 1);
    material.Get(AI_MATKEY_COLOR_DIFFUSE, color);
    const Vec3 given = glm::clamp(Vec3(color.r, color.g, color.b), 0.0, 1.0);
    return (isLinear ? sqrt(given) : given) * (isTextured ? 0.75 : 1.0);
}

class SkinReader {
public:
    SkinReader(const NodeTree& tree, const RestPose& rest) : tree_(tree), rest_(rest), boneOfNode_(tree.nodes.size()) {
        for (size_t node = 0; node < boneOfNode_.size(); ++node) {
            const auto* own = std::ranges::find(rest.match, static_cast<int>(node));
            boneOfNode_[node] = own != rest.match.end() ? own - rest.match.begin()
                                : node > 0              ? boneOfNode_[tree.parents[node]]
                                                        : 0;
        }
    }

    std::vector<Point> points;
    std::vector<std::uint32_t> triangles;

    void add(const aiMesh& mesh, size_t node, const Vec3& color) {
        const size_t first = points.size();
        if (triangles.size() / 3 + mesh.mNumFaces > mostTrianglesInRider)
            throw FileError("it has more than 500,000 triangles, the limit. Export a lower level of detail.");
        points.resize(first + mesh.mNumVertices);
        std::vector<double> sums(mesh.mNumVertices);
        const auto bind = [&](unsigned vertex, size_t to, const Matrix& transform, double weight) {
            Point& point = points[first + vertex];
            point.position += rest_.axes * Vec3(transform * glm::dvec4(toVec(mesh.mVertices[vertex]), 1)) * weight;
            if (mesh.mNormals)
                point.normal += unit(rest_.axes * (glm::dmat3(transform) * toVec(mesh.mNormals[vertex]))) * weight;
            point.weights[boneOfNode_[to]] += weight;
            sums[vertex] += weight;
        };
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            const auto to =
                static_cast<size_t>(std::ranges::find(tree_.names, bone->mName.C_Str()) - tree_.names.begin());
            for (const aiVertexWeight& weight :
                 std::span(bone->mWeights, to < tree_.names.size() ? bone->mNumWeights : 0))
                if (weight.mWeight > 0)
                    bind(weight.mVertexId, to, rest_.nodes[to] * toMatrix(bone->mOffsetMatrix), weight.mWeight);
        }
        for (unsigned vertex = 0; vertex < mesh.mNumVertices; ++vertex) {
            if (sums[vertex] == 0) // Unskinned, such as a hat that hangs from the head.
                bind(vertex, node, rest_.nodes[node], 1);
            Point& point = points[first + vertex];
            point.position /= sums[vertex];
            const aiColor4D own = mesh.mColors[0] ? mesh.mColors[0][vertex] : aiColor4D(1);
            point.color = color * sqrt(glm::clamp(Vec3(own.r, own.g, own.b), 0.0, 1.0));
        }
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces))
            for (unsigned corner = face.mNumIndices == 3 ? 3 : 0; corner-- > 0;) // Backward, since our axes mirror.
                triangles.push_back(static_cast<std::uint32_t>(first + face.mIndices[corner]));
    }

private:
    const NodeTree& tree_;
    const RestPose& rest_;
    std::vector<size_t> boneOfNode_;
};

SkinVertex toVertex(Point point) {
    SkinVertex vertex{toFloats(point.position), toFloats(unit(point.normal)), toFloats(point.color)};
    float sum = 0;
    for (size_t i = 0; i < vertex.weights.size(); ++i) {
        double* heaviest = std::ranges::max_element(point.weights);
        vertex.joints[i] = static_cast<float>(heaviest - point.weights.begin());
        sum += vertex.weights[i] = static_cast<float>(std::exchange(*heaviest, 0));
    }
    for (float& weight : vertex.weights)
        weight /= sum;
    return vertex;
}

} // namespace

std::optional<Figure> readSkin(const aiScene& scene, const NodeTree& tree, const RestPose& rest, SceneFormat format) {
    SkinReader reader(tree, rest);
    for (size_t node = 0; node < tree.nodes.size(); ++node)
        for (const unsigned index : std::span(tree.nodes[node]->mMeshes, tree.nodes[node]->mNumMeshes)) {
            const aiMesh& mesh = *scene.mMeshes[index];
            reader.add(mesh, node, colorOf(*scene.mMaterials[mesh.mMaterialIndex], format == SceneFormat::gltf));
        }
    if (reader.triangles.empty())
        return std::nullopt;

    Bounds bounds = Bounds::empty();
    for (const Point& point : reader.points)
        bounds = bounds.joined({point.position, point.position});
    const double height = bounds.max.z - bounds.min.z;
    if (!(height > rest.legLength / 2 && height < rest.legLength * 50))
        throw FileError(
            "its mesh and its skeleton are of very different sizes. Apply their scale, and export it again.");
    const double scale = standardHeight / height;
    const Vec3 origin(Vec2(rest.positionOf(0)), bounds.min.z);

    Figure figure{.triangles = std::move(reader.triangles), .shiftScale = rest.legLength * scale / standardLegLength};
    for (int bone = 0; bone < boneCount; ++bone)
        figure.joints.push_back({std::string(choicesOf(Bone{})[bone].name), boneParents[bone],
                                 (rest.positionOf(bone) - origin) * scale, rest.toRest[bone]});
    for (Point& point : reader.points) {
        point.position = (point.position - origin) * scale;
        figure.vertices.push_back(toVertex(point));
    }
    return figure;
}

} // namespace stirrup
