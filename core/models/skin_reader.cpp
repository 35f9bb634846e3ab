#include "core/models/skin_reader.h"

#include "core/assets/files.h"
#include "core/models/material_reader.h"

#include <algorithm>
#include <cmath>
#include <glm/matrix.hpp>
#include <numeric>

namespace stirrup {
namespace {

constexpr size_t mostTrianglesInSkin = 500'000;

/// Keeps the heaviest four, the heaviest first.
void addWeight(SkinVertex& vertex, float bone, float weight) {
    for (size_t i = 0; i < vertex.weights.size() && weight > 0; ++i) {
        if (weight > vertex.weights[i]) {
            std::swap(weight, vertex.weights[i]);
            std::swap(bone, vertex.bones[i]);
        }
    }
}

/// A vertex at rest, as its bones add up.
struct Point {
    Vec3 position{};
    Vec3 normal{};
    double weight = 0;
};

class SkinReader {
public:
    SkinReader(SceneFile& source, const NodeTree& tree, std::vector<std::string>& problems)
        : scene_(source.scene()), tree_(tree), reader_(source, problems),
          isLinear_(source.format == SceneFormat::gltf) {}

    FileSkin file;

    void add(const aiMesh& mesh, int node) {
        Skin& skin = file.skin;
        const auto [known, isNew] = materials_.try_emplace(mesh.mMaterialIndex);
        if (isNew) {
            known->second = {static_cast<int>(skin.materials.size()),
                             reader_.read(*scene_.mMaterials[mesh.mMaterialIndex])};
            skin.materials.push_back(known->second.second.material);
        }
        const size_t first = skin.vertices.size();
        skin.vertices.resize(first + mesh.mNumVertices);
        const std::span vertices = std::span(skin.vertices).subspan(first);
        std::vector<Point> points = bind(mesh, node, vertices);

        SkinPart part{
            .name = tree_.nodes[node]->mName.C_Str(), .material = known->second.first, .first = skin.corners.size()};
        const bool isMirrored = mesh.mNumBones == 0 && determinant(tree_.rest[node]) < 0;
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices != 3)
                continue;
            const std::array corners{face.mIndices[0], face.mIndices[isMirrored ? 2 : 1],
                                     face.mIndices[isMirrored ? 1 : 2]};
            const Vec3& origin = points[corners[0]].position;
            const Vec3 normal = cross(points[corners[1]].position - origin, points[corners[2]].position - origin);
            for (const unsigned corner : corners) {
                skin.corners.push_back(static_cast<std::uint32_t>(first + corner));
                if (!mesh.mNormals)
                    points[corner].normal += unit(normal);
            }
        }
        for (unsigned index = 0; index < mesh.mNumVertices; ++index)
            finish(vertices[index], points[index], mesh, index, known->second.second);
        // assimp gives colours that have no alpha one of 0.
        if (std::ranges::all_of(vertices, [](const SkinVertex& vertex) { return vertex.color[3] == 0; }))
            for (SkinVertex& vertex : vertices)
                vertex.color[3] = static_cast<float>(known->second.second.color.a);
        part.count = skin.corners.size() - part.first;
        skin.parts.push_back(std::move(part));
        file.rigidOn.push_back(mesh.mNumBones > 0 ? -1 : node);
        file.isBent = file.isBent || mesh.mNumBones > 0;
    }

private:
    std::vector<Point> bind(const aiMesh& mesh, int node, std::span<SkinVertex> vertices) const {
        std::vector<Point> points(mesh.mNumVertices);
        const auto bindOne = [&](unsigned vertex, int to, const Matrix& transform, double weight) {
            Point& point = points[vertex];
            point.position += Vec3(transform * glm::dvec4(toVec(mesh.mVertices[vertex]), 1)) * weight;
            if (mesh.mNormals)
                point.normal += unit(glm::dmat3(transform) * toVec(mesh.mNormals[vertex])) * weight;
            point.weight += weight;
            addWeight(vertices[vertex], static_cast<float>(to), static_cast<float>(weight));
        };
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            const int to = tree_.find(bone->mName);
            const Matrix transform = to >= 0 ? tree_.rest[to] * toMatrix(bone->mOffsetMatrix) : Matrix(1);
            for (const aiVertexWeight& weight : std::span(bone->mWeights, to >= 0 ? bone->mNumWeights : 0))
                if (weight.mWeight > 0)
                    bindOne(weight.mVertexId, to, transform, weight.mWeight);
        }
        for (unsigned vertex = 0; vertex < mesh.mNumVertices; ++vertex) {
            if (points[vertex].weight == 0) // Unskinned, such as a hat that hangs from the head.
                bindOne(vertex, node, tree_.rest[node], 1);
            points[vertex].position /= points[vertex].weight;
        }
        return points;
    }

    void finish(SkinVertex& vertex, const Point& point, const aiMesh& mesh, unsigned index,
                const FileMaterial& material) const {
        if (!(length(point.position) < 1e12))
            throw FileError("its mesh holds numbers that are no numbers, or vast ones. Export it again.");
        vertex.position = toFloats(point.position);
        vertex.normal = toFloats(unit(point.normal));
        const aiColor4D own = mesh.mColors[0] ? mesh.mColors[0][index] : aiColor4D(1);
        const Vec3 tint = glm::clamp(Vec3(own.r, own.g, own.b), 0.0, 1.0);
        const auto [red, green, blue] = toFloats(Vec3(material.color) * (isLinear_ ? sqrt(tint) : tint));
        vertex.color = {red, green, blue, static_cast<float>(material.color.a) * own.a};
        const unsigned channel = mesh.HasTextureCoords(material.textureChannel) ? material.textureChannel : 0;
        if (const aiVector3D* places = mesh.mTextureCoords[channel])
            vertex.texturePosition = {places[index].x, 1 - places[index].y};
        const float sum = std::accumulate(vertex.weights.begin(), vertex.weights.end(), 0.0F);
        for (float& weight : vertex.weights)
            weight /= sum;
    }

    const aiScene& scene_;
    const NodeTree& tree_;
    MaterialReader reader_;
    bool isLinear_;
    std::map<unsigned, std::pair<int, FileMaterial>> materials_;
};

void measureExtents(FileSkin& file, size_t nodeCount) {
    const Skin& skin = file.skin;
    file.extents.assign(nodeCount, Bounds::empty());
    for (size_t part = 0; part < skin.parts.size(); ++part) {
        if (file.isBent && file.rigidOn[part] >= 0)
            continue;
        for (const std::uint32_t vertex :
             std::span(skin.corners).subspan(skin.parts[part].first, skin.parts[part].count)) {
            Bounds& extent = file.extents[static_cast<size_t>(skin.vertices[vertex].bones[0])];
            extent = extent.joined({skin.positionOf(vertex), skin.positionOf(vertex)});
        }
    }
}

/// For each bone of the rig, its place among those that move the skin. Past the limit, the bones that are furthest out
/// follow the nearest one above them.
std::vector<int> chooseBones(Skin& skin, const Rig& rig, std::span<const int> boneOfNode) {
    std::vector<bool> isUsed(rig.bones.size());
    for (const SkinVertex& vertex : skin.vertices)
        for (size_t i = 0; i < vertex.weights.size() && vertex.weights[i] > 0; ++i)
            isUsed[boneOfNode[static_cast<size_t>(vertex.bones[i])]] = true;
    std::vector<int> places(rig.bones.size());
    size_t room = mostSkinBones - rig.boneOfJoint.size();
    for (int bone = 0; bone < std::ssize(places); ++bone) {
        const bool isJoint = rig.bones[bone].joint >= 0;
        if (isJoint || (isUsed[bone] && room > 0)) {
            room -= isJoint ? 0 : 1;
            places[bone] = static_cast<int>(skin.bones.size());
            skin.bones.push_back(bone);
        } else {
            places[bone] = places[rig.bones[bone].parent];
        }
    }
    return places;
}

} // namespace

FileSkin readSkin(SceneFile& source, const NodeTree& tree, std::vector<std::string>& textureProblems) {
    const aiScene& scene = source.scene();
    size_t triangles = 0;
    for (const aiNode* node : tree.nodes)
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes))
            triangles += scene.mMeshes[index]->mNumFaces;
    if (triangles > mostTrianglesInSkin)
        throw FileError("it has more than 500,000 triangles, the limit. Export a lower level of detail.");
    SkinReader reader(source, tree, textureProblems);
    for (int node = 0; node < std::ssize(tree.nodes); ++node)
        for (const unsigned index : std::span(tree.nodes[node]->mMeshes, tree.nodes[node]->mNumMeshes))
            reader.add(*scene.mMeshes[index], node);
    if (reader.file.skin.corners.empty())
        throw FileError("it has no mesh. Export it with its skin.");
    measureExtents(reader.file, tree.nodes.size());
    return std::move(reader.file);
}

Skin fitSkin(FileSkin file, const Matrix& toFigure, const Rig& rig, std::span<const int> boneOfNode) {
    Skin& skin = file.skin;
    const std::vector<int> places = chooseBones(skin, rig, boneOfNode);
    for (size_t index = 0; index < skin.vertices.size(); ++index) {
        SkinVertex& vertex = skin.vertices[index];
        vertex.position = toFloats(Vec3(toFigure * glm::dvec4(skin.positionOf(index), 1)));
        vertex.normal =
            toFloats(unit(glm::dmat3(toFigure) * Vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2])));
        for (float& bone : vertex.bones)
            bone = static_cast<float>(places[boneOfNode[static_cast<size_t>(bone)]]);
    }
    for (size_t corner = 0; corner < skin.corners.size(); corner += 3) // Backward, since our axes mirror.
        std::swap(skin.corners[corner], skin.corners[corner + 2]);
    return std::move(skin);
}

std::shared_ptr<const Figure> rigidFigure(FileSkin file, const Matrix& toFigure) {
    auto figure = std::make_shared<Figure>(Figure{.joints = {Joint{}}});
    figure->rig = rigOfJoints(figure->joints);
    const std::vector<int> boneOfNode(file.extents.size());
    figure->skin = std::make_shared<Skin>(fitSkin(std::move(file), toFigure, *figure->rig, boneOfNode));
    return figure;
}

} // namespace stirrup
