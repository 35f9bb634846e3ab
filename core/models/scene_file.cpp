#include "core/models/scene_file.h"

#include "core/assets/files.h"
#include "core/assets/names.h"
#include "core/models/model_file.h"

#include <assimp/postprocess.h>
#include <fmt/core.h>

#include <fstream>

namespace stirrup {
namespace {

void checkBeforeReading(const std::filesystem::path& file) {
    const FileStamp stamp = stampOf(file);
    if (!stamp)
        throw FileError("there is no such file, beside this asset or in the project's folder. Check its name, and its "
                        "letter case.");
    if (stamp->second > mostBytesInModel)
        throw FileError("the file is larger than 256 MB, the limit. Export it without its textures.");
    std::string start(24, '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    if (start.starts_with("version https://git-lfs"))
        throw FileError("the file is only a Git LFS pointer. Run \"git lfs pull\".");
}

} // namespace

SceneFormat formatOf(const std::filesystem::path& file) {
    const std::string extension = foldName(toUtf8(file.extension()));
    if (extension == ".gltf" || extension == ".glb")
        return SceneFormat::gltf;
    if (extension != ".fbx" && extension != ".obj")
        throw FileError("only glTF, GLB, FBX and OBJ files can be read. Export it as one of those.");
    return extension == ".fbx" ? SceneFormat::fbx : SceneFormat::obj;
}

const aiScene& readScene(Assimp::Importer& importer, const std::filesystem::path& file, unsigned steps) {
    checkBeforeReading(file);
    const aiScene* scene =
        importer.ReadFile(toUtf8(file), aiProcess_ValidateDataStructure | aiProcess_Triangulate | steps);
    if (!scene || !scene->mRootNode)
        throw FileError(fmt::format("the file is damaged or incomplete ({}). Export it again.",
                                    inQuotes(importer.GetErrorString())));
    return *scene;
}

} // namespace stirrup
