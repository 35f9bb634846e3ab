// The whole studio on a project of 500 assets and on one of 5,000, and its editors on a shipping game's input.
#include "editors/asset_editor/asset_editor.h"
#include "editors/document/asset_operations.h"
#include "editors/panels/editor_panel.h"
#include "editors/widgets/theme.h"
#include "tests/benchmarks/heap.h"
#include "tests/benchmarks/targets.h"
#include "tests/support/cli.h"
#include "tests/support/filler.h"
#include "tests/ui/studio_driver.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QtCore/qtestsupport_core.h>
#include <ctime>

namespace stirrup::test {
namespace {

using Figures = std::map<std::string, double>;

/// Of this thread, so that the tests and the renderer, which have their own, do not count.
double millisecondsOf(const std::function<void()>& work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    };
    const double start = now();
    work();
    return now() - start;
}

/// One of the two projects.
struct Subject {
    TempFolder folder{"frontier"};
    std::unique_ptr<StudioWindow> window;
    Figures figures;
};

/// In turns, so that a busy moment on the machine does not land on one side of a ratio.
void takeMedians(std::span<Subject> subjects, const std::string& what, int runs,
                 const std::function<double(Subject&, int run)>& measure) {
    std::vector<std::vector<double>> taken(subjects.size());
    for (int run = 0; run < runs; ++run)
        for (size_t i = 0; i < subjects.size(); ++i)
            taken[i].push_back(measure(subjects[i], run));
    for (size_t i = 0; i < subjects.size(); ++i) {
        std::ranges::sort(taken[i]);
        subjects[i].figures[what] = taken[i][taken[i].size() / 2];
    }
}

struct Drag {
    const char* what;
    const char* path;
    const char* pointer;
    double from;
};

constexpr std::array drags{
    Drag{"a character", "characters/Hero.json", "/maxWalkSpeed", 400},
    Drag{"a weapon", "combat/Rifle.json", "/damage", 10},
    Drag{"a table", "tables/DT_Dismount.json", "/rows/1/transitionTime", 0.1},
    Drag{"a level", "levels/Yard.json", "/objects/1/yaw", 10},
    Drag{"a mapping", "input/IMC_Default.json", "/mappings/4/modifiers/0/lowerThreshold", 0.1},
};

void measureOpening(std::span<Subject> subjects, Devices& devices) {
    takeMedians(subjects, "Opening, in ms", 5, [&](Subject& one, int) {
        one.window.reset();
        const size_t before = heapBytes();
        const double time =
            millisecondsOf([&] { one.window = std::make_unique<StudioWindow>(one.folder.path(), devices); });
        one.figures["Memory, in MB"] = static_cast<double>(heapBytes() - before) / 1e6;
        return time;
    });
    takeMedians(subjects, "Checking, in ms", 5, [](Subject& one, int) {
        return millisecondsOf([&] { stirrup({"check", one.folder.name()}); });
    });
}

void measureEditing(std::span<Subject> subjects) {
    int gesture = 0;
    for (const Drag& drag : drags) {
        for (Subject& one : subjects) {
            one.window->show();
            // Ticks are stepped here. Why explains each such tick, and none in play.
            one.window->findChild<QWidget*>("why")->parentWidget()->hide();
            emit one.window->document().revealRequested(drag.path, drag.pointer);
        }
        QTest::qWait(1000);
        ++gesture;
        takeMedians(subjects, std::string("Editing ") + drag.what + ", in ms", 201, [&](Subject& one, int run) {
            return millisecondsOf([&] {
                one.window->document().set(drag.path, drag.pointer, drag.from * (1 + run * 0.001), gesture);
                one.window->simulation().showTick(one.window->simulation().shownTick() + 1);
            });
        });
    }
    QTest::qWait(1000);
    takeMedians(subjects, "Longest stall after a drag, in ms", 5, [](Subject& one, int run) {
        one.window->document().set(drags.back().path, drags.back().pointer, 0.2 + run * 0.01);
        double longest = 0;
        for (const QDeadlineTimer end(600); !end.hasExpired();)
            longest = std::max(longest, millisecondsOf([] { QCoreApplication::processEvents(); }));
        return longest;
    });
    takeMedians(subjects, "Renaming an asset, in ms", 5, [](Subject& one, int run) {
        Document& document = one.window->document();
        return millisecondsOf(
            [&] { renameAsset(document, *document.project().named("IA_Jump"), fmt::format("J{}", run)); });
    });
}

std::pair<Figures, Figures> measure() {
    Devices devices;
    std::array<Subject, 2> subjects;
    addFiller(subjects[0].folder, 500);
    addFiller(subjects[1].folder, 5000);
    // As after a checkout some time ago: a file that is only just written is read twice.
    for (const Subject& one : subjects)
        for (const auto& entry : std::filesystem::recursive_directory_iterator(one.folder.path()))
            last_write_time(entry, entry.last_write_time() - std::chrono::hours(1));
    measureOpening(subjects, devices);
    measureEditing(subjects);
    for (const Subject& one : subjects)
        one.window->journal().discard();
    return {subjects[0].figures, subjects[1].figures};
}

void addShippingInput(const TempFolder& folder) {
    constexpr std::array keys{"E", "Q", "SpaceBar", "Gamepad_FaceButton_Top", "Gamepad_LeftShoulder", "LeftMouseButton",
                              "F"};
    std::string mappings;
    for (int index = 0; index < 1000; ++index)
        mappings += fmt::format(R"({{"key": "{}", "action": "IA_Own{}", "triggers": [{{"type": "hold"}}]}},)",
                                keys[index % keys.size()], index % 300);
    folder.write("input/IMC_All.json", R"({"type": "mappingContext", "version": 1, "mappings": [)" + mappings + "]}");
    for (int index = 0; index < 300; ++index)
        folder.write(fmt::format("input/IA_Own{}.json", index), R"({"type": "inputAction", "version": 1})");
    for (int index = 0; index < 100; ++index)
        folder.write(fmt::format("abilities/GA_Own{}.json", index),
                     R"({"type": "ability", "version": 1, "duration": 1})");
}

/// Until the window has been laid out and painted.
Figures measureEditorsOfAShippingGame() {
    Devices devices;
    std::array<Subject, 1> game;
    addShippingInput(game[0].folder);
    StudioWindow window(game[0].folder.path(), devices);
    window.show();
    QTest::qWait(2000);
    const auto untilPainted = [&](const std::function<void()>& change) {
        const double time = millisecondsOf([&] {
            change();
            QCoreApplication::sendPostedEvents();
        });
        QTest::qWait(700);
        return time;
    };
    auto* editors = window.findChild<EditorPanel*>();
    for (const char* path : {"input/IA_Own7.json", "abilities/GA_Own7.json", "project.json", "input/IMC_All.json"}) {
        takeMedians(game, fmt::format("Opening {}, in ms", path), 5, [&](Subject&, int) {
            untilPainted([&] { editors->findChild<QAction*>("close tab")->trigger(); });
            return untilPainted([&] { editors->open(path); });
        });
    }
    auto* filter = editors->openEditor()->findChild<QLineEdit*>("mapping filter");
    constexpr std::array typed{"ow", "own", "own2", "own27", "", "gam", "space", "hold", ""};
    takeMedians(game, "Filtering 1,000 mappings, in ms", typed.size(),
                [&](Subject&, int run) { return untilPainted([&] { filter->setText(typed[run]); }); });
    window.journal().discard();
    return game[0].figures;
}

} // namespace
} // namespace stirrup::test

int main(int argc, char** argv) {
    using namespace stirrup::test;
    const QApplication application(argc, argv);
    stirrup::applyTheme();
    Targets targets;
    for (const auto& [what, figure] : measureEditorsOfAShippingGame())
        targets.atMost(what, figure, what.starts_with("Opening") ? 100 : 16);
    const auto [small, large] = measure();
    fmt::print("{:<36}{:>10}{:>10}\n", "Assets", 500, 5000);
    for (const auto& [what, figure] : small)
        fmt::print("{:<36}{:>10.2f}{:>10.2f}\n", what, figure, large.at(what));
    for (const auto& [what, figure] : small) {
        const std::string ratio = what.substr(0, what.find(',')) + ", 5,000 assets against 500";
        if (what.starts_with("Editing")) {
            targets.atMost(what, large.at(what), 16);
            targets.atMost(ratio, large.at(what) / figure, 1.15);
        } else if (what.starts_with("Renaming")) {
            targets.atMost(what, large.at(what), 16);
        } else if (what.starts_with("Opening") || what.starts_with("Checking") || what.starts_with("Memory")) {
            targets.atMost(ratio, large.at(what) / figure, 12);
        }
    }
    return targets.exitStatus();
}
