#include "tests/ui/crash_victim.h"

#include "app/studio/studio_window.h"
#include "core/assets/files.h"
#include "core/assets/json_writer.h"
#include "tests/editors/random_editor.h"

#include <QApplication>
#include <iostream>

namespace stirrup::test {

Json stateOf(const Project& project) {
    Json state = Json::Object{};
    for (const auto& [path, asset] : project.assets())
        state.set(path, asset.isReadable()
                            ? std::to_string(std::hash<std::string>()(writeJsonLine(comparableTree(*asset.file))))
                            : "unreadable");
    return state;
}

int workUntilKilled(const std::string& folder, unsigned seed) {
    Devices devices;
    StudioWindow window(toPath(folder), devices);
    window.show();
    window.simulation().start();
    Document& document = window.document();
    RandomEditor editor(document, seed);
    const auto say = [](const std::string& line) { std::cout << line + '\n' << std::flush; };
    QObject::connect(&window.journal(), &Journal::written, &window, [&] { say("kept"); });
    QTimer steps;
    QObject::connect(&steps, &QTimer::timeout, &window, [&] {
        const int way = editor.random.below(8);
        way < 3 ? void(editor.changeAValue()) : way < 7 ? editor.changeTheAssets() : editor.undoOrRedo();
        say("edited " + writeJsonLine(stateOf(document.project())));
        if (editor.random.oneIn(4)) {
            say("saving");
            say(document.save().isSaved() ? "saved" : "failed");
        }
    });
    steps.start(1);
    QTimer::singleShot(120'000, &window, [] { QApplication::exit(1); }); // If its test has died.
    return QApplication::exec();
}

} // namespace stirrup::test
