#include "core/state/hash.h"
#include "tests/support/look_game.h"
#include "tests/support/matchers.h"

namespace stirrup::test {
namespace {

class OwnMount : public testing::Test {
protected:
    OwnMount() { animalModel().write(game.folder, "Beast.gltf"); }

    MountView view() const { return viewOfHorse(game.world, 0, game.definitions); }
    const Steed& steed() const { return game.definitions.rules->steedAt(0); }
    Vec3 placeOf(const std::string& bone, const Vec3& offset = {}) const {
        const PlacedFigure body = view().body;
        return body.toWorld(body.bones().at(body.figure->rig->find(bone)).carry(offset));
    }

    LookGame game;
};

TEST_F(OwnMount, FacesAheadWithItsSaddleOnItsBackAtTheGivenHeight) {
    ASSERT_EQ(game.ride("'file': 'Beast.gltf', 'saddleOffset': [0, 0, 120]").problems(), "");
    EXPECT_THAT(view().saddle, isNear(0, 0, 120, 0.1));
    EXPECT_THAT(placeOf("Skull"), isNear(78, 0, 126, 0.5));
    EXPECT_THAT(placeOf("ForeL"), isNear(60, -18, 84, 0.5));
    EXPECT_EQ(steed().figure->rig->bones[steed().saddleBone].name, "Back");
    EXPECT_NEAR(game.placeOf("hips").z, 130, 0.5);
    EXPECT_NEAR(game.placeOf("rightFoot").y, 24 + 6.7, 0.5) << "against its flank";

    game.ride("'file': 'Beast.gltf', 'saddleBone': 'Pelvis'");
    EXPECT_THAT(placeOf("Pelvis"), isNear(0, 0, 127.5, 0.5));
    EXPECT_THAT(game.ride("'file': 'Beast.gltf', 'saddleBone': 'Pelvs', 'motions': [{'motion': 'trot', 'clip': 'Rnu'}]")
                    .problems(),
                testing::AllOf(HasSubstr("Did you mean \"Pelvis\"?"), HasSubstr("no clip named \"Rnu\"")));
    EXPECT_THAT(game.ride("'file': 'Gone.glb'").problems(), HasSubstr("the built-in horse stands in for \"Gone.glb\""));
}

TEST_F(OwnMount, ItsRiderBobsWithTheSaddlesBone) {
    animalModel().move("Idle", 2, "Back", {{}, {0, 0.1, 0}, {}}).write(game.folder, "Beast.gltf");
    game.ride("'file': 'Beast.gltf'").run(58);
    EXPECT_NEAR(view().saddle.z, 165, 0.5);
    EXPECT_NEAR(game.placeOf("hips").z, 175, 0.5);
}

TEST_F(OwnMount, FindsGaitsByNameBlendsAMissingOneAndMatchesThemToItsSpeed) {
    game.ride("'file': 'Beast.gltf'");
    const auto namesOf = [&](MountMotion gait) {
        const auto& [first, second] = steed().paces[static_cast<size_t>(gait)].clips;
        return first.name + second.name;
    };
    EXPECT_EQ(namesOf(MountMotion::stand), "Idle");
    EXPECT_EQ(namesOf(MountMotion::walk), "Walk");
    EXPECT_EQ(namesOf(MountMotion::trot), "WalkRun");
    EXPECT_EQ(namesOf(MountMotion::gallop), "Run");
    for (const double push : {0.15, 0.25, 0.45, 0.7, 1.0}) {
        game.restart(240);
        place(game.world, 0, game.definitions, {.riding = "Bess"});
        game.push({push, 0}).run(400);
        // As the leg passes under its shoulder on the way back.
        double slowest = largestNumber;
        for (int tick = 0; tick < 240; ++tick) {
            const Vec3 sole = -worldUp * steed().figure->rig->bones[steed().figure->rig->find("ForeL")].position.z;
            const Vec3 before = placeOf("ForeL", sole);
            game.run();
            if (const Vec3 now = placeOf("ForeL", sole); std::abs(now.x - placeOf("ForeL").x) < 8)
                slowest = std::min(slowest, std::abs(now.x - before.x) * 240);
        }
        EXPECT_LT(slowest, push * 700 * 0.06) << push;
    }
    game.ride("'file': 'Beast.gltf', 'motions': [{'motion': 'trot', 'clip': 'Beast/Walk'}]");
    EXPECT_EQ(namesOf(MountMotion::trot), "Walk");
}

TEST_F(OwnMount, ChangesNoResult) {
    std::vector<std::uint64_t> hashes;
    for (const char* fields : {"", "'file': 'Beast.gltf', 'fileYaw': 90, 'saddleBone': 'Pelvis'"}) {
        game.ride(fields).push({1, 0.4}).run(120);
        hashes.push_back(hashOf(game.world, game.definitions));
    }
    EXPECT_EQ(hashes[0], hashes[1]);
}

TEST(Hindquarters, StayOutOfAWallThatAHorseTurnsAwayFromOrIsPutAgainst) {
    LookGame game;
    const auto tailY = [&] {
        const CharacterState& body = game.world.horses[0].body;
        return body.position.y - (110 - 30) * math::sin(body.facing) - 30;
    };
    game.ride("'maxSpeed': 20", "{'type': 'box', 'center': [0, -100, 200], 'size': [4000, 100, 400]}").push({0, 1});
    for (int tick = 0; tick < 60; ++tick)
        ASSERT_GT((game.run(), tailY()), -51) << tick;
    EXPECT_NEAR(game.world.horses[0].body.facing, 90, 1e-6);

    game.level("{'type': 'horse', 'yaw': 90}, {'type': 'box', 'center': [0, -100, 200], 'size': [4000, 100, 400]}")
        .run(30);
    EXPECT_NEAR(tailY(), -50, 1);
}

TEST(Hindquarters, LeaveAHorseFreeToTurnInAPassageThatIsNarrowerThanItIsLong) {
    LookGame game;
    game.ride("", "{'type': 'box', 'center': [0, -130, 200], 'size': [9000, 100, 400]}, {'type': 'box', 'center': [0, "
                  "130, 200], 'size': [9000, 100, 400]}");
    game.push({-1, 0.01}).run(240);
    EXPECT_LT(game.world.horses[0].body.position.x, -500);
    EXPECT_LT(std::abs(game.world.horses[0].body.position.y), 80 - 44);
}

} // namespace
} // namespace stirrup::test
