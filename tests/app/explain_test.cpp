#include "core/assets/json_reader.h"
#include "tests/support/cli.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

namespace stirrup::test {

namespace {

void replaceIn(const TempFolder& folder, const std::string& file, const std::string& from, const std::string& to) {
    std::string text = folder.read(file);
    folder.write(file, text.replace(text.find(from), from.size(), to));
}

TEST(WhyCommand, PrintsCausesWithTheirPlaces) {
    const TempFolder project("frontier");
    project.write("T.json", json("{'type': 'take', 'ticks': 9, 'events': [{'tick': 0, 'addContext': 'IMC_Horse', "
                                 "'priority': 1}, {'tick': 2, 'key': 'E'}]}"));
    const auto why = [&](std::vector<std::string> options) {
        options.insert(options.begin(), {"why", project.name()});
        return stirrup(options);
    };
    EXPECT_EQ(why({"T", "--action", "ia_interact", "--tick", "2"}).results,
              "At tick 2, IA_Interact is None.\n  E is consumed by IMC_Horse (priority 1), for IA_Dismount  "
              "(input/IMC_Horse.json:5)\n");
    EXPECT_THAT(why({"T", "--tick", "2", "--json"}).results,
                testing::AllOf(HasSubstr("\"code\": \"consumed\""), HasSubstr("not-riding")));
    EXPECT_EQ(why({"T", "--action", "IA_Jmup", "--tick", "2"}).status, 2);
    EXPECT_THAT(why({"OpenTheDoor", "--action", "IA_OpenDoor", "--tick", "91"}).results,
                HasSubstr("the door ShedDoor has input of its own, in which it is Triggered"));
    EXPECT_THAT(why({"T", "--tick", "9"}).messages, HasSubstr("has 9 ticks"));

    const auto lastTickOf = [&](const char* take) {
        return std::to_string(std::ranges::count(stirrup({"play", project.name(), take}).results, '\n') - 1);
    };
    EXPECT_THAT(why({"DismountGalloping", "--table", "DT_Dismount", "--tick", lastTickOf("DismountGalloping")}).results,
                testing::AllOf(HasSubstr("movement galloping"), HasSubstr("chose Roll"),
                               HasSubstr("not OverTheTail: it needs obstacleBeside")));
    const Json refused = parseJson(project.read("takes/DismountRefused.json")).tree.value();
    EXPECT_THAT(why({"DismountRefused", "--tick", writeJsonLine(refused["events"].items().at(0)["tick"])}).results,
                HasSubstr("the dismount was refused"));
}

TEST(CompareCommand, NamesTheFirstTickAndFieldAndIgnoresARename) {
    const TempFolder a("frontier");
    const TempFolder b("frontier");
    a.write(
        "T.json",
        json("{'type': 'take', 'ticks': 90, 'events': [{'tick': 0, 'key': 'W'}, {'tick': 30, 'key': 'SpaceBar'}]}"));
    replaceIn(b, "input/IA_Move.json", "\"version\"", "\"formerNames\": [\"IA_Move\"], \"version\"");
    std::filesystem::rename(b.path() / "input/IA_Move.json", b.path() / "input/IA_Walk.json");
    const Outcome same = stirrup({"compare", a.name(), b.name(), "T"});
    EXPECT_EQ(same.status, 0);
    EXPECT_EQ(same.results, "No difference in 90 ticks.\n");
    EXPECT_THAT(stirrup({"compare", a.name(), b.name(), "T", "--tick-rate", "10"}).results,
                HasSubstr("/players/0/position is ["));

    replaceIn(b, "characters/Hero.json", "\"jumpZVelocity\": ", "\"jumpZVelocity\": 1");
    const Outcome differs = stirrup({"compare", a.name(), b.name(), "T"});
    EXPECT_EQ(differs.status, 1);
    EXPECT_THAT(differs.results, HasSubstr("tick 30 (0.52 s): /players/0/position/2 is "));

    replaceIn(a, "T.json", "\"ticks\"",
              json("'edits': [{'tick': 0, 'asset': 'Hero', 'path': '/jumpZVelocity', 'value': 640}], 'ticks'"));
    EXPECT_EQ(stirrup({"compare", a.name(), b.name(), "T"}).results,
              "They play alike only because of the take's edits. This is without them.\n" + differs.results)
        << "the take's own value would hide the difference";
}

TEST(Takes, WarnOfWhatCanNeverHappen) {
    Game game;
    game.asset("T", "take",
               "'ticks': 9, 'players': [{}, {'joinTick': 9}], 'events': [{'tick': 1, 'network': {'loss': 0.1}}]");
    EXPECT_THAT(game.problems(), testing::AllOf(HasSubstr("is not online"), HasSubstr("never joins")));
}

} // namespace

} // namespace stirrup::test
