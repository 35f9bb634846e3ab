#include "core/animation/built_in.h"
#include "core/animation/clip_names.h"
#include "core/assets/json_reader.h"
#include "core/assets/pointer.h"
#include "core/gameplay/bone_places.h"
#include "core/gameplay/riding.h"
#include "core/models/loaders.h"
#include "core/project/bundle.h"
#include "tests/support/cli.h"
#include "tests/support/look_game.h"
#include "tests/support/matchers.h"

#include <fmt/format.h>

namespace stirrup::test {
namespace {

void playSection(LookGame& game, const std::string& fields, int ticks) {
    game.asset("AM", "montage", "'sections': [{'name': 'S', " + fields + "}]");
    startSection(game.player(), {0, 0, 0, 0}, {}, *game.definitions.rules);
    game.run(ticks);
}

std::vector<std::string> matchedNames(const FigureFile& file) {
    std::vector<std::string> names;
    for (const int node : file.match)
        names.push_back(node >= 0 ? file.boneNames[node] : "");
    return names;
}

TEST(Skeletons, AnOwnClipPlaysOnEveryBoneAndMirrorsAndAnotherRigsIsRetargeted) {
    LookGame game;
    ModelWriter model = humanoidModel();
    model.turn("Point", 1, "LeftHand", {0, 0, 1}, {90, 90})
        .move("Point", 1, "LeftFinger", {{0.05, 0, 0}, {0.05, 0, 0}});
    model.bone("Nail", "LeftFinger", {0.91, 1.422, 0}).bone("Nail2", "RightFinger", {-0.91, 1.422, 0});
    model.turn("Point", 1, "LeftFinger", {0, 1, 0}, {-90, -90}).write(game.folder, "Man.gltf");
    game.rider("'file': 'Man.gltf', 'fitsFeet': false");
    playSection(game, "'clip': 'Man/Point'", 20);
    EXPECT_THAT(game.placeOf("LeftFinger") - game.placeOf("LeftHand"), isNear(0, 0, 15, 0.01));
    EXPECT_THAT(game.placeOf("Nail") - game.placeOf("LeftFinger"), isNear(8, 0, 0, 0.01));
    playSection(game, "'clip': 'Look/Point', 'mirrored': true", 20);
    EXPECT_THAT(game.placeOf("Nail2") - game.placeOf("RightFinger"), isNear(8, 0, 0, 0.01));

    // A second file of the same rig, as clips are downloaded, and then a rig with other names.
    model.write(game.folder, "clips/Same.gltf");
    model.rename = [](const std::string& name) { return name == "Hips" ? "Pelvis" : name; };
    model.write(game.folder, "clips/Other.gltf");
    game.asset("Clips", "clipFolder", "'folder': 'clips'");
    playSection(game, "'clip': 'Same'", 20);
    EXPECT_THAT(game.placeOf("Nail") - game.placeOf("LeftFinger"), isNear(8, 0, 0, 0.01));
    playSection(game, "'clip': 'Other'", 20);
    EXPECT_THAT(game.placeOf("Nail") - game.placeOf("LeftHand"), isNear(0, 0, 18, 0.01));
}

TEST(Skeletons, UnknownNamesAreMatchedByShapeAndRigifysAreKnown) {
    const TempFolder folder;
    ModelWriter model = humanoidModel();
    model.write(folder, "Known.gltf");
    const std::vector<std::string> known = matchedNames(loadFigure(folder.path() / "Known.gltf"));
    ASSERT_EQ(std::ranges::count(known, ""), 0);

    const auto disguised = [](const std::string& name) { return "b" + std::to_string(std::hash<std::string>()(name)); };
    model.rename = disguised;
    model.write(folder, "Unknown.gltf");
    const FigureFile unknown = loadFigure(folder.path() / "Unknown.gltf");
    EXPECT_TRUE(unknown.isMatchedByShape);
    for (int bone = 0; bone < boneCount; ++bone)
        EXPECT_EQ(matchedNames(unknown)[bone], disguised(known[bone])) << known[bone];

    const std::vector<std::string> rigify{"DEF-spine",     "DEF-spine.001",  "DEF-spine.003",   "DEF-spine.004",
                                          "DEF-spine.006", "DEF-shoulder.L", "DEF-upper_arm.L", "DEF-forearm.L",
                                          "DEF-hand.L",    "DEF-shoulder.R", "DEF-upper_arm.R", "DEF-forearm.R",
                                          "DEF-hand.R",    "DEF-thigh.L",    "DEF-shin.L",      "DEF-foot.L",
                                          "DEF-thigh.R",   "DEF-shin.R",     "DEF-foot.R"};
    const BoneMatch match = matchBones(rigify, {});
    for (int bone = 0; bone < boneCount; ++bone)
        EXPECT_EQ(match[bone], bone) << rigify[bone];

    animalModel().write(folder, "Animal.gltf");
    EXPECT_THAT(loadFigure(folder.path() / "Animal.gltf").problem, HasSubstr("An animal is a mount's file"));
}

TEST(Skeletons, RigidPartsWithNoHandsOrFeetWalkAndRide) {
    LookGame game;
    ModelWriter robot;
    robot.bone("a", "", {0, 0, 0}).part("b", "a", {0, 0.6, 0}, {0, 1.2, 0}, {0.6, 1.2, 0.4});
    for (const double side : {-1, 1}) {
        robot.part(side > 0 ? "c" : "d", "a", {side * 0.2, 0.6, 0}, {side * 0.2, 0.3, 0}, {0.2, 0.6, 0.2});
        robot.part(side > 0 ? "e" : "f", "b", {side * 0.3, 1.3, 0}, {side * 0.6, 1.3, 0}, {0.6, 0.15, 0.15});
    }
    robot.write(game.folder, "Robot.gltf");
    ASSERT_EQ(game.rider("'file': 'Robot.gltf'").problems(), "");
    EXPECT_EQ(findSocket(*game.body().figure, "leftThigh"), game.body().figure->rig->find("c"));
    EXPECT_EQ(findSocket(*game.body().figure, "rightHand"), game.body().figure->rig->find("f"));
    Bounds swing = Bounds::empty();
    for (game.push({0.3, 0}).run(30); game.world.ticksDone < 120; game.run())
        swing = swing.joined({game.body().placeOf(Bone::leftFoot), game.body().placeOf(Bone::leftFoot)});
    EXPECT_GT(swing.max.x - swing.min.x, 30);
    EXPECT_NEAR(game.ride("").placeOf("leftThigh").z, 155, 8);
}

TEST(Skeletons, BoneNamesAreForOneFileAndAFoldersAreForThoseThatHaveThem) {
    LookGame game;
    ModelWriter model = humanoidModel();
    model.turn("Nod", 1, "Head", {1, 0, 0}, {0, 30}).write(game.folder, "clips/Plain.gltf");
    model.rename = [](const std::string& name) { return name == "Head" ? "Kopf" : name; };
    model.write(game.folder, "clips/German.gltf");
    for (const char* bones : {"'files': [{'file': 'German.gltf', 'bones': [{'bone': 'head', 'name': 'Kopf'}]}]",
                              "'bones': [{'bone': 'head', 'name': 'Kopf'}]"}) {
        game.asset("Clips", "clipFolder", fmt::format("'folder': 'clips', {}", bones));
        for (const char* name : {"Plain", "German"})
            EXPECT_LT(game.project.clips().find(name).clip->poseAt(1).turns[indexOf(Bone::head)].w, 0.98)
                << name << bones;
    }
    EXPECT_THAT(game.asset("Clips", "clipFolder", "'folder': 'clips', 'files': [{'file': 'Gone'}]").problems(),
                HasSubstr("no file named \"Gone\""));
}

TEST(Skeletons, AMeshWithABonesNameAMirroredFileAndTwoFilesOfOneNameAreNotMistaken) {
    LookGame game;
    ModelWriter model = humanoidModel();
    model.move("Walk", 1, "Hips", {{}, {0, 0, 1}}).write(game.folder, "a/Look.gltf");
    model.part("head", "", {}, {0, 1.7, 0}, Vec3(0.1))
        .turn("Nod", 1, "Head", {1, 0, 0}, {0, 30})
        .write(game.folder, "b/Look.gltf");
    game.asset("Bandit", "rider", "'file': 'a/Look.gltf'");
    game.rider("'file': 'b/Look.gltf', 'motions': [{'motion': 'aim', 'clip': 'Nod'}]");
    EXPECT_GT(game.placeOf("head").z, 150);
    EXPECT_EQ(game.definitions.rules->riderAt(1).clips[static_cast<size_t>(Motion::aim)]->length, 1);

    Json file = parseJson(game.folder.read("a/Look.gltf")).tree.value();
    pointer::make(file, "/nodes/0/scale") = Json::Array{-1, 1, 1};
    pointer::make(file, "/animations").editItems().push_back(tree("{'name': 'Empty', 'samplers': [], 'channels': []}"));
    game.folder.write("a/Look.gltf", writeJson(file));
    const FigureFile mirror = loadFigure(game.folder.path() / "a/Look.gltf");
    ASSERT_EQ(mirror.clips.size(), 1U) << mirror.problem;
    EXPECT_NEAR(mirror.clips[0].clip->shiftAt(1).x, 100, 0.1);
}

TEST(Skeletons, ARiderChangesNoHit) {
    LookGame game;
    humanoidModel(0.2).turn("Idle", 1, "Hips", {0, 1, 0}, {40, 40}).write(game.folder, "Dwarf.gltf");
    std::vector<Vec3> places;
    for (const char* rider : {"", "'file': 'Dwarf.gltf'"}) {
        game.rider(rider).push({0.2, 0.1}).run(30);
        playSection(game, "'clip': 'Jab', 'upperBodyOnly': true", 10);
        places.push_back(
            placeOnBone(Bone::leftHand, {}, game.player(), *game.definitions.character, *game.definitions.rules));
    }
    EXPECT_EQ(places[0], places[1]);
}

TEST(OwnClips, AreFoundByTheWordsOfTheirNames) {
    const std::vector<std::string> names{"Sit_Chair_Idle", "2H_Melee_Idle", "Idle_Loop",    "Running_Strafe_Left",
                                         "Running_A",      "Running_B",     "WalkBackwards"};
    EXPECT_EQ(findByWords(names, "idle"), 2);
    EXPECT_EQ(findByWords(names, "jog, run"), 4);
    EXPECT_EQ(findByWords(names, "run strafe left"), 3);
    EXPECT_EQ(findByWords(names, "walk"), -1);
    EXPECT_EQ(findByWords(names, "walk back"), 6);
    EXPECT_EQ(findByWords(std::vector<std::string>{"HorseIdle", "HorseGallop01"}, "gallop"), 1);
}

TEST(OwnClips, PlayAsMotionsAndABundleGivesTheSameTrace) {
    const TempFolder project("starter");
    ModelWriter model = humanoidModel(0.3);
    for (const auto& [leg, sign] : {std::pair("LeftUpLeg", 1.0), {"RightUpLeg", -1.0}})
        model.turn("Running_A", 0.6, leg, {1, 0, 0}, {-40 * sign, 40 * sign, -40 * sign});
    model.turn("Wave", 1, "Head", {0, 1, 0}, {0, 30}).write(project, "Soldier.gltf");
    project.write("animation/Mannequin.json", json("{'type': 'rider', 'file': 'Soldier.gltf'}"));
    project.write("Take.json", json("{'type': 'take', 'ticks': 60, 'events': [{'tick': 0, 'key': 'W'}]}"));
    const Project opened = Project::open(project.path(), fileLoaders);
    EXPECT_EQ(opened.definitions().rules->riderAt(0).clips[static_cast<size_t>(Motion::run)],
              opened.clips().find("Soldier/Running_A").clip);
    EXPECT_THAT(opened.clips().clipsOf("animation/Mannequin.json"),
                testing::ElementsAre("Soldier/Running_A", "Soldier/Wave"));

    const TempFolder out;
    ASSERT_EQ(stirrup({"export", project.name(), "--to", "runtime", "--out", out.name()}).status, 0);
    const Outcome fromBundle =
        stirrup({"play", toUtf8(out.path() / bundleFileName), toUtf8(project.path() / "Take.json")});
    EXPECT_EQ(fromBundle.status, 0);
    EXPECT_EQ(fromBundle.results, stirrup({"play", project.name(), "Take"}).results);
}

TEST(OwnClips, RootMotionTurnsTheCharacterOnlyIfTheSectionSaysSo) {
    LookGame game;
    ModelWriter model = humanoidModel();
    // Three quarters of a turn to its left, on the way to a metre ahead.
    model.turn("Spin", 1, "Hips", {0, 1, 0}, {0, 90, 180, 270})
        .move("Spin", 1, "Hips", {{0, 0, 0}, {0, 0, 1}})
        .write(game.folder, "Man.gltf");
    for (const auto& [fields, facing] :
         {std::pair("", 0), {", 'rootMotionTurns': true", 90}, {", 'rootMotionTurns': true, 'mirrored': true", -90}}) {
        game.rider("'file': 'Man.gltf'");
        playSection(game, fmt::format("'clip': 'Man/Spin', 'rootMotion': true{}", fields), 20);
        const Vec3 across = game.placeOf("LeftUpLeg") - game.placeOf("RightUpLeg");
        EXPECT_THAT(across, isNear(facing < 0 ? 20 : -20, 0, 0, 1)) << "it looks the same either way" << fields;
        game.run(40);
        EXPECT_NEAR(game.player().character.facing, facing, 0.1) << fields;
        EXPECT_THAT(horizontal(game.player().character.position), isNear(100, 0, 0, 0.5)) << fields;
    }
}

TEST(OwnClips, AProjectThatDefersItsFiguresHasStandInsAndNoWarningsUntilTheyAreRead) {
    const TempFolder folder("starter");
    humanoidModel().turn("Nod", 1, "Head", {1, 0, 0}, {0, 30}).write(folder, "Man.gltf");
    folder.write("animation/Mannequin.json", json("{'type': 'rider', 'file': 'Man.gltf'}"));
    folder.write("AM.json", json("{'type': 'montage', 'sections': [{'name': 'S', 'clip': 'Man/Nod'}]}"));
    Project project = Project::open(folder.path(), {loadModel, loadFigure, true});
    EXPECT_EQ(project.definitions().rules->riderAt(0).figure, builtInRider().figure);
    EXPECT_TRUE(project.diagnostics().empty());
    project.readAwaited();
    EXPECT_GE(project.definitions().rules->riderAt(0).figure->rig->find("LeftFinger"), 0);
    EXPECT_EQ(project.definitions().rules->montages[0]->sections[0].length(), 1);
}

} // namespace
} // namespace stirrup::test
