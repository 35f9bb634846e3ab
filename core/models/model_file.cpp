#include "core/models/model_file.h"

#include "core/assets/files.h"
#include "core/models/scene_file.h"

#include <fmt/core.h>
#include <glm/mat4x4.hpp>
#include <glm/matrix.hpp>

#include <utility>

namespace stirrup {
namespace {

double metadata(const aiScene& scene, const char* key, double fallback) {
    if (!scene.mMetaData)
        return fallback;
    if (std::int32_t whole = 0; scene.mMetaData->Get(key, whole))
        return whole;
    if (float single = 0; scene.mMetaData->Get(key, single))
        return single;
    double value = fallback;
    scene.mMetaData->Get(key, value);
    return value;
}

/// From the file's axes to Unreal's: its right, front and up become X, Y and Z.
Matrix axesOf(const aiScene& scene, SceneFormat format, UpAxis upAxis) {
    std::array<int, 3> axes{0, 2, 1};
    Vec3 signs{1, 1, 1};
    if (upAxis == UpAxis::z) {
        axes = {0, 1, 2};
        signs.y = -1;
    } else if (upAxis == UpAxis::automatic && format == SceneFormat::fbx) {
        const std::array<std::string, 3> names{"CoordAxis", "FrontAxis", "UpAxis"};
        for (int i = 0; i < 3; ++i) {
            axes[i] = static_cast<int>(std::clamp(metadata(scene, names[i].c_str(), axes[i]), 0.0, 2.0));
            signs[i] = metadata(scene, (names[i] + "Sign").c_str(), 1) < 0 ? -1 : 1;
        }
    }
    Matrix matrix(0);
    matrix[3][3] = 1;
    for (int i = 0; i < 3; ++i)
        matrix[axes[i]][i] = signs[i];
    if (determinant(matrix) == 0)
        throw FileError("the file's axes contradict each other. Set the mesh's upAxis.");
    return matrix;
}

void addTriangles(std::vector<Corners>& corners, const aiMesh& mesh, const Matrix& transform) {
    const bool isMirrored = determinant(transform) < 0;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices != 3)
            continue;
        Corners& triangle = corners.emplace_back();
        for (size_t i = 0; i < 3; ++i) {
            const aiVector3D& vertex = mesh.mVertices[face.mIndices[i]];
            triangle[isMirrored ? 2 - i : i] = Vec3(transform * glm::dvec4(vertex.x, vertex.y, vertex.z, 1));
        }
    }
}

/// A list of triangles for each node, in the file's own units.
std::vector<std::vector<Corners>> collect(const aiScene& scene, const Matrix& root) {
    std::vector<std::vector<Corners>> parts;
    std::vector<std::pair<const aiNode*, Matrix>> pending{{scene.mRootNode, root}};
    size_t count = 0;
    while (!pending.empty()) {
        const auto [node, transform] = pending.back();
        pending.pop_back();
        parts.emplace_back();
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
            if ((count += scene.mMeshes[index]->mNumFaces) > mostTrianglesInModel)
                throw FileError("it has more than 2 million triangles, the limit. Export a simpler collision mesh.");
            addTriangles(parts.back(), *scene.mMeshes[index], transform);
        }
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren))
            pending.emplace_back(child, transform * toMatrix(child->mTransformation));
    }
    return parts;
}

double largestExtent(const std::vector<std::vector<Corners>>& parts) {
    Bounds bounds = Bounds::empty();
    for (const auto& part : parts)
        for (const Corners& triangle : part)
            for (const Vec3& corner : triangle)
                bounds = bounds.joined({corner, corner});
    const Vec3 size = bounds.max - bounds.min;
    return std::max({size.x, size.y, size.z});
}

} // namespace

Model loadModel(const std::filesystem::path& file, MeshUnits units, UpAxis upAxis) {
    const SceneFormat format = formatOf(file);
    Assimp::Importer importer;
    const aiScene* scene = &readScene(importer, file);
    // An FBX root has no transform of its own. Newer assimps put the file's axes and units there, which we apply
    // ourselves.
    const Matrix root = format == SceneFormat::fbx ? Matrix(1) : toMatrix(scene->mRootNode->mTransformation);
    auto parts = collect(*scene, axesOf(*scene, format, upAxis) * root);

    Model model;
    double scale = units == MeshUnits::centimetres ? 1 : 100;
    if (units == MeshUnits::automatic && format == SceneFormat::fbx) {
        scale = metadata(*scene, "UnitScaleFactor", 1);
    } else if (units == MeshUnits::automatic && format == SceneFormat::obj) {
        const double extent = largestExtent(parts);
        scale = extent < 300 ? 100 : 1;
        model.assumption = fmt::format("an OBJ file has no units. It is read as {}, which makes it {:.1f} m across. "
                                       "Set units to confirm or change that.",
                                       scale == 1 ? "centimetres" : "metres", extent * scale / 100);
    }

    for (std::vector<Corners>& part : parts) {
        for (Corners& triangle : part)
            for (Vec3& corner : triangle)
                corner *= scale;
        if (Mesh mesh = makeMesh(std::exchange(part, {})); !mesh.triangles.empty()) {
            model.bounds = model.bounds.joined(mesh.bounds);
            model.parts.push_back(std::make_shared<Mesh>(std::move(mesh)));
        }
    }
    if (model.parts.empty())
        throw FileError("it has no triangles. Check what was selected for the export.");
    return model;
}

} // namespace stirrup
