#include "editors/abilities/combo_layout.h"
#include "editors/abilities/starting_points.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

namespace stirrup::test {

namespace {

class NewAbilities : public testing::Test {
protected:
    void open(std::string_view templateName) {
        document.reset();
        folder.emplace(templateName);
        document.emplace(folder->path());
    }
    const Project& project() const { return document->project(); }

    /// With its usual name and keys.
    NewAbility make(const Json& point) {
        const std::string context = usualContext(project());
        NewAbility wanted{&point, point["name"].text(), usualKeys(project(), context, point), context,
                          suitsPractice(project(), point)};
        std::erase(wanted.keys, Key::None);
        EXPECT_FALSE(problemOf(project(), wanted));
        createAbility(*document, wanted);
        return wanted;
    }
    void makeNamed(std::string_view name) {
        make(*std::ranges::find(startingPoints(), name, [](const Json& point) { return point["name"].text(); }));
    }

    std::string problems() const {
        std::string lines;
        for (const Diagnostic& one : project().diagnostics())
            lines += one.severity != Severity::info ? toText(one) + '\n' : "";
        return lines;
    }

    std::optional<TempFolder> folder;
    std::optional<Document> document;
};

TEST_F(NewAbilities, EachStartingPointIsSoundHearsItsKeyAndIsOneUndoStep) {
    for (const char* templateName : {"starter", "empty"}) {
        for (const Json& point : startingPoints()) {
            SCOPED_TRACE(point["name"].text());
            open(templateName);
            const size_t before = project().assets().size();
            const NewAbility made = make(point);
            EXPECT_EQ(problems(), "");
            for (const Key key : made.keys) {
                World world = makeWorld(project().definitions());
                world.players[0].input.keys.set(key, {1, 0, 0});
                tick(world, project().definitions());
                EXPECT_EQ(world.players[0].commands.abilities[0].ability,
                          findByName(project().definitions().rules->abilities, "GA_" + made.name));
            }
            EXPECT_TRUE(problemOf(project(), made));
            document->undoStack().undo();
            EXPECT_EQ(project().assets().size(), before);
        }
    }
}

TEST_F(NewAbilities, AllGoTogetherOnKeysOfTheirOwnButThoseThatShareTheJumps) {
    open("starter");
    for (const Json& point : startingPoints())
        make(point);
    EXPECT_THAT(problems(), Not(HasSubstr("shared-key")));
    EXPECT_FALSE(hasErrors(project().diagnostics()));
    EXPECT_TRUE(project().named("IA_Combo"));
    EXPECT_FALSE(project().named("IA_DoubleJump"));
    EXPECT_EQ(project().definitions().stage->dummies.size(), 2);
    EXPECT_EQ(project().definitions().stage->dummies[0].abilities.at(0).name, "GA_HitReaction");
}

TEST_F(NewAbilities, ACancelOpensAfterTheHitsOnTheRequestThatSuits) {
    open("starter");
    makeNamed("Combo");
    makeNamed("Roll");
    const auto between = [&](const char* from, const char* to) {
        const auto& all = project().definitions().rules->abilities;
        return cancelBetween(project(), findByName(all, from), findByName(all, to), 60);
    };
    EXPECT_EQ(between("GA_Combo3", "GA_Roll"), tree("{'type': 'cancel', 'from': 0.45, 'on': 'GA_Roll'}"));
    EXPECT_EQ(between("GA_Combo3", "GA_Combo2"),
              tree("{'type': 'cancel', 'from': 0.45, 'on': 'GA_Combo', 'into': 'GA_Combo2'}"));
}

TEST_F(NewAbilities, ARenamedAttributeIsRenamedWhereverItIsSpent) {
    open("duel");
    document->set("characters/Hero.json", "/attributes/0/name", "breath");
    EXPECT_EQ(problems(), "");
    EXPECT_EQ(project().named("GA_Roll")->canonical.tree["cost"], tree("{'breath': 25}"));
}

} // namespace

} // namespace stirrup::test
