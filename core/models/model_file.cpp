#include "core/models/model_file.h"

#include "core/assets/files.h"
#include "core/models/material_reader.h"
#include "core/models/skin_reader.h"

#include <fmt/format.h>
#include <glm/mat4x4.hpp>
#include <glm/matrix.hpp>

#include <utility>

namespace stirrup {
namespace {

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
    SceneFile source(file);
    const aiScene* scene = &source.read();
    const NodeTree tree(source);
    const Matrix axes = axesOf(*scene, format, upAxis);
    auto parts = collect(*scene, axes * tree.restInParent.front());

    Model model;
    double scale = units == MeshUnits::centimetres ? 1 : 100;
    if (units == MeshUnits::automatic && format == SceneFormat::fbx) {
        scale = source.centimetresPerUnit();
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
    try {
        if (hasLookOfItsOwn(*scene)) {
            FileSkin skin = readSkin(source, tree, model.lookProblems);
            model.look = rigidFigure(std::move(skin), Matrix(glm::dmat3(axes) * scale));
        }
    } catch (const FileError& error) {
        model.lookProblems.push_back(fmt::format("it is drawn in one colour, since {}", error.what()));
    }
    model.sideFiles = source.sideFiles;
    return model;
}

} // namespace stirrup
