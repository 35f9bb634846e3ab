#include "core/looks/reach.h"
#include "tests/support/look_game.h"
#include "tests/support/matchers.h"

#include <fmt/format.h>
#include <random>

namespace stirrup::test {
namespace {

/// The furthest that an ankle goes over the ground in one spell within 1 cm of its lowest, and the share of the time
/// that it is there.
std::pair<double, double> measureSlide(LookGame& game, Bone ankle) {
    constexpr int ticks = 360;
    std::vector<Vec3> path;
    for (int tick = 0; tick < ticks; ++tick) {
        const PlacedFigure body = static_cast<LookGame&>(game.run()).body();
        path.push_back(body.toWorld(body.placeOf(ankle)));
    }
    const double lowest = std::ranges::min(path, {}, [](const Vec3& place) { return place.z; }).z;
    std::optional<Vec3> planted;
    double slide = 0;
    double down = 0;
    for (const Vec3& place : path) {
        planted = place.z < lowest + 1 ? std::optional(planted.value_or(place)) : std::nullopt;
        slide = std::max(slide, length(horizontal(place - planted.value_or(place))));
        down += planted ? 1.0 / ticks : 0;
    }
    return {slide, down};
}

void expectPlantedEverywhere(LookGame& game, bool isCrouched = false) {
    for (const double speed : {0.1, 0.27, 0.45, 0.7, 1.0}) {
        for (const double direction : {0, 30, 75, 90, 104, 150, 180, -60, -125}) {
            game.restart(240);
            game.player().controller.pending.held.set(Command::crouch, isCrouched);
            game.push(Vec2(math::viewDirection(direction, 0)) * speed).run(200);
            ASSERT_EQ(game.player().character.isCrouched, isCrouched);
            const auto [slide, down] = measureSlide(game, direction > 90 ? Bone::leftFoot : Bone::rightFoot);
            EXPECT_LT(slide, 2) << speed << " at " << direction;
            EXPECT_GT(down, 0.07) << speed << " at " << direction;
        }
    }
}

TEST(PlantedFeet, SlideUnderTwoCentimetresAllOverTheBuiltInSpaces) {
    LookGame game;
    expectPlantedEverywhere(game);
    expectPlantedEverywhere(game, true);
    game.rider("'fitsFeet': false").restart(240);
    game.push({0.3, 0.3}).run(200);
    EXPECT_GT(measureSlide(game, Bone::leftFoot).first, 2) << "the measure can fail";
}

TEST(PlantedFeet, SlideUnderTwoCentimetresOnShortLegsAndInASpaceOfOwnClips) {
    LookGame game;
    ModelWriter model = humanoidModel(0.2);
    for (const auto& [side, sign] : {std::pair<std::string, double>("Left", 1), {"Right", -1}}) {
        const std::vector<double> lifted{0, 0, 0, 70, 0};
        const std::vector<double> liftedFirst{0, 70, 0, 0, 0};
        model.turn("March", 0.8, side + "UpLeg", {1, 0, 0}, {-25 * sign, 0, 25 * sign, 0, -25 * sign});
        model.turn("March", 0.8, side + "Leg", {1, 0, 0}, sign > 0 ? lifted : liftedFirst);
    }
    model.write(game.folder, "Dwarf.gltf");
    expectPlantedEverywhere(game.rider("'file': 'Dwarf.gltf'"));
    game.asset(
        "BS", "blendSpace",
        "'samples': [{'clip': 'Dwarf/March', 'speed': 200}, {'clip': 'StrafeLeft', 'speed': 400, 'direction': -90},"
        "{'clip': 'StrafeRight', 'speed': 400, 'direction': 90}, {'clip': 'RunBack', 'speed': 300, 'direction': 180}]");
    ASSERT_EQ(game.rider("'file': 'Dwarf.gltf', 'blendSpace': 'BS'").problems(), "");
    expectPlantedEverywhere(game);
}

TEST(BlendSpaces, WeighTheNearestSamplesAndFollowAnEdit) {
    LookGame game;
    game.asset("BS", "blendSpace",
               "'samples': [{'clip': 'Walk', 'speed': 100}, {'clip': 'Run', 'speed': 300}, {'clip': 'RunBack', "
               "'speed': 200, 'direction': 180}]");
    game.rider("'blendSpace': 'BS'");
    const auto weightsAt = [&](const Vec2& pace) {
        std::map<std::string, double> weights;
        for (const auto& [sample, weight] : game.definitions.rules->riderAt(0).standing.sharesAt(pace))
            if (weight > 0)
                weights[sample->settings.clip] += std::round(weight * 100);
        return weights;
    };
    using Weights = std::map<std::string, double>;
    EXPECT_EQ(weightsAt({25, 0}), (Weights{{"", 75}, {"Walk", 25}}));
    EXPECT_EQ(weightsAt({900, 0}), (Weights{{"Run", 100}}));
    EXPECT_EQ(weightsAt({0, -200}), (Weights{{"Walk", 25}, {"Run", 25}, {"RunBack", 50}}));
    game.asset("BS", "blendSpace", "'samples': [{'clip': 'Swim', 'speed': 50}, {'clip': 'Wlak', 'speed': 50}]");
    EXPECT_EQ(weightsAt({0, 200}), (Weights{{"Swim", 100}}));
    EXPECT_THAT(game.problems(), testing::AllOf(HasSubstr("at the same point"), HasSubstr("no clip named \"Wlak\"")));
}

TEST(Reach, PutsAWristOrAnAnkleOnItsTargetOrAsNearAsTheLimbGoes) {
    LookGame game;
    humanoidModel().write(game.folder, "Man.gltf");
    std::mt19937 random(7);
    std::uniform_real_distribution<double> any(-1, 1);
    for (const char* rider : {"", "'file': 'Man.gltf'"}) {
        game.rider(rider).push({0.8, 0.2});
        for (int attempt = 0; attempt < 200; ++attempt) {
            game.run();
            PlacedFigure body = game.body();
            const Bone limb =
                std::array{Bone::leftUpperArm, Bone::rightUpperArm, Bone::leftThigh, Bone::rightThigh}[attempt % 4];
            const auto end = static_cast<Bone>(indexOf(limb) + 2);
            const double whole = lengthOfLimb(*body.figure, limb);
            const Vec3 way = unit({any(random), any(random), any(random)});
            const double away = whole * (0.8 + 0.6 * any(random));
            const Vec3 root = body.placeOf(limb);
            reach(body, {limb, root + way * away, {1, 0, 0}});
            ASSERT_LT(distance(body.placeOf(end), root + way * std::min(away, whole)), 0.01) << rider << attempt;
        }
    }
}

TEST(FittedFeet, StandOnASlopeAndOnTheirOwnSteps) {
    LookGame game;
    const double flat = game.placeOf("leftFoot").z;
    for (const char* ground :
         {"{'type': 'ramp', 'position': [0, -300, 0], 'yaw': 90, 'angle': 25, 'length': 900, 'width': 900}",
          "{'type': 'stairs', 'position': [0, -300, 0], 'yaw': 90, 'steps': 20, 'width': 900}"}) {
        game.level(ground);
        place(game.world, 0, game.definitions, {.position = Vec3(0, 0, 260)});
        game.run(90);
        ASSERT_EQ(game.problems(), "");
        for (const char* foot : {"leftFoot", "rightFoot"}) {
            const Vec3 ankle = game.placeOf(foot);
            const Hit under = game.definitions.stage->scene.castRay(ankle, {0, 0, -100}).value();
            EXPECT_NEAR(ankle.z - under.point.z, flat, 0.5) << ground << foot;
        }
        EXPECT_GT(game.placeOf("rightFoot").z, game.placeOf("leftFoot").z + 8) << ground;
    }
}

TEST(FittedFeet, FindTheStirrupsAndShortLegsStayOutsideTheHorse) {
    LookGame game;
    humanoidModel(0.14).write(game.folder, "Dwarf.gltf");
    EXPECT_THAT(game.ride("").placeOf("rightFoot"), isNear(12, 35, 95, 3));
    const double seated = game.rider("'file': 'Dwarf.gltf'").ride("").placeOf("hips").z;
    EXPECT_NEAR(seated, 158, 3);
    const Vec3 foot = game.placeOf("leftFoot");
    const auto step = static_cast<size_t>((150 - foot.z) / 55 * Steed::girthSteps);
    EXPECT_GT(-foot.y, builtInSteed()->girth.at(step));
    EXPECT_NEAR(game.rider("'file': 'Dwarf.gltf', 'seatOffset': [0, 0, 7]").ride("").placeOf("hips").z, seated + 7,
                0.01);
}

TEST(Fitting, EachHandShowsOneThingUnlessListedAndNoneBesideAWeapon) {
    LookGame game;
    ModelWriter model = humanoidModel();
    for (const char* name : {"Sword", "Axe"})
        model.part(name, "RightHand", {-0.8, 1.4, 0}, {-0.8, 2, 0}, {0.05, 1.4, 0.05});
    model.part("Hat", "Head", {0, 1.7, 0}, {0, 1.75, 0}, {0.4, 0.1, 0.4}).write(game.folder, "Man.gltf");
    const auto shown = [&](const std::string& fields) {
        const PlacedFigure body = game.rider("'file': 'Man.gltf', " + fields).body();
        std::set<std::string> names;
        for (size_t part = 0; part < body.shown.size(); ++part)
            if (body.shown[part])
                names.insert(body.figure->skin->parts[part].name);
        return names;
    };
    using Names = std::set<std::string>;
    EXPECT_EQ(shown(""), (Names{"Body", "Hat", "Sword"}));
    EXPECT_NEAR(game.body().figure->joints[0].position.z, 96, 0.1) << "what it holds is no part of its height";
    EXPECT_EQ(shown("'hiddenParts': ['hat', 'Sword']"), (Names{"Body"}));
    EXPECT_EQ(shown("'shownParts': ['Axe']"), (Names{"Body", "Hat", "Axe"}));
    game.settings("'character': 'Hero', 'bindings': [{'action': 'IA_Fire', 'command': 'startFire'}]");
    EXPECT_EQ(shown("'hiddenParts': ['Hta']"), (Names{"Body", "Hat"}));
    EXPECT_THAT(game.problems(), HasSubstr("no mesh named \"Hta\". Did you mean \"Hat\"?"));
}

TEST(Fitting, APropFollowsItsSocketAndBothHandsAreOnARaisedWeapon) {
    LookGame game;
    humanoidModel().write(game.folder, "Man.gltf");
    ModelWriter().part("Gun", "", {}, {0.3, 0, 0}, {0.8, 0.05, 0.05}).write(game.folder, "Gun.gltf");
    game.settings(
        "'character': 'Hero', 'contexts': [{'context': 'IMC'}], 'bindings': [{'action': 'IA_Move', 'command': 'move'},"
        "{'action': 'IA_Fire', 'command': 'startFire'}]");
    game.rider("'file': 'Man.gltf', 'attachments': [{'file': 'Gun.gltf', 'socket': 'LeftFinger'}, {'file': 'Gun.gltf', "
               "'isWeapon': true}]");
    ASSERT_EQ(game.problems(), "");
    game.push({0, 1}).press(Key::F).run(40);
    for (int tick = 0; tick < 30; ++tick) {
        game.run();
        const ActorView view = game.view();
        const HeldWeapon& weapon = view.weapon.value();
        ASSERT_LT(distance(view.parts.at(1).origin, game.placeOf("LeftFinger")), 1e-6);
        ASSERT_LT(distance(weapon.figure.origin, game.placeOf("rightHand")), 6.1);
        ASSERT_LT(distance(weapon.foregrip, game.placeOf("leftHand")), 0.1);
        ASSERT_THAT(weapon.muzzle - weapon.figure.origin, isNear(70, 0, 0, 3));
        const Vec3 across = game.placeOf("rightUpperArm") - game.placeOf("leftUpperArm");
        ASSERT_GT(across.y, 30) << "the chest faces on while the legs strafe";
    }
    EXPECT_THAT(game.rider("'attachments': [{'file': 'Gone.glb'}, {'socket': 'hed'}]").problems(),
                testing::AllOf(HasSubstr("nothing is drawn for \"Gone.glb\""), HasSubstr("Did you mean \"head\"?")));
}

} // namespace
} // namespace stirrup::test
