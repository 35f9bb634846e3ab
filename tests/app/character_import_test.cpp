// Characters, montages and curves from an Unreal project.
#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/assets/pointer.h"
#include "core/exchange/unreal/properties.h"
#include "core/exchange/unreal/response_curves.h"
#include "tests/support/cli.h"
#include "tests/support/game.h"
#include "tests/support/game_packages.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

namespace stirrup::test {

namespace {

class GameAssets : public testing::Test {
protected:
    void add(const std::string& name, const std::string& bytes) const {
        source.write("Content/" + name + ".uasset", bytes);
    }
    Outcome run(std::vector<std::string> options = {}) const {
        options.insert(options.begin(), {"import", source.name(), project.name()});
        return stirrup(options);
    }
    template <class Type>
    Type imported(const std::string& name) const {
        return *Project::open(project.path()).named(name)->as<Type>();
    }
    Json written(const std::string& file) const { return parseJson(project.read(file)).tree.value(); }

    static BlueprintParts base() {
        return {.pawn = [](PackageWriter& out) { return out.number("JumpMaxHoldTime", 0.3F); },
                .movement =
                    [](PackageWriter& out) {
                        return out.number("MaxWalkSpeed", 450) + out.number("AirControl", 0.2F) +
                               out.triple("RotationRate", "Rotator", 0, -1, 0);
                    },
                .arm =
                    [](PackageWriter& out) {
                        return out.flag("bEnableCameraLag", true) + out.triple("SocketOffset", "Vector", 0, 60, 74);
                    }};
    }

    TempFolder source;
    TempFolder project;
};

TEST_F(GameAssets, ACharacterHasWhatItsParentsStoreAndUnrealsDefaults) {
    for (const int version : {1004, 1009, 1012, 1017}) {
        add("BP_Base", characterPackage(version, "BP_Base", base()));
        add("BP_Kid", characterPackage(version, "BP_Kid",
                                       {.parent = "/Game/BP_Base.BP_Base_C", .movement = [](PackageWriter& out) {
                                            return out.number("MaxWalkSpeed", 600);
                                        }}));
        const Outcome outcome = run();
        ASSERT_EQ(outcome.status, 0) << outcome.messages;
        EXPECT_THAT(outcome.messages, Not(HasSubstr("unknown")));
        const auto kid = imported<Character>("BP_Kid");
        EXPECT_EQ(std::tuple(kid.maxWalkSpeed, kid.airControl, kid.jumpMaxHoldTime, kid.rotationRate),
                  std::tuple(600, 0.2, 0.3, -1));
        EXPECT_TRUE(kid.useControllerRotationYaw && !kid.orientRotationToMovement);
        const CameraSettings& camera = kid.thirdPersonCamera;
        EXPECT_EQ(std::tuple(camera.armLength, camera.shoulderOffset, camera.height, camera.lag),
                  std::tuple(300, 60, 10, 0.069315));
        EXPECT_EQ(kid.enginePath, "/Game/BP_Kid");
        EXPECT_EQ(written("project.json")["character"], Json("BP_Kid"));
    }
}

TEST_F(GameAssets, TheGameModeSaysWhichIsThePlayers) {
    add("BP_Hero", characterPackage(1013, "BP_Hero", base()));
    add("BP_Plain", characterPackage(1013, "BP_Plain", {}));
    add("GM", gameModePackage("BP_Plain"));
    EXPECT_EQ(run().results, "characters/BP_Hero.json\ncharacters/BP_Plain.json\nproject.json\n");
    EXPECT_EQ(written("project.json")["character"], Json("BP_Plain"));
}

TEST_F(GameAssets, ABlueprintThatCannotBeReadNamesItsCauseAndTheRestComesIn) {
    const std::string whole = characterPackage(1013, "BP_Cut", base());
    add("BP_Cut", whole.substr(0, whole.size() - 30));
    add("BP_Cooked", characterPackage(1013, "BP_Cooked", base(), 0x200));
    add("BP_Future", characterPackage(1030, "BP_Future", base()));
    add("BP_Kid", characterPackage(1013, "BP_Kid", {.parent = "/Game/BP_Cut.BP_Cut_C"}));
    add("BP_Loop", characterPackage(1013, "BP_Loop", {.parent = "/Game/BP_Loop.BP_Loop_C"}));
    const Outcome outcome = run();
    EXPECT_EQ(outcome.status, 1);
    for (const char* said :
         {"BP_Cut.uasset:1: error: it is cut short", "BP_Cooked.uasset:1: error: it is cooked",
          "BP_Future.uasset:1: error: it was saved by a newer", "its parent BP_Cut is not among the files"})
        EXPECT_THAT(outcome.messages, HasSubstr(said));
    EXPECT_TRUE(project.has("characters/BP_Kid.json") && project.has("characters/BP_Loop.json"));
}

TEST_F(GameAssets, AMontageHasItsSectionsNotifiesAndStandInsOfTheRightLength) {
    for (const int version : {1004, 1013}) {
        add("AM_Combo", montagePackage(version));
        ASSERT_EQ(run().status, 0);
        const Json montage = written("animation/AM_Combo.json");
        const Json::Array& sections = montage["sections"].items();
        EXPECT_EQ(montage["blendInTime"], Json(0.1));
        EXPECT_EQ(sections.at(0)["windows"], tree("[{'type': 'tag', 'from': 0.5, 'to': 1, 'tag': 'Notify.Combo'}]"));
        EXPECT_EQ(
            sections.at(1)["windows"],
            tree("[{'type': 'tag', 'to': 0.5, 'tag': 'Notify.Combo'}, {'type': 'cue', 'from': 1, 'name': 'Step'}]"));
        const Project opened = Project::open(project.path());
        const std::vector<Section>& played = opened.definitions().rules->montages.at(0)->sections;
        EXPECT_EQ(std::tuple(played[0].name(), played[0].length(), played[0].following), std::tuple("One", 1, 1));
        EXPECT_EQ(std::tuple(played[1].settings().clip, played[1].length(), played[1].following),
                  std::tuple("AS_Spin", 2, 1));
        EXPECT_TRUE(played[1].settings().reversed && played[1].clip());
        EXPECT_THAT(stirrup({"check", project.name()}).messages, HasSubstr("0 errors, 0 warnings"));
    }
}

TEST_F(GameAssets, AMontageThatIsImportedAgainKeepsTheDesignersWindows) {
    add("AM_Combo", montagePackage(1013));
    run();
    Json montage = written("animation/AM_Combo.json");
    pointer::make(montage, "/sections/1/windows").editItems().push_back(tree("{'type': 'hit'}"));
    project.write("animation/AM_Combo.json", writeJson(montage));
    add("AM_Combo", montagePackage(1013, 2.5));
    EXPECT_EQ(run({"--update"}).status, 0);
    const Json::Array windows = written("animation/AM_Combo.json")["sections"].items().at(1)["windows"].items();
    ASSERT_EQ(windows.size(), 3U);
    EXPECT_EQ(windows[1]["from"], Json(1.5));
    EXPECT_EQ(windows[2]["type"], Json("hit"));
}

TEST_F(GameAssets, ABentCurveIsFollowedWithinAThousandth) {
    add("IA_Look", curvedActionPackage(1013));
    EXPECT_THAT(run().messages, HasSubstr("a straight line stands in for the curve \"C_Ease\""));
    for (const int version : {1004, 1013}) {
        add("C_Ease", curvePackage(version));
        run({"--update"});
        const auto modifier = std::get<ResponseCurveUser>(imported<InputAction>("IA_Look").modifiers.at(0));
        for (int step = 0; step <= 100; ++step) {
            const double x = step / 100.0;
            EXPECT_NEAR(ResponseCurveUser::sample(modifier.x, x), x * x * (3 - 2 * x), 1e-3);
        }
        EXPECT_TRUE(modifier.y.empty());
    }
}

TEST(RealPackages, AMontageAndACurveOfUnreal4) {
    const std::filesystem::path corpus = STIRRUP_SOURCE_DIR "/../shared/corpus";
    if (!exists(corpus))
        GTEST_SKIP() << "there is no corpus beside the source folder";
    const TempFolder project;
    ASSERT_EQ(stirrup({"import", toUtf8(corpus / "montages"), project.name()}).status, 0);
    const Project opened = Project::open(project.path());
    EXPECT_NEAR(opened.definitions().rules->montages.at(0)->sections.at(0).length(), 0.6109, 1e-4);

    const std::array files{corpus / "older/517/SelectorMovementCurve.uasset"};
    Diagnostics report;
    const Json points =
        CurveFiles(files).pointsOf(Json::Object{{std::string(nameField), "SelectorMovementCurve"}}, "", report);
    EXPECT_EQ(report, Diagnostics());
    EXPECT_EQ(points.items().back(), tree("[0.3, 1]"));
}

} // namespace

} // namespace stirrup::test
