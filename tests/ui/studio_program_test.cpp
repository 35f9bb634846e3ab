#include "tests/support/cli.h"
#include "tests/support/comma_locale.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

#include <QImage>
#include <QProcess>
#include <set>

namespace stirrup::test {
namespace {

Outcome run(const QString& program, const TempFolder& folder, const QStringList& arguments, bool hasOpenGl = true) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (!hasOpenGl)
        environment.insert("QT_XCB_GL_INTEGRATION", "none");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QString::fromStdString(folder.name()));
    process.start(STIRRUP_BIN_DIR "/" + program, arguments);
    const bool hasEnded = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

/// How many colours the part of a screenshot with the viewport has.
size_t coloursInViewport(const TempFolder& folder) {
    const QImage image(QString::fromStdString(folder.name()) + "/shot.png");
    std::set<QRgb> colours;
    for (int y = image.height() / 8; y < image.height() / 4; ++y)
        for (int x = image.width() * 2 / 3; x < image.width() - 10; ++x)
            colours.insert(image.pixel(x, y));
    return colours.size();
}

const QStringList playTraceAndShoot{".",           "--play",       "WalkTurnJump", "--trace",
                                    "trace.jsonl", "--screenshot", "shot.png"};

TEST(StudioProgram, PlaysATakeExactlyAsTheCommandLineDoesAndDrawsItEvenWithDecimalCommas) {
    const TempFolder folder("frontier");
    const CommaLocale german;
    const Outcome outcome = run("stirrup-studio", folder, playTraceAndShoot);
    ASSERT_EQ(outcome.status, 0) << outcome.messages;
    EXPECT_TRUE(folder.read("trace.jsonl") == run("stirrup", folder, {"play", ".", "WalkTurnJump"}).results);
    EXPECT_GT(coloursInViewport(folder), 30U);
}

TEST(StudioProgram, RecordsATakeFrameForTickWithItsKeysOrSaysThatFfmpegIsMissing) {
    const TempFolder folder("starter");
    folder.write(
        "Hop.json",
        R"({"type": "take", "ticks": 12, "events": [{"tick": 6, "key": "Gamepad_FaceButton_Bottom", "value": 1}]})");
    const QStringList record{".", "--play", "Hop", "--record=-hop.mp4"};
    const Outcome outcome = run("stirrup-studio", folder, record);
    ASSERT_EQ(outcome.status, 0) << outcome.messages;
    const QString place = QString::fromStdString(folder.name());
    ASSERT_EQ(QProcess::execute("ffmpeg", {"-loglevel", "error", "-i", place + "/-hop.mp4", place + "/%d.png"}), 0);
    EXPECT_TRUE(folder.has("12.png") && !folder.has("13.png"));
    const auto litPixelsIn = [&](const QString& frame) {
        const QImage image(place + frame);
        int count = 0;
        for (int y = image.height() / 2; y < image.height(); ++y)
            for (int x = image.width() * 3 / 4; x < image.width(); ++x)
                count += qGreen(image.pixel(x, y)) > qRed(image.pixel(x, y)) + 70;
        return count;
    };
    EXPECT_GT(litPixelsIn("/7.png"), litPixelsIn("/6.png") + 100);

    const std::string video = folder.read("-hop.mp4");
    const QByteArray programs = qgetenv("PATH");
    qputenv("PATH", place.toUtf8());
    const Outcome without = run("stirrup-studio", folder, record);
    qputenv("PATH", programs);
    EXPECT_EQ(without.status, 1);
    EXPECT_THAT(without.messages, HasSubstr("ffmpeg, which was not found"));
    EXPECT_TRUE(folder.read("-hop.mp4") == video);
}

TEST(StudioProgram, RunsWithoutOpenGl) {
    const TempFolder folder("frontier");
    const Outcome outcome = run("stirrup-studio", folder, playTraceAndShoot, false);
    ASSERT_EQ(outcome.status, 0) << outcome.messages;
    EXPECT_EQ(std::ranges::count(folder.read("trace.jsonl"), '\n'), 200);
    EXPECT_EQ(coloursInViewport(folder), 1U);
}

TEST(StudioProgram, SaysWhyItCannotStart) {
    const TempFolder folder;
    EXPECT_THAT(run("stirrup-studio", folder, {"."}).messages, HasSubstr("no project.json"));
    EXPECT_EQ(run("stirrup-studio", folder, {"--nope"}).status, 2);
}

} // namespace
} // namespace stirrup::test
