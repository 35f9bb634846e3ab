#include "core/analysis/advice/advice.h"
#include "core/analysis/comparison.h"
#include "core/models/loaders.h"
#include "editors/document/asset_operations.h"
#include "editors/document/remedies.h"
#include "editors/input/recipes.h"
#include "tests/editors/random_editor.h"
#include "tests/editors/template_paths.h"
#include "tests/support/filler.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

#include <QtCore/qtestsupport_core.h>

namespace stirrup::test {
namespace {

class Editing : public testing::Test {
protected:
    const Project& project() const { return document->project(); }
    const Asset& named(std::string_view name) const { return *project().named(name); }
    double walkSpeed() const { return project().definitions().character->maxWalkSpeed; }
    void reopen() { document = std::make_unique<Document>(folder.path()); }

    TempFolder folder{"frontier"};
    std::unique_ptr<Document> document = std::make_unique<Document>(folder.path());
};

TEST_F(Editing, ADragIsOneUndoStep) {
    const int drag = document->newGesture();
    for (const int speed : {510, 520, 530})
        document->set(hero, "/maxWalkSpeed", speed, drag);
    document->set(hero, "/maxWalkSpeed", 540, document->newGesture());
    document->undoStack().undo();
    EXPECT_EQ(walkSpeed(), 530);
    document->undoStack().undo();
    EXPECT_EQ(walkSpeed(), 500);
    EXPECT_FALSE(document->undoStack().canUndo());
}

TEST(Remedies, ThatWouldMoveEachOthersPlacesAreNotJoined) {
    const auto remedy = [](const std::string& place, const std::string& value) {
        return tree("{'edits': [{'file': 'A.json', 'pointer': '" + place + "', 'value': " + value + "}]}");
    };
    const std::array remedies{remedy("/mappings/1/modifiers/0", "null"), remedy("/mappings/1/modifiers/1", "null"),
                              remedy("/mappings/10/modifiers", "[]")};
    const JoinedRemedies joined = joinRemedies(remedies);
    EXPECT_EQ(joined.edits, (Json::Array{remedies[0]["edits"].items()[0], remedies[2]["edits"].items()[0]}));
    EXPECT_EQ(joined.count, 2);
}

TEST_F(Editing, SavingTouchesOnlyWhatChangedAndUndoRestoresItsBytes) {
    const std::string untidy = json("{'TYPE':'character', // mine\r\n 'maxWalkSpeed':'500'}");
    folder.write(hero, untidy);
    reopen();
    document->set(hero, "/maxWalkSpeed", 1);
    document->set(hero, "/maxWalkSpeed", 500);
    EXPECT_EQ(document->save().filesSaved, 0);

    document->set(hero, "/maxWalkSpeed", 450);
    EXPECT_EQ(document->save().filesSaved, 1);
    EXPECT_THAT(folder.read(hero), HasSubstr("\"maxWalkSpeed\": 450,\n"));
    EXPECT_EQ(folder.read(".stirrup/originals/" + hero), untidy);
    document->undoStack().setIndex(0);
    document->save();
    EXPECT_EQ(folder.read(hero), untidy);
}

TEST_F(Editing, ARenameUpdatesReferencesAndIsOneStep) {
    renameAsset(*document, named("IA_Jump"), "IA_Leap");
    document->save();
    EXPECT_FALSE(folder.has("input/IA_Jump.json"));
    EXPECT_THAT(folder.read("input/IA_Leap.json"), HasSubstr("\"formerNames\": [\"IA_Jump\"]"));
    EXPECT_THAT(folder.read(contextPath) + folder.read("project.json"), Not(HasSubstr("IA_Jump")));
    document->undoStack().undo();
    document->save();
    EXPECT_FALSE(folder.has("input/IA_Leap.json"));
    EXPECT_TRUE(Document(folder.path()).project().diagnostics().empty());
}

TEST_F(Editing, ADeletedAssetsUsesBecomeErrorsUntilUndone) {
    EXPECT_EQ(usesOf(project(), named("IA_Jump")).size(), 4U);
    deleteAsset(*document, named("IA_Jump"));
    EXPECT_EQ(project().diagnostics().size(), 4U);
    document->undoStack().undo();
    EXPECT_TRUE(project().diagnostics().empty());
    EXPECT_TRUE(document->dirtyPaths().empty());
}

TEST_F(Editing, NamesMustBeFreeAndSafe) {
    for (const char* name : {"", "ia_jump", "../x", "a:b", "NUL", ".hidden", "project", "x.bundle"})
        EXPECT_TRUE(nameProblem(project(), name)) << name;
    EXPECT_FALSE(nameProblem(project(), "IA_跳 2"));
    EXPECT_FALSE(nameProblem(project(), "ia_jump", &named("IA_Jump")));
    EXPECT_EQ(duplicateAsset(*document, named("Hero"), freeName(project(), "Hero")), "characters/Hero2.json");
}

TEST_F(Editing, ABrokenFileIsNeverWritten) {
    folder.write(hero, "{ broken");
    document->reload({hero});
    EXPECT_EQ(walkSpeed(), 500) << "the last good definition";
    document->set(hero, "/maxWalkSpeed", 1);
    document->save();
    Edit replacement(project());
    replacement.create(hero, tree("{'type': 'character'}"));
    document->commit(replacement, "an import");
    EXPECT_FALSE(document->save().isSaved());
    EXPECT_EQ(folder.read(hero), "{ broken");
}

TEST_F(Editing, AnEditMadeWhileAChangeIsBeingShownIsDropped) {
    document->set(hero, "/maxWalkSpeed", 1);
    QObject::connect(document.get(), &Document::changed, [&] { document->set(hero, "/airControl", 1); });
    document->undoStack().undo();
    EXPECT_TRUE(document->dirtyPaths().empty());
}

TEST_F(Editing, AFormerNamePassesToTheLatestAssetThatHadIt) {
    renameAsset(*document, named("IA_Jump"), "A");
    createAsset(*document, "inputAction", "IA_Jump");
    renameAsset(*document, named("IA_Jump"), "B");
    EXPECT_EQ(named("IA_Jump").name, "B");
}

TEST_F(Editing, ARenamedAssetKeepsItsLastGoodVersion) {
    document->set(hero, "/maxWalkSpeed", -1);
    renameAsset(*document, named("Hero"), "Heroine");
    EXPECT_EQ(walkSpeed(), 500);
}

TEST_F(Editing, AnyRunOfEditsCompilesAsAFreshOpeningDoes) {
    RandomEditor editor(*document, 5);
    const auto findings = [](Project project) {
        for (const LongCheck& check : project.longChecks())
            project.finish(check, check.run());
        std::multiset<std::string> lines;
        for (const Diagnostic& one : project.diagnostics())
            lines.insert(one.file + one.pointer + ": " + one.message);
        return lines;
    };
    int compared = 0;
    for (int step = 0; step < 400; ++step) {
        const int before = document->undoStack().index();
        editor.changeAValue();
        // With an error, an earlier version runs, which a fresh opening cannot know.
        if (hasErrors(project().diagnostics()))
            document->undoStack().setIndex(before);
        Project fresh = Project::open(folder.path(), fileLoaders);
        for (const std::string& path : document->dirtyPaths())
            fresh.put(project().atPath(path)->file);
        fresh.put(assetFileFromTree("Extra.json", tree("{'type': 'inputAction'}")));
        fresh.erase("Extra.json"); // A change of names has everything compiled again.
        fresh.compile();
        fresh.setAdviser(adviseOnInput);
        ASSERT_EQ(findings(project()), findings(fresh)) << "at step " << step;
        const auto take = named(step % 2 == 0 ? "DestroyTheDrop" : "DismountGalloping").as<Take>();
        if (step % 5 == 0 && take->length() < 2000) {
            ASSERT_FALSE(compare({project(), take}, {fresh, take}).difference) << "at step " << step;
        }
        compared += project().diagnostics().empty() ? 0 : 1;
    }
    EXPECT_GT(compared, 100);
}

TEST_F(Editing, InALargeProjectAnEditTouchesOnlyItsAssetAndAdviceFollows) {
    addFiller(folder, 400);
    reopen();
    const long long known = project().changes().revision();
    document->set(contextPath, "/mappings/4/modifiers", {});
    EXPECT_EQ(project().changes().since(known), std::set{contextPath});
    ASSERT_TRUE(QTest::qWaitFor([&] { return !project().isAdviceDue(); }));
    Diagnostics found = project().diagnostics();
    std::erase_if(found, [](const Diagnostic& one) { return one.code == "table-unasked"; }); // The filler's.
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].code, "no-dead-zone");
}

class Recipes : public testing::Test {
protected:
    Game play() {
        Game game;
        game.project = document.project();
        game.definitions = game.project.definitions();
        // One recipe is only part of a scheme.
        for (const Diagnostic& problem : game.restart(20).project.diagnostics())
            EXPECT_THAT(problem.code, testing::AnyOf("no-binding", "no-pad-key", "no-keyboard-key")) << problem.message;
        return game;
    }

    TempFolder folder{"empty"};
    Document document{folder.path()};
};

TEST_F(Recipes, WasdAndSticksMakeAnEmptyProjectPlayable) {
    recipes::addWasd(document, contextPath, "IA_Move");
    recipes::addStick(document, contextPath, "IA_Move", Key::Gamepad_Left2D);
    recipes::addStick(document, contextPath, "IA_Look", Key::Gamepad_Right2D);
    EXPECT_EQ(document.undoStack().count(), 3);
    EXPECT_THAT(play().press(Key::S).press(Key::A).run().player().commands.move, isNear(-1, -1, 0));
    EXPECT_THAT(play().set(Key::Gamepad_Left2D, 0, 0.6).run().player().commands.move, isNear(0.5, 0, 0));
    EXPECT_NEAR(play().set(Key::Gamepad_Right2D, 1, 0).run(10).player().commands.yaw, 100, 1e-9);
}

TEST_F(Recipes, EveryPressIsATapOrAHoldAndNeverBoth) {
    recipes::addTapAndHold(document, contextPath, "E", {"IA_Tap"}, {"IA_Hold"});
    for (size_t ticks = 1; ticks < 9; ++ticks) {
        const auto fires = [&](const char* action) {
            return play().states(action, Key::E, std::string(ticks, '#') + '.').find('T') != std::string::npos;
        };
        EXPECT_EQ(fires("IA_Tap"), ticks < 5);
        EXPECT_EQ(fires("IA_Hold"), ticks >= 5);
    }
}

TEST_F(Recipes, AHoldGivesAOneOffCommandOnce) {
    recipes::addTapAndHold(document, contextPath, "E", {"IA_Tap"}, {"IA_View", "toggleView"});
    for (const int ticks : {8, 9})
        EXPECT_TRUE(play().press(Key::E).run(ticks).player().commands.facesView());
}

TEST_F(Recipes, AContextLastsWhileItsKeyIsHeld) {
    recipes::addContextWhileHeld(document, contextPath, "Q", "IMC_Aim");
    Game game = play();
    EXPECT_EQ(game.press(Key::Q).run(5).player().input.contexts.size(), 2U);
    EXPECT_EQ(game.release(Key::Q).run().player().input.contexts.size(), 1U);
}

} // namespace
} // namespace stirrup::test
