#include "core/assets/files.h"
#include "core/models/loaders.h"
#include "tests/support/look_game.h"
#include "tests/support/matchers.h"

namespace stirrup::test {
namespace {

class ModelCorpus : public testing::Test {
protected:
    void SetUp() override {
        const std::filesystem::path models = STIRRUP_SOURCE_DIR "/../shared/corpus/models";
        if (!exists(models))
            GTEST_SKIP() << "there is no corpus beside the project";
        for (const auto& entry : std::filesystem::recursive_directory_iterator(models))
            if (entry.is_regular_file())
                game.folder.write(toUtf8(entry.path().lexically_relative(models)), readFile(entry.path(), SIZE_MAX));
    }

    LookGame game;
};

TEST_F(ModelCorpus, EachIsARiderOrAMountWithNoBoneList) {
    for (const auto& [file, run] :
         {std::pair<std::string, std::string>("Knight.glb", "Knight/Running_A"),
          {"Kenney.glb", "Run"},
          {"library/AnimationLibrary_Godot_Standard.gltf", "AnimationLibrary_Godot_Standard/Jog_Fwd_Loop"}}) {
        EXPECT_EQ(game.rider("'file': '" + file + "'").problems(), "");
        EXPECT_EQ(planClips({}, game.project.clips().offerFor("Look.json")).motions[static_cast<size_t>(Motion::run)],
                  run);
        game.ride("'file': 'Fox.glb'");
        EXPECT_NEAR(game.placeOf("leftThigh").z, viewOfHorse(game.world, 0, game.definitions).saddle.z + 6, 4) << file;
    }
    EXPECT_EQ(game.problems(), "");
    const Steed& fox = game.definitions.rules->steedAt(0);
    EXPECT_EQ(fox.paces[0].clips[0].name + fox.paces[1].clips[0].name + fox.paces[3].clips[0].name, "SurveyWalkRun");
    EXPECT_GT(fox.paces[3].stride, fox.paces[1].stride);
}

TEST_F(ModelCorpus, TheLibrarysSkeletonIsFoundByItsShapeAlone) {
    const std::string name = "library/AnimationLibrary_Godot_Standard.gltf";
    const BoneMatch byNames = loadFigure(game.folder.path() / name).match;
    std::string text = game.folder.read(name);
    for (size_t at = 0; (at = text.find("DEF-", at)) != std::string::npos;)
        text.replace(at, 4, "XYZ-");
    game.folder.write(name, text);
    const FigureFile unknown = loadFigure(game.folder.path() / name);
    EXPECT_TRUE(unknown.isMatchedByShape);
    EXPECT_EQ(unknown.match, byNames);
}

} // namespace
} // namespace stirrup::test
