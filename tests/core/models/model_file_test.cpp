#include "core/models/loaders.h"
#include "core/project/project.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

#include <fmt/format.h>

namespace stirrup::test {
namespace {

// Each file holds one triangle: the corners are 1 m along the file's right, 2 m up and 3 m toward its front.
constexpr std::array<float, 9> yUpMetres{1, 0, 0, 0, 2, 0, 0, 0, 3};

std::string bytesOf(const auto& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

std::string gltf(const std::string& uri, const std::string& node = {}) {
    return json(
        "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}], 'nodes': [{" + node +
        "'mesh': 0}],"
        "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}], 'buffers': [{" +
        uri +
        "'byteLength': 36}],"
        "'bufferViews': [{'buffer': 0, 'byteLength': 36}], 'accessors': [{'bufferView': 0, 'componentType': 5126,"
        "'count': 3, 'type': 'VEC3', 'min': [0, 0, 0], 'max': [1, 2, 3]}]}");
}

std::string glb() {
    std::string text = gltf("");
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const auto size = static_cast<std::uint32_t>(text.size());
    return "glTF" + bytesOf(2U) + bytesOf(size + 64) + bytesOf(size) + "JSON" + text + bytesOf(36U) +
           std::string("BIN\0", 4) + bytesOf(yUpMetres);
}

std::string fbx(bool isZUp, double centimetresPerUnit, const std::string& vertices) {
    return json(fmt::format(
        "; FBX 7.4.0 project file\nFBXHeaderExtension: {{\nFBXVersion: 7400\n}}\nGlobalSettings: {{\nProperties70: {{\n"
        "P: 'UpAxis', 'int', 'Integer', '',{}\nP: 'FrontAxis', 'int', 'Integer', '',{}\nP: 'FrontAxisSign', 'int', "
        "'Integer', '',{}\n"
        "P: 'UnitScaleFactor', 'double', 'Number', '',{}\n}}\n}}\nObjects: {{\nGeometry: 1, 'Geometry::', 'Mesh' {{\n"
        "Vertices: *9 {{\na: {}\n}}\nPolygonVertexIndex: *3 {{\na: 0,1,-3\n}}\n}}\nModel: 2, 'Model::Block', 'Mesh' "
        "{{\nVersion: 232\n}}\n}}\n"
        "Connections: {{\nC: 'OO',2,0\nC: 'OO',1,2\n}}\n",
        isZUp ? 2 : 1, isZUp ? 1 : 2, isZUp ? -1 : 1, centimetresPerUnit, vertices));
}

class MeshFiles : public testing::Test {
protected:
    Model load(const std::string& name, const std::string& bytes, MeshUnits units = MeshUnits::automatic,
               UpAxis upAxis = UpAxis::automatic) {
        folder.write(name, bytes);
        return loadModel(folder.path() / name, units, upAxis);
    }

    static void expectTheTriangle(const Model& model) {
        EXPECT_THAT(model.bounds.min, isNear(0, 0, 0, 1e-3));
        EXPECT_THAT(model.bounds.max, isNear(100, 300, 200, 1e-3));
        EXPECT_GT(model.parts.at(0)->triangles.at(0).normal.z, 0) << "it still faces away from the origin";
    }

    Project openWith(const std::string& file) {
        folder.write("project.json", json("{'type': 'project', 'level': 'Yard'}"));
        folder.write(
            "levels/Yard.json",
            json("{'type': 'level', 'objects': [{'type': 'box'},\n{'type': 'mesh', 'file': '" + file + "'}]}"));
        return Project::open(folder.path(), fileLoaders);
    }

    TempFolder folder;
};

TEST_F(MeshFiles, EveryFormatArrivesInCentimetresWithZUp) {
    folder.write("a.bin", bytesOf(yUpMetres));
    expectTheTriangle(load("a.gltf", gltf("'uri': 'a.bin',")));
    expectTheTriangle(load("a.GLB", glb()));
    expectTheTriangle(load("maya.fbx", fbx(false, 1, "100,0,0,0,200,0,0,0,300")));
    expectTheTriangle(load("max.fbx", fbx(true, 100, "1,0,0,0,0,2,0,-3,0")));
    expectTheTriangle(load("a.obj", "v 1 0 0\r\nv 0 2 0\r\nv 0 0 3\r\nf 1 2 3\r\n"));
    expectTheTriangle(load("b.obj", "v 100 0 0\nv 0 0 200\nv 0 -300 0\nf 1 2 3\n", MeshUnits::centimetres, UpAxis::z));
}

TEST_F(MeshFiles, NodeTransformsApply) {
    folder.write("a.bin", bytesOf(yUpMetres));
    EXPECT_THAT(load("a.gltf", gltf("'uri': 'a.bin',", "'translation': [0, 5, 0], 'scale': [2, 1, 1],")).bounds.max,
                isNear(200, 300, 700, 1e-3));
}

TEST_F(MeshFiles, AnObjSaysWhichUnitsWereAssumed) {
    EXPECT_THAT(load("a.obj", "v 900 0 0\nv 0 2 0\nv 0 0 3\nf 1 2 3\n").assumption,
                HasSubstr("centimetres, which makes it 9.0 m"));
}

TEST_F(MeshFiles, DegenerateTrianglesAreLeftOut) {
    const Model model = load(
        "a.obj", "v 1 0 0\nv 0 2 0\nv 0 0 3\nv 2 -2 0\nv nan 0 0\nf 1 1 1\nf 1 2 2\nf 1 2 4\nf 1 2 5\nl 1 2\nf 1 2 3\n",
        MeshUnits::metres);
    expectTheTriangle(model);
    EXPECT_EQ(model.parts[0]->triangles.size(), 1U);
}

TEST_F(MeshFiles, ABadOneIsALocatedWarningAndTheRestOfTheLevelLoads) {
    folder.write("cut.glb", glb().substr(0, 100));
    folder.write("lfs.fbx", "version https://git-lfs.github.com/spec/v1\n");
    folder.write("empty.obj", "# nothing but a point here\nv 0 0 0\nf 1 1 1\n");
    folder.write("vast.obj", "v 1e9 0 0\nv 0 1e9 0\nv 0 0 3\nf 1 2 3\n");
    folder.write("a.blend", "x");
    folder.write("huge.glb", "");
    resize_file(folder.path() / "huge.glb", mostBytesInModel + 1);
    for (const auto& [file, cause] : std::vector<std::pair<std::string, std::string>>{{"none.glb", "no such file"},
                                                                                      {"cut.glb", "damaged"},
                                                                                      {"lfs.fbx", "Git LFS"},
                                                                                      {"empty.obj", "no triangles"},
                                                                                      {"vast.obj", "40 km"},
                                                                                      {"a.blend", "only glTF"},
                                                                                      {"huge.glb", "256 MB"}}) {
        const Project project = openWith(file);
        EXPECT_THAT(toText(project.diagnostics().at(0)),
                    testing::AllOf(HasSubstr("levels/Yard.json:2: warning: object 2"), HasSubstr(cause)));
        EXPECT_EQ(project.definitions().stage->scene.bodies().size(), 1U);
    }
}

TEST_F(MeshFiles, AreLoadedOnceAndAgainWhenTheyChange) {
    Project project = openWith("a.glb");
    EXPECT_FALSE(project.refreshModels());
    folder.write("levels/a.glb", glb());
    ASSERT_TRUE(project.refreshModels());
    project.compile();
    const auto mesh = project.definitions().stage->scene.bodies().at(1).mesh;
    project.put(assetFileFromTree("levels/Yard.json",
                                  tree("{'type': 'level', 'objects': [{'type': 'mesh', 'file': 'a.glb', 'yaw': 5}]}")));
    project.compile();
    EXPECT_EQ(project.definitions().stage->scene.bodies().at(0).mesh, mesh);
}

} // namespace
} // namespace stirrup::test
