#include "core/models/loaders.h"
#include "tests/support/look_game.h"
#include "tests/support/matchers.h"

namespace stirrup::test {
namespace {

const std::vector<unsigned char> fourPixels{255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 9, 8, 7, 0};

ModelWriter texturedHumanoid() {
    ModelWriter model = humanoidModel();
    model.material = tree("{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}");
    return model;
}

TEST(Materials, ATextureHasItsPixelsEmbeddedOrBesideTheFileHoweverThatIsNamed) {
    const std::string png = pngOf(2, 2, fourPixels);
    for (const std::string uri : {"", "art/my%20skin.png", "ART/../art/My%20Skin.PNG", "gone/my skin.png"}) {
        const TempFolder folder;
        folder.write(uri.starts_with("gone") ? "Textures/my skin.png" : "art/my skin.png", png);
        ModelWriter model = texturedHumanoid();
        (uri.empty() ? model.embedImage(png) : model.linkImage(uri.starts_with("ART") ? uri.substr(7) : uri))
            .write(folder, "Man.gltf");
        const FigureFile file = loadFigure(folder.path() / "Man.gltf");
        ASSERT_THAT(file.textureProblems, testing::IsEmpty()) << uri;
        const Skin& skin = *file.figure->skin;
        EXPECT_EQ(skin.materials.at(0).base->width, 2);
        EXPECT_EQ(skin.materials.at(0).base->pixels, fourPixels);
        // The top of its head has the top row.
        const auto top =
            std::ranges::max(skin.vertices, {}, [](const SkinVertex& vertex) { return vertex.position[2]; });
        EXPECT_NEAR(top.texturePosition[1], 0, 1e-6);
    }
}

TEST(Materials, NormalTexturesVertexColoursAndCutOutsComeInForEveryKindOfModel) {
    const TempFolder folder;
    ModelWriter model = humanoidModel();
    model.material = tree("{'normalTexture': {'index': 0}, 'alphaMode': 'MASK', 'alphaCutoff': 0.25, "
                          "'pbrMetallicRoughness': {'baseColorFactor': [1, 0.25, 1, 0.5]}}");
    model.vertexColor = Vec3(0.25, 1, 0);
    model.embedImage(pngOf(2, 2, fourPixels)).write(folder, "Man.gltf");
    using enum FigureSettings::Kind;
    for (const auto& figure : {loadFigure(folder.path() / "Man.gltf", {humanoid}).figure,
                               loadFigure(folder.path() / "Man.gltf", {creature}).figure,
                               loadFigure(folder.path() / "Man.gltf", {prop}).figure,
                               loadModel(folder.path() / "Man.gltf", MeshUnits::automatic, UpAxis::automatic).look}) {
        ASSERT_TRUE(figure);
        const Material& material = figure->skin->materials.at(0);
        EXPECT_EQ(material.normal->pixels, fourPixels);
        EXPECT_EQ(material.cutoff, 0.25);
        EXPECT_THAT(figure->skin->vertices.front().color, testing::ElementsAre(0.5, 0.5, 0, 0.5));
    }
}

TEST(Materials, AGreyLevelMeshKeepsTheGridAndATexturedOneLiesOnItsCollision) {
    const TempFolder folder;
    ModelWriter model;
    model.part("Rock", "", {1, 0, 0}, {1, 1, 3}, {1, 2, 4}).write(folder, "Plain.gltf");
    EXPECT_FALSE(loadModel(folder.path() / "Plain.gltf", MeshUnits::automatic, UpAxis::automatic).look);
    model.vertexColor = Vec3(1, 0, 0);
    model.write(folder, "Red.gltf");
    const Model red = loadModel(folder.path() / "Red.gltf", MeshUnits::automatic, UpAxis::automatic);
    Bounds drawn = Bounds::empty();
    for (size_t vertex = 0; vertex < red.look->skin->vertices.size(); ++vertex)
        drawn = drawn.joined({red.look->skin->positionOf(vertex), red.look->skin->positionOf(vertex)});
    EXPECT_LT(distance(drawn.min, red.bounds.min) + distance(drawn.max, red.bounds.max), 1e-3);
}

TEST(Materials, ABadTextureIsALocatedWarningAndTheRestDrawsUntilItIsMended) {
    LookGame game;
    texturedHumanoid().linkImage("skin.png").write(game.folder, "Man.gltf");
    const std::string good = pngOf(2, 2, fourPixels);
    for (const auto& [bytes, cause] : {std::pair<std::string, const char*>("", "there is no such file"),
                                       {good.substr(0, 45), "damaged"},
                                       {"no image at all", "as a PNG, JPEG, TGA or BMP image"},
                                       {"version https://git-lfs.github.com/spec/v1", "Git LFS pointer"},
                                       {pngOf(9000, 9000, {}), "the limit is 8192"}}) {
        if (!bytes.empty())
            game.folder.write("skin.png", bytes);
        game.rider("'file': 'Man.gltf'");
        EXPECT_THAT(game.problems(),
                    testing::AllOf(HasSubstr("Look.json:1: warning"), HasSubstr("\"skin.png\""), HasSubstr(cause)));
        EXPECT_GE(game.body().figure->rig->find("LeftFinger"), 0);
        EXPECT_FALSE(game.body().figure->skin->materials.at(0).base);
    }
    game.folder.write("skin.png", good);
    EXPECT_EQ(game.rider("'file': 'Man.gltf'").problems(), "");
    EXPECT_TRUE(game.body().figure->skin->materials.at(0).base);
}

TEST(Materials, ABadClipOrSkinLeavesTheRestOfItsFile) {
    LookGame game;
    ModelWriter model = humanoidModel();
    model.turn("Endless", 700, "Head", {0, 1, 0}, {0, 9})
        .turn("Nod", 1, "Head", {1, 0, 0}, {0, 30})
        .write(game.folder, "Man.gltf");
    EXPECT_THAT(game.rider("'file': 'Man.gltf'").problems(),
                HasSubstr("the clip \"Endless\" is left out: it is longer than ten minutes"));
    EXPECT_TRUE(game.project.clips().find("Man/Nod").clip);
    model.flesh("Head", {0, 900, 0}, Vec3(1)).write(game.folder, "Man.gltf");
    EXPECT_THAT(game.rider("'file': 'Man.gltf'").problems(),
                HasSubstr("stands in for \"Man.gltf\": its mesh and its skeleton"));
    EXPECT_TRUE(game.project.clips().find("Man/Nod").clip);
    std::filesystem::remove(game.folder.path() / "Man.bin");
    EXPECT_THAT(game.rider("'file': 'Man.gltf'").problems(), HasSubstr("its data, \"Man.bin\", is missing"));
}

} // namespace
} // namespace stirrup::test
