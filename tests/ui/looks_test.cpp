#include "app/viewport/motion_smoother.h"
#include "app/viewport/signs.h"
#include "app/viewport/skin_sides.h"
#include "core/assets/files.h"
#include "editors/animation/auditioner.h"
#include "editors/animation/blend_plot.h"
#include "tests/support/look_game.h"
#include "tests/support/matchers.h"
#include "tests/ui/studio_driver.h"

#include <QScreen>
#include <QtCore/qtestsupport_core.h>

namespace stirrup::test {
namespace {

/// A view of its own, in which a test can look at pixels.
class Looks : public testing::Test {
protected:
    Looks() {
        view.resize(400, 400);
        view.show();
    }

    /// Until the picture has settled.
    QImage draw(const CameraView& camera) {
        QImage last;
        for (int same = 0, tries = 0; same < 4 && tries < 300; ++tries) {
            view.draw(pictureOf(game.world, game.definitions, 0, camera));
            QTest::qWait(100);
            const QImage now = view.screen()->grabWindow(view.winId()).toImage();
            same = now == last && now.pixel(5, 5) != now.pixel(200, 395) ? same + 1 : 0;
            last = now;
        }
        return last;
    }

    WindowManager manager;
    LookGame game;
    Viewport view;
};

/// Its colour whatever the light, as "r", "g" or "b", or "-" for a grey.
char hueOf(QColor color) {
    const std::array parts{color.red(), color.green(), color.blue()};
    const auto [least, most] = std::ranges::minmax_element(parts);
    return *most > *least * 3 + 20 ? "rgb"[most - parts.begin()] : '-';
}

TEST_F(Looks, ATextureIsDrawnUprightWithItsCutOutOnALevelMeshAndOnAProp) {
    std::vector<unsigned char> pixels;
    const std::array<std::array<unsigned char, 4>, 4> quarters{
        {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 0, 0, 0}}};
    for (int at = 0; at < 16 * 16; ++at)
        std::ranges::copy(quarters[at / 128 * 2 + at % 16 / 8], std::back_inserter(pixels));
    ModelWriter sign;
    sign.material = tree("{'alphaMode': 'MASK', 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}");
    sign.part("Sign", "", {}, {0, 2, 0}, {4, 4, 0.01})
        .embedImage(pngOf(16, 16, pixels))
        .write(game.folder, "Sign.gltf");
    const auto hues = [&](const CameraView& camera) {
        const QImage image = draw(camera);
        return std::string{hueOf(image.pixel(150, 150)), hueOf(image.pixel(250, 150)), hueOf(image.pixel(150, 250)),
                           hueOf(image.pixel(250, 250))};
    };
    // A glTF's front faces +Y.
    game.level("{'type': 'mesh', 'file': 'Sign.gltf', 'position': [3000, 0, 0]}");
    EXPECT_EQ(hues({{3000, 400, 200}, -90, 0, 90}), "rgb-");
    game.rider("'attachments': [{'file': 'Sign.gltf', 'socket': 'hips', 'offset': [0, 100, 0]}]");
    EXPECT_EQ(hues({{0, 500, 296}, -90, 0, 90}), "rgb-");
}

TEST_F(Looks, ANormalTextureTurnsTheLight) {
    const auto brightnessWith = [&](unsigned char up) {
        ModelWriter wall;
        wall.material =
            tree("{'normalTexture': {'index': 0}, 'pbrMetallicRoughness': {'baseColorFactor': [0.3, 0.3, 0.3, 1]}}");
        const std::string file = "Wall" + std::to_string(up) + ".gltf";
        wall.part("Wall", "", {}, {0, 2, 0}, {4, 4, 0.01})
            .embedImage(pngOf(1, 1, {128, up, 200, 255}))
            .write(game.folder, file);
        game.level("{'type': 'mesh', 'file': '" + file + "', 'position': [3000, 0, 0]}");
        return qGray(draw({{3000, 400, 200}, -90, 0, 90}).pixel(200, 180));
    };
    EXPECT_GT(brightnessWith(230), brightnessWith(25) + 40) << "green is up, toward the sun";
}

TEST_F(Looks, ACharacterCastsAShadowAndIsDarkerInTheLevels) {
    const CameraView above{{40, -110, 600}, 0, -89, 60};
    const QImage open = draw(above);
    // The sun is toward -X and +Y, so the shadow of its chest falls around here.
    EXPECT_LT(qGray(open.pixel(196, 196)), qGray(open.pixel(60, 60)) - 30);
    const CameraView beside{{0, 150, 130}, -90, 0, 60};
    const int lit = qGray(draw(beside).pixel(200, 200));
    game.level("{'type': 'box', 'center': [0, 300, 400], 'size': [900, 900, 20]}");
    EXPECT_LT(qGray(draw(beside).pixel(200, 200)), lit - 15);
}

TEST_F(Looks, OnlyAClosedMeshLosesItsInside) {
    Skin skin = *game.body().figure->skin;
    EXPECT_THAT(seenSidesOf(skin), testing::Each(Not(SeenSide::both)));
    skin.parts = {{.first = 300, .count = 12}};
    EXPECT_THAT(seenSidesOf(skin), testing::ElementsAre(SeenSide::both));
}

TEST_F(Looks, LabelsDoNotOverlap) {
    game.level("{'type': 'box', 'label': 'Far', 'center': [1100, 0, 25], 'size': [50, 50, 50]},"
               "{'type': 'box', 'label': 'Near', 'center': [1000, 0, 25], 'size': [50, 50, 50]},"
               "{'type': 'box', 'label': 'Aside', 'center': [1000, 500, 25], 'size': [50, 50, 50]}");
    const Stage& stage = *game.definitions.stage;
    std::set<std::pair<float, float>> places;
    for (const Vertex& vertex : uncoveredSigns(makeSigns(stage), stage, {{0, 0, 150}, 0, 0, 90}, 1.5))
        places.emplace(vertex.position[0], vertex.position[1]);
    EXPECT_THAT(places, testing::ElementsAre(std::pair(1000, 0), std::pair(1000, 500)));
}

TEST_F(Looks, AFastDisplayGetsPicturesBetweenTicksAndASlowOneTheLatestAtOnce) {
    using namespace std::chrono_literals;
    game.push({1, 0}).run(60);
    const auto next = [&] {
        Picture picture = pictureOf(game.run().world, game.definitions, 0);
        picture.tickLength = 0.016;
        return picture;
    };
    MotionSmoother smoother;
    const MotionSmoother::Time start;
    const Picture first = next();
    smoother.add(first, start, 1.0 / 240);
    smoother.add(next(), start + 16ms, 1.0 / 240);
    ASSERT_TRUE(smoother.isOnItsWay());
    const Picture between = smoother.pictureAt(start + 20ms);
    EXPECT_NEAR(between.figures.front().origin.x - first.figures.front().origin.x, 2.5, 1e-6);
    EXPECT_NEAR(between.camera.position.x - first.camera.position.x, 2.5, 0.1);
    smoother.add(next(), start + 32ms, 1.0 / 60);
    EXPECT_FALSE(smoother.isOnItsWay());
}

TEST(Speakers, MixAWavToTheDeviceAndAreSilentWithNone) {
    const auto wav =
        std::make_shared<const std::string>(readFile(STIRRUP_SOURCE_DIR "/samples/frontier/sounds/Shot.wav", SIZE_MAX));
    qputenv("SDL_AUDIODRIVER", "none of them");
    EXPECT_FALSE(Speaker().play(wav, 1, 1, 1));

    const TempFolder folder;
    qputenv("SDL_AUDIODRIVER", "disk");
    qputenv("SDL_DISKAUDIOFILE", toUtf8(folder.path() / "out.raw").c_str());
    {
        Speaker speaker;
        EXPECT_FALSE(speaker.play(std::make_shared<const std::string>(wav->substr(0, 30)), 1, 1, 1));
        ASSERT_TRUE(speaker.play(wav, 1, 0.5, 1));
        const std::uintmax_t before = file_size(folder.path() / "out.raw");
        ASSERT_TRUE(QTest::qWaitFor([&] { return file_size(folder.path() / "out.raw") > before + 200'000; }, 60'000));
    }
    const std::string bytes = folder.read("out.raw");
    std::vector<float> samples(bytes.size() / sizeof(float));
    std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(float));
    std::array<float, 2> peaks{};
    for (size_t at = 0; at < samples.size(); ++at)
        peaks[at % 2] = std::max(peaks[at % 2], std::abs(samples[at]));
    EXPECT_NEAR(peaks[0], 0.6, 0.15);
    EXPECT_NEAR(peaks[1], peaks[0] / 2, 1e-3);
}

TEST(OwnCharacter, ComesInOffTheGuiThreadAndGetsItsPartsAMontageAndABlendSpace) {
    StudioDriver studio("starter");
    Document& document = studio.window->document();
    ModelWriter model = humanoidModel();
    model.part("Hat", "Head", {0, 1.7, 0}, {0, 1.75, 0}, {0.4, 0.1, 0.4});
    model.turn("Nod", 1, "Head", {1, 0, 0}, {0, 30})
        .move("Lunge", 1, "Hips", {{}, {0, 0, 1}})
        .write(studio.folder, "Man.gltf");
    const auto rider = [&]() -> const CompiledRider& {
        return studio.window->simulation().definitions().rules->riderAt(0);
    };
    studio.clickRow("Mannequin");
    document.set("animation/Mannequin.json", "/file", "Man.gltf");
    EXPECT_TRUE(document.isReading());
    EXPECT_LT(rider().figure->rig->find("LeftFinger"), 0);
    studio.waitUntil("it has been read", [&] { return rider().figure->rig->find("LeftFinger") >= 0; });

    studio.click(studio.find("part Hat"), QPoint(8, 10));
    EXPECT_EQ(studio.tree("Mannequin")["hiddenParts"], tree("['Hat']"));

    studio.click(studio.find("make from rider"));
    studio.clickMenuItem("A Montage");
    studio.waitUntil("there is a montage", [&] { return document.project().named("AM_Mannequin") != nullptr; });
    ASSERT_EQ(studio.tree("AM_Mannequin")["sections"].items().size(), 2U);
    studio.pick("ghost section", "Lunge");
    for (int frame = 0; frame < 3; ++frame)
        studio.click(studio.find("frame on"));
    Auditioner& auditioner = studio.window->auditioner();
    EXPECT_EQ(auditioner.title(), "Nod, frame 3");
    ASSERT_EQ(auditioner.figures().size(), 2U);
    EXPECT_NEAR(auditioner.figures().back().origin.x, 10.7, 0.1);

    studio.clickRow("Mannequin");
    studio.click(studio.find("make from rider"));
    studio.clickMenuItem("A Blend Space");
    studio.waitUntil("there is a blend space", [&] { return document.project().named("BS_Mannequin") != nullptr; });
    auto& plot = dynamic_cast<BlendPlot&>(*studio.find("blend plot"));
    studio.drag(&plot, (plot.pixelOf({500, 0}) - plot.pixelOf({380, 0})).toPoint(), plot.pixelOf({380, 0}).toPoint());
    EXPECT_NEAR(rider().standing.samples().at(7).settings.speed, 500, 10);
    studio.clickViewport();
    studio.send("keydown w");
    studio.waitUntil("the live point is at a run", [&] { return plot.livePoint().x > 499; });
    studio.send("keyup w");
}

} // namespace
} // namespace stirrup::test
