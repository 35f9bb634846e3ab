// The whole studio on a project of 500 assets and on one of 5,000.
#include "editors/document/asset_operations.h"
#include "editors/widgets/theme.h"
#include "tests/benchmarks/heap.h"
#include "tests/benchmarks/targets.h"
#include "tests/support/cli.h"
#include "tests/support/filler.h"
#include "tests/ui/studio_driver.h"

#include <QApplication>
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

double medianOf(int runs, const std::function<double(int run)>& measure) {
    std::vector<double> figures(runs);
    for (int run = 0; run < runs; ++run)
        figures[run] = measure(run);
    std::ranges::sort(figures);
    return figures[figures.size() / 2];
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

Figures measure(int assets) {
    StudioDriver studio;
    addFiller(studio.folder, assets);
    // As after a checkout some time ago: a file that is only just written is read twice.
    for (const auto& entry : std::filesystem::recursive_directory_iterator(studio.folder.path()))
        last_write_time(entry, entry.last_write_time() - std::chrono::hours(1));
    Figures figures;
    figures["Opening, in ms"] = medianOf(5, [&](int) {
        studio.window.reset();
        const size_t before = heapBytes();
        const double time = millisecondsOf(
            [&] { studio.window = std::make_unique<StudioWindow>(studio.folder.path(), studio.devices); });
        figures["Memory, in MB"] = static_cast<double>(heapBytes() - before) / 1e6;
        return time;
    });
    figures["Checking, in ms"] = medianOf(5, [&](int) {
        return millisecondsOf([&] { stirrup({"check", studio.folder.name()}); });
    });

    studio.reopen();
    Document& document = studio.window->document();
    LiveSimulation& simulation = studio.window->simulation();
    for (const Drag& drag : drags) {
        emit document.revealRequested(drag.path, drag.pointer);
        QTest::qWait(500);
        simulation.setHeld(true);
        figures[std::string("Editing ") + drag.what + ", in ms"] =
            medianOf(201, [&, gesture = document.newGesture()](int run) {
                return millisecondsOf([&] {
                    document.set(drag.path, drag.pointer, drag.from * (1 + run * 0.001), gesture);
                    simulation.showTick(simulation.shownTick() + 1);
                });
            });
    }
    figures["Longest stall after a drag, in ms"] = medianOf(5, [&](int run) {
        document.set(drags.back().path, drags.back().pointer, 0.2 + run * 0.01);
        double longest = 0;
        for (const QDeadlineTimer end(600); !end.hasExpired();)
            longest = std::max(longest, millisecondsOf([] { QCoreApplication::processEvents(); }));
        return longest;
    });
    figures["Renaming an asset, in ms"] = medianOf(5, [&](int run) {
        return millisecondsOf(
            [&] { renameAsset(document, *document.project().named("IA_Jump"), fmt::format("J{}", run)); });
    });
    studio.window->journal().discard();
    return figures;
}

} // namespace
} // namespace stirrup::test

int main(int argc, char** argv) {
    using namespace stirrup::test;
    const QApplication application(argc, argv);
    stirrup::applyTheme();
    const Figures small = measure(500);
    const Figures large = measure(5000);
    fmt::print("{:<36}{:>10}{:>10}\n", "Assets", 500, 5000);
    for (const auto& [what, figure] : small)
        fmt::print("{:<36}{:>10.2f}{:>10.2f}\n", what, figure, large.at(what));
    Targets targets;
    for (const auto& [what, figure] : small) {
        const std::string ratio = what.substr(0, what.find(',')) + ", 5,000 assets against 500";
        if (what.starts_with("Editing")) {
            targets.atMost(what, large.at(what), 16);
            targets.atMost(ratio, large.at(what) / figure, 1.25);
        } else if (what.starts_with("Opening") || what.starts_with("Checking") || what.starts_with("Memory")) {
            targets.atMost(ratio, large.at(what) / figure, 12);
        }
    }
    return targets.exitStatus();
}
