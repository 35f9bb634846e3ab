#include "core/models/clip_reader.h"
#include "core/models/loaders.h"
#include "core/models/skin_reader.h"

#include <assimp/config.h>
#include <assimp/postprocess.h>

namespace stirrup {

HumanoidFile loadHumanoid(const std::filesystem::path& file, std::span<const BoneName> map) {
    const SceneFormat format = formatOf(file);
    if (format == SceneFormat::obj)
        throw FileError("an OBJ file has no skeleton. Export it as glTF, GLB or FBX.");
    Assimp::Importer importer;
    // Otherwise each of Mixamo's bones becomes a chain of helper nodes, and poses wrongly.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, false);
    const aiScene& scene = readScene(importer, file, aiProcess_GenSmoothNormals | aiProcess_JoinIdenticalVertices);

    const NodeTree tree(scene);
    HumanoidFile result{tree.names, matchBones(tree.names, map)};
    if (auto problem = matchProblem(result.match, tree.names, map)) {
        result.problem = std::move(*problem);
        return result;
    }
    const RestPose rest(tree, result.match);
    if (auto figure = readSkin(scene, tree, rest, format))
        result.figure = std::make_shared<Figure>(std::move(*figure));
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
        const std::string name = animation->mName.C_Str();
        result.clips.push_back(
            {name.substr(name.rfind('|') + 1), std::make_shared<Clip>(readClip(*animation, tree, rest))});
    }
    // Mixamo's files also hold a take of one frame, which must not be the one that the file's name stands for.
    std::stable_partition(result.clips.begin(), result.clips.end(),
                          [](const HumanoidFile::NamedClip& one) { return one.clip->length > 0.1; });
    return result;
}

} // namespace stirrup
