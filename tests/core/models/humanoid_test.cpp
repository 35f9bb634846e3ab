#include "core/animation/built_in.h"
#include "core/animation/section.h"
#include "core/assets/files.h"
#include "core/models/loaders.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

namespace stirrup::test {

namespace {

const std::filesystem::path fixtures = STIRRUP_SOURCE_DIR "/tests/fixtures/humanoid";

Vec3 placeOf(Bone bone, const Figure& figure, const Pose& pose) {
    return placeJoints(figure, pose)[indexOf(bone)].position;
}

TEST(Humanoid, ASkinnedModelStandsOnTheOriginAtTheStandardSizeWithItsArmsDown) {
    for (const char* name : {"Bot.fbx", "BotKicking.glb"}) {
        SCOPED_TRACE(name);
        const FigureFile file = loadFigure(fixtures / name);
        ASSERT_TRUE(file.figure) << file.problem;
        const auto [lowest, highest] = std::ranges::minmax(file.figure->skin->vertices, {},
                                                           [](const SkinVertex& vertex) { return vertex.position[2]; });
        EXPECT_NEAR(lowest.position[2], 0, 3);
        EXPECT_NEAR(highest.position[2], standardHeight, 8);
        const SkinVertex leftmost = std::ranges::min(file.figure->skin->vertices, {},
                                                     [](const SkinVertex& vertex) { return vertex.position[1]; });
        EXPECT_GT(leftmost.color[0], leftmost.color[2]) << "the left arm is the red one";
        EXPECT_THAT(placeOf(Bone::leftHand, *file.figure, {}), isNear(0, -18, 88, 8));
    }
}

TEST(Humanoid, AClipPlaysOnAnyRiderWithMirroringAndRootMotion) {
    const auto bot = loadFigure(fixtures / "Bot.fbx").figure;
    for (const char* name : {"Kick.fbx", "BotKicking.glb"}) {
        SCOPED_TRACE(name);
        const auto clip = loadFigure(fixtures / name).clips.at(0).clip;
        const Section kick({.rootMotion = true}, clip);
        EXPECT_NEAR(kick.length(), 1, 0.04);
        EXPECT_THAT(kick.rootAt(1), isNear(147, 0, 0, 6));
        EXPECT_THAT(Section({}, clip).rootAt(1), isNear(0, 0, 0));
        for (const Figure* figure : {bot.get(), builtInRider().figure.get()}) {
            const Pose pose = kick.poseAt(1);
            EXPECT_GT(placeOf(Bone::leftHand, *figure, pose).z, 180);
            EXPECT_LT(placeOf(Bone::rightHand, *figure, pose).z, 100);
            EXPECT_NEAR(placeOf(Bone::leftShin, *figure, pose).x, 41, 5);
            EXPECT_GT(placeOf(Bone::rightHand, *figure, Section({.mirrored = true}, clip).poseAt(1)).z, 180);
        }
    }
}

TEST(Humanoid, AMapOverrulesWhatIsFound) {
    const TempFolder folder;
    std::string bytes = readFile(fixtures / "BotKicking.glb", SIZE_MAX);
    for (size_t at = 0; (at = bytes.find("mixamorig:Hips")) != std::string::npos;)
        bytes.replace(at, 14, "Becken_Wurzel0");
    folder.write("Own.glb", bytes);
    const FigureFile found = loadFigure(folder.path() / "Own.glb");
    EXPECT_EQ(found.boneNames.at(found.match[indexOf(Bone::hips)]), "Becken_Wurzel0");
    const FigureFile mapped =
        loadFigure(folder.path() / "Own.glb", {.bones = {{Bone::head, "neck"}, {Bone::neck, "spine1"}}});
    EXPECT_EQ(mapped.match[indexOf(Bone::head)], found.match[indexOf(Bone::neck)]);
    EXPECT_THAT(loadFigure(folder.path() / "Own.glb", {.bones = {{Bone::hips, "Becken"}}}).problem,
                HasSubstr("no bone named \"Becken\""));
}

TEST(Humanoid, AProjectUsesItsRiderAndClipsAndReportsThoseThatItCannot) {
    const TempFolder folder("empty");
    folder.write("Bot.fbx", readFile(fixtures / "Bot.fbx", SIZE_MAX));
    folder.write("clips/Kick.fbx", readFile(fixtures / "Kick.fbx", SIZE_MAX));
    folder.write("clips/Cut.fbx", readFile(fixtures / "Kick.fbx", SIZE_MAX).substr(0, 5000));
    folder.write("Look.json", json("{'type': 'rider', 'file': 'Bot.fbx'}"));
    folder.write("Clips.json", json("{'type': 'clipFolder', 'folder': 'clips'}"));
    folder.write("AM.json", json("{'type': 'montage', 'sections': [{'name': 'A', 'clip': 'kick'}, {'name': 'B', "
                                 "'clip': 'Kik'}, {'name': 'C', 'clip': 'Cut'}]}"));
    const Project project = Project::open(folder.path(), fileLoaders);
    const Rules& rules = *project.definitions().rules;
    EXPECT_NE(rules.riderAt(0).figure, builtInRider().figure);
    EXPECT_NE(rules.montages[0]->sections[0].clip(), nullptr);
    const Diagnostics problems = project.diagnostics();
    ASSERT_EQ(problems.size(), 2U);
    EXPECT_THAT(problems[0].message, HasSubstr("Did you mean \"Kick\"?"));
    EXPECT_THAT(problems[1].message, HasSubstr("Cut.fbx cannot be used"));
}

} // namespace

} // namespace stirrup::test
