#include "core/models/loaders.h"

#include "core/models/figure_readers.h"

#include <assimp/config.h>
#include <assimp/postprocess.h>

namespace stirrup {
namespace {

void readFigure(FigureFile& result, SceneFile& source, const FigureSettings& settings) {
    using enum FigureSettings::Kind;
    if (source.format == SceneFormat::obj && settings.kind == humanoid)
        throw FileError("an OBJ file has no skeleton. Export it as glTF, GLB or FBX.");
    // Otherwise each of Mixamo's bones becomes a chain of helper nodes, and poses wrongly.
    source.importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    source.importer.SetPropertyBool(AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, false);
    // A glTF shares its vertices already, and joining them does not look at their bones.
    source.read(source.format == SceneFormat::gltf ? 0 : unsigned{aiProcess_JoinIdenticalVertices});
    const NodeTree tree(source);
    result.boneNames = tree.names;
    std::optional<FileSkin> skin;
    try {
        skin = readSkin(source, tree, result.textureProblems);
    } catch (const FileError& error) {
        result.skinProblem = error.what();
    }
    if (settings.kind == humanoid)
        readHumanoid(result, source, tree, std::move(skin), settings.bones);
    else if (skin && settings.kind == creature)
        readCreature(result, source, tree, std::move(*skin));
    else if (skin)
        result.figure = rigidFigure(
            std::move(*skin), Matrix(glm::dmat3(axesOf(source.scene(), source.format)) * source.centimetresPerUnit()));
}

} // namespace

FigureFile loadFigure(const std::filesystem::path& file, const FigureSettings& settings) {
    SceneFile source(file);
    FigureFile result;
    result.match.fill(-1);
    try {
        readFigure(result, source, settings);
    } catch (const FileError& error) { // With its side files, so that it is read again when a missing one comes.
        result.problem = error.what();
    }
    result.sideFiles = source.sideFiles;
    return result;
}

} // namespace stirrup
