#include "app/devices/display_choice.h"
#include "app/studio/play_area.h"
#include "app/studio/recent_projects.h"
#include "app/studio/recording.h"
#include "app/studio/start_screen.h"
#include "app/studio/studio_window.h"
#include "app/terminal/terminal.h"
#include "core/assets/files.h"
#include "core/assets/json_writer.h"
#include "core/replay/trace.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <CLI/CLI.hpp>
#include <QApplication>
#include <QPainter>

#include <QMessageBox>
#include <QSettings>
#include <fstream>
#include <iostream>

namespace stirrup {
namespace {

constexpr int badContent = 1;
constexpr int badCommandLine = 2;

struct Options {
    std::string project;
    std::string trace;
    std::string take;
    std::string screenshot;
    std::string video;

    /// It exits when it has made its picture, and leaves the designer's settings alone.
    bool isUnattended() const { return !screenshot.empty() || !video.empty(); }
};

int fail(int status, const std::string& subject, std::string_view message) {
    std::cerr << subject << ": error: " << message << '\n';
    return status;
}

/// Waits until the viewport has really drawn, then saves the window and quits.
void takeScreenshot(StudioWindow& window, const std::string& file) {
    Viewport& viewport = window.playArea().viewport();
    // The widgets' own picture lacks the 3D view. So does the system's, on Windows.
    const auto save = [&window, &viewport, file](const QImage& view) {
        QPixmap picture = window.grab();
        QPainter(&picture).drawImage(QRect(viewport.mapTo(&window, QPoint()), viewport.size()),
                                     view.convertToFormat(QImage::Format_RGBX8888));
        const bool isSaved = picture.save(qs(file)) || picture.save(qs(file), "PNG");
        QApplication::exit(isSaved ? 0 : fail(badContent, file, "the screenshot cannot be written. Check its folder."));
    };
    viewport.setCountingFrames(true);
    QObject::connect(&viewport, &Viewport::frameDone, &window, [&viewport, save, frames = 0]() mutable {
        if (++frames == 20)
            viewport.capture(save);
    });
    QTimer::singleShot(viewport.canDraw() ? 20'000 : 500, &window, [save] { save({}); });
}

int recordTake(StudioWindow& window, const std::string& file) {
    try {
        const bool isDone =
            recordVideo(footageOfTake(window.simulation()), window.simulation(), window.playArea().viewport(), qs(file),
                        [&](double) { return window.isVisible(); });
        return isDone ? 0 : fail(badContent, file, "the window was closed before the video was done.");
    } catch (const FileError& error) {
        return fail(badContent, file, error.what());
    }
}

/// Runs one project's window until it closes.
int runWindow(StudioWindow& window, const Options& options) {
    LiveSimulation& simulation = window.simulation();
    for (const Diagnostic& problem : window.document().project().diagnostics())
        if (problem.severity == Severity::error)
            std::cerr << toText(problem) << '\n';
    if (!options.take.empty()) {
        const Diagnostics problems = simulation.playTake(options.take);
        if (hasErrors(problems)) {
            for (const Diagnostic& problem : problems)
                std::cerr << toText(problem) << '\n';
            return badContent;
        }
    }

    std::ofstream trace;
    const QObject tracer;
    if (!options.trace.empty()) {
        if (trace.open(toPath(options.trace), std::ios::binary); !trace)
            return fail(badCommandLine, options.trace, "the trace cannot be written. Check its folder.");
        QObject::connect(&simulation, &LiveSimulation::played, &tracer, [&] {
            trace << writeJsonLine(traceOf(simulation.world(), simulation.definitions())) << std::endl;
        });
    }

    if (!options.isUnattended()) {
        leaveTerminal();
        window.restoreLayout();
    }
    if (!options.video.empty())
        window.showOnlyTheView({1280, 720});
    window.show();
    window.activateWindow();
    if (!options.video.empty()) {
        QTimer::singleShot(0, &window, [&] { QApplication::exit(recordTake(window, options.video)); });
        return QApplication::exec();
    }
    simulation.start();
    if (!options.screenshot.empty()) {
        if (simulation.isPlayingTake())
            QTimer::singleShot(0, &simulation, &LiveSimulation::finishTake);
        takeScreenshot(window, options.screenshot);
    }
    return QApplication::exec();
}

/// A take or a trace is meant for the last project, and should not wait for a click.
std::optional<std::filesystem::path> chooseProject(const Options& options) {
    if (const auto recent = recentProjects();
        !(options.take + options.trace).empty() && !recent.empty() && isProject(recent.front()))
        return recent.front();
    StartScreen screen(StartScreen::Intent::any);
    return screen.exec() == QDialog::Accepted ? std::optional(screen.chosen()) : std::nullopt;
}

/// As when a folder is dropped on the program's icon, there may be no terminal to say it in.
int failToOpen(int status, const Options& options, std::string_view message) {
    if (!hasTerminal() && !options.isUnattended())
        QMessageBox(QMessageBox::Critical, "Stirrup",
                    "<qt>" + (qs(options.project) + ": " + qs(message)).toHtmlEscaped())
            .exec();
    return fail(status, options.project, message);
}

int runStudio(Options options) {
    std::optional<std::filesystem::path> folder;
    if (!options.project.empty()) {
        folder = projectFolderAt(toPath(options.project));
        if (!folder)
            return failToOpen(badCommandLine, options,
                              "there is no such folder. Give the folder that holds project.json.");
        if (!isProject(*folder))
            return failToOpen(badContent, options,
                              "the folder has no project.json. Make a project with \"stirrup new\".");
    } else {
        folder = chooseProject(options);
    }

    Devices devices;
    int status = 0;
    while (folder && status == 0) {
        if (!options.isUnattended())
            rememberProject(*folder);
        StudioWindow window(*folder, devices);
        status = runWindow(window, std::exchange(options, {}));
        folder = window.nextProject();
    }
    return status;
}

} // namespace
} // namespace stirrup

int main(int argc, char** argv) {
    std::vector<std::string> arguments = stirrup::openTerminal(argc, argv);
    stirrup::Options options;
    CLI::App parser("Author how a game is controlled, and feel it at once.", "stirrup-studio");
    parser.allow_windows_style_options(false); // On Windows too, what begins with a slash is a path.
    parser.set_version_flag("--version", STIRRUP_VERSION);
    CLI::Option* project =
        parser.add_option("PROJECT", options.project, "The project's folder. Without it, the start screen");
    parser.add_option("--trace", options.trace, "Log the live trace to this file, flushed as it goes")
        ->type_name("FILE");
    CLI::Option* play =
        parser
            .add_option("--play", options.take, "Play a take, by its name or path, and then hand over to the devices")
            ->type_name("TAKE");
    CLI::Option* record =
        parser.add_option("--record", options.video, "Save the take as a video, through ffmpeg, and exit")
            ->type_name("FILE.mp4")
            ->needs(play);
    parser.add_option("--screenshot", options.screenshot, "Save the whole window, after the take if any, and exit")
        ->type_name("FILE")
        ->needs(project)
        ->excludes(record);
    try {
        std::ranges::reverse(arguments); // CLI11 takes them from the back.
        parser.parse(arguments);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? 0 : stirrup::badCommandLine;
    }

#ifdef Q_OS_LINUX
    // Qt would abort with a message about plugins.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        return stirrup::fail(stirrup::badCommandLine, "stirrup-studio",
                             "there is no display. Run it from a desktop, or under xvfb-run.");
    if (const QString platforms = stirrup::preferredPlatforms(QProcessEnvironment::systemEnvironment());
        !platforms.isEmpty())
        qputenv("QT_QPA_PLATFORM", platforms.toUtf8());
#elif defined(Q_OS_WIN)
    QApplication::setDesktopSettingsAware(false); // Or menus and lists would have Windows' font, and the rest ours.
#endif
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Stirrup");
    QApplication::setApplicationName("Studio");
    stirrup::applyTheme(QSettings().value("lightTheme").toBool() ? stirrup::Theme::light : stirrup::Theme::dark);
    return stirrup::runStudio(std::move(options));
}
