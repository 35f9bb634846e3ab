#include "core/assets/files.h"
#include "editors/document/versions.h"
#include "tests/editors/random_editor.h"
#include "tests/support/matchers.h"
#include "tests/support/random_play.h"
#include "tests/ui/studio_driver.h"

namespace stirrup::test {

namespace {

class Monkey {
public:
    explicit Monkey(unsigned seed) {
        // As people leave them, so that coming back byte for byte means something.
        int count = 0;
        for (const auto& [path, bytes] : studio.folder.files())
            if (path.ends_with(".json") && ++count % 3 == 0)
                studio.folder.write(path, "\xEF\xBB\xBF// Checked in\r\n" + bytes);
        studio.reopen();
        expected = studio.folder.files();
        editor_ = std::make_unique<RandomEditor>(document(), seed);
    }

    StudioDriver studio;
    Files expected; ///< The files as someone else last left them.

    Document& document() { return studio.window->document(); }

    void act() {
        Random& random = editor_->random;
        const int way = random.below(100);
        if (way < 58)
            editor_->changeAValue();
        else if (way < 62)
            emit document().revealRequested(editor_->changeAValue(), {});
        else if (way < 66)
            editor_->changeTheAssets();
        else if (way < 91)
            editor_->undoOrRedo();
        else if (way < 94)
            EXPECT_TRUE(document().save().isSaved());
        else if (way < 98)
            changeOutside(editor_->anyAsset().file->path);
        else
            steer();
        while (!document().conflicts().empty())
            resolve(std::string(document().conflicts().begin()->first));
        for (const TakeEvent& event : randomInput(random))
            if (event.key && kindOf(*event.key) != KeyKind::axis2d)
                studio.devices.queue().push({Clock::now(), *event.key, event.value.value.x});
    }

private:
    void steer() {
        LiveSimulation& simulation = studio.window->simulation();
        Random& random = editor_->random;
        if (random.oneIn(3))
            return simulation.setLink(simulation.moment().network ? std::nullopt : std::optional(LinkSettings{}));
        random.oneIn(2) ? simulation.restart() : simulation.showTick(simulation.shownTick() - random.below(60));
        simulation.setHeld(false);
    }

    void changeOutside(const std::string& path) {
        Random& random = editor_->random;
        const AssetFilePtr saved = document().unsaved(path).base;
        if (!saved)
            return;
        if (path != projectFileName && random.oneIn(8)) {
            remove(studio.folder.path() / toPath(path));
            expected.erase(path);
        } else {
            Json tree = saved->type ? comparableTree(*saved) : readable_.at(path);
            tree.set("description", "Version " + std::to_string(++outsideChanges_));
            readable_[path] = tree;
            studio.folder.write(path, expected[path] = (random.oneIn(8) ? "<<<<<<< HEAD\n" : "") + writeJson(tree));
        }
        document().reload({path});
    }

    void resolve(const std::string& path) {
        Random& random = editor_->random;
        const AssetFilePtr theirs = document().conflicts().at(path);
        const AssetFilePtr both = merge(document().unsaved(path), theirs).file;
        if (document().mayOverrule(path) && !random.oneIn(3))
            document().overrule(path, {{path, both ? both : document().unsaved(path).mine}});
        else
            document().takeTheirs(path);
    }

    std::unique_ptr<RandomEditor> editor_;
    std::map<std::string, Json> readable_;
    int outsideChanges_ = 0;
};

/// STIRRUP_SEED tries another run.
TEST(Monkey, ThousandsOfEditsUndosAndReloadsInPlayCanAllBeUndone) {
    Monkey monkey(qEnvironmentVariableIntValue("STIRRUP_SEED"));
    int ticks = 0;
    QObject::connect(&monkey.studio.window->simulation(), &LiveSimulation::played, [&] { ++ticks; });
    for (int step = 0; step < 3000; ++step) {
        monkey.act();
        if (step % 3 == 0)
            monkey.studio.waitUntil("a tick has run", [&, known = ticks] { return ticks > known; });
    }
    QUndoStack& steps = monkey.document().undoStack();
    EXPECT_GT(steps.index(), 100);
    steps.setIndex(0);
    ASSERT_TRUE(monkey.document().save().isSaved());
    Files files = monkey.studio.folder.files();
    std::erase_if(files, [](const auto& file) { return file.first.starts_with(".stirrup/originals/"); });
    for (const auto& [path, bytes] : files)
        EXPECT_EQ(bytes, monkey.expected[path]) << path;
    EXPECT_EQ(files.size(), monkey.expected.size());
    monkey.studio.window.reset();
}

} // namespace

} // namespace stirrup::test
