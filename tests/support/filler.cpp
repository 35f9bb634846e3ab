#include "tests/support/filler.h"

#include "tests/support/game.h"

#include <fmt/format.h>
#include <fstream>

namespace stirrup::test {

void addFiller(const TempFolder& sample, int total) {
    const Files originals = sample.files();
    for (int set = 0; set < (total - std::ssize(originals) + 5) / 10; ++set) {
        const std::filesystem::path folder = sample.path() / fmt::format("more/{}", set / 10);
        create_directories(folder);
        const auto add = [&](const std::string& name, const std::string& text) {
            std::ofstream(folder / fmt::format("{}{}.json", name, set)) << text;
        };
        std::string mappings;
        for (const char letter : {'A', 'B', 'C', 'D'}) {
            add(fmt::format("IA_{}", letter), json("{'type': 'inputAction', 'waive': ['no-binding', 'no-pad-key']}"));
            mappings +=
                fmt::format("{{'key': '{0}', 'action': 'IA_{0}{1}', 'triggers': [{{'type': 'hold'}}]}},", letter, set);
        }
        add("IMC_", json("{'type': 'mappingContext', 'mappings': [" + mappings + "]}"));
        add("Hero", originals.at("characters/Hero.json"));
        add("Rifle", originals.at("combat/Rifle.json"));
        add("AM_", originals.at("animation/AM_Land.json"));
        add("DT_", originals.at("tables/DT_Landing.json"));
        add("Take", originals.at("takes/WalkTurnJump.json"));
    }
}

} // namespace stirrup::test
