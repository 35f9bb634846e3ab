#include "core/models/scene_file.h"

#include "core/assets/files.h"
#include "core/assets/names.h"
#include "core/assets/system_files.h"
#include "core/models/model_file.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/postprocess.h>
#include <fmt/format.h>
#include <glm/matrix.hpp>

#include <algorithm>
#include <fstream>
#include <memory>
#include <utility>

namespace stirrup {
namespace {

void checkBeforeReading(const std::filesystem::path& file) {
    const FileStamp stamp = stampOf(file);
    if (!stamp || !isSpelledAsOnDisk(file))
        throw FileError("there is no such file, beside this asset or in the project's folder. Check its name, and its "
                        "letter case.");
    if (stamp->second > mostBytesInModel)
        throw FileError("the file is larger than 256 MB, the limit. Export it without its textures.");
    std::string start(24, '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    if (start.starts_with("version https://git-lfs"))
        throw FileError("the file is only a Git LFS pointer. Run \"git lfs pull\".");
}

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

/// assimp would refuse the whole file for one.
void dropEmptyAnimations(aiScene& scene) {
    const std::span all(scene.mAnimations, scene.mNumAnimations);
    const auto kept = std::stable_partition(
        all.begin(), all.end(), [](const aiAnimation* animation) { return !animation || animation->mNumChannels > 0; });
    std::for_each(kept, all.end(), std::default_delete<aiAnimation>());
    scene.mNumAnimations = static_cast<unsigned>(kept - all.begin());
    if (scene.mNumAnimations == 0)
        delete[] std::exchange(scene.mAnimations, nullptr);
}

/// Notes each file that assimp opens or looks for, such as a glTF's buffers.
class NotingFiles : public Assimp::IOSystem {
public:
    NotingFiles(std::filesystem::path main, std::vector<std::filesystem::path>& others)
        : main_(std::move(main)), others_(others) {}

    Assimp::IOStream* Open(const char* name, const char* mode) override {
        if (const std::filesystem::path file = toPath(name); file != main_ && std::ranges::count(others_, file) == 0)
            others_.push_back(file);
        return disk_.Open(name, mode);
    }
    void Close(Assimp::IOStream* file) override { disk_.Close(file); }
    bool Exists(const char* name) const override { return disk_.Exists(name); }
    char getOsSeparator() const override { return disk_.getOsSeparator(); }
    bool ComparePaths(const char* one, const char* other) const override { return disk_.ComparePaths(one, other); }

private:
    Assimp::DefaultIOSystem disk_;
    std::filesystem::path main_;
    std::vector<std::filesystem::path>& others_;
};

} // namespace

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

SceneFormat formatOf(const std::filesystem::path& file) {
    const std::string extension = foldName(toUtf8(file.extension()));
    if (extension == ".gltf" || extension == ".glb")
        return SceneFormat::gltf;
    if (extension != ".fbx" && extension != ".obj")
        throw FileError("only glTF, GLB, FBX and OBJ files can be read. Export it as one of those.");
    return extension == ".fbx" ? SceneFormat::fbx : SceneFormat::obj;
}

SceneFile::SceneFile(const std::filesystem::path& file) : path(file), format(formatOf(file)) {
    importer.SetIOHandler(new NotingFiles(file, sideFiles)); // The importer deletes it.
}

const aiScene& SceneFile::read(unsigned steps) {
    checkBeforeReading(path);
    const aiScene* loaded = importer.ReadFile(toUtf8(path), 0);
    if (loaded) {
        dropEmptyAnimations(const_cast<aiScene&>(*loaded));
        loaded = importer.ApplyPostProcessing(aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                              aiProcess_TransformUVCoords | steps);
    }
    if (!loaded && format == SceneFormat::gltf && !sideFiles.empty()) {
        const std::string other = inQuotes(toUtf8(sideFiles.back().filename()));
        if (!stampOf(sideFiles.back()))
            throw FileError(fmt::format("its data, {}, is missing. Copy that in beside it.", other));
        throw FileError(fmt::format("the file or its data, {}, is damaged or incomplete ({}). Export it again.", other,
                                    inQuotes(importer.GetErrorString())));
    }
    if (!loaded || !loaded->mRootNode)
        throw FileError(fmt::format("the file is damaged or incomplete ({}). Export it again.",
                                    inQuotes(importer.GetErrorString())));
    return *loaded;
}

double SceneFile::centimetresPerUnit() const {
    return format == SceneFormat::fbx ? metadata(scene(), "UnitScaleFactor", 1) : 100;
}

} // namespace stirrup
