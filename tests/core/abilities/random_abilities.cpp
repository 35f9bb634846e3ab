#include "tests/core/abilities/random_abilities.h"

#include <array>
#include <fmt/format.h>

namespace stirrup::test {

namespace {

std::string oneOf(Random& random, std::initializer_list<const char*> texts) {
    return *std::next(texts.begin(), random.below(static_cast<int>(texts.size())));
}

std::string anyAbility(Random& random) {
    return "'" + nameOfRandomAbility(random.below(randomAbilityCount)) + "'";
}

std::string anyTag(Random& random) {
    return oneOf(random, {"'X'", "'X.One'", "'X.Two'", "'Y'", "'Invulnerable'"});
}

std::string anyQuestion(Random& random) {
    return random.oneIn(2) ? anyTag(random)
                           : oneOf(random, {"'Mode.Walking'", "'Mode.Falling'", "'Near.Target'", "'Near.WallBeside'"});
}

std::string randomWindow(Random& random) {
    const std::array<std::string, 19> kinds{
        "'tag', 'tag': " + anyTag(random),
        "'lock', 'turnRate': 100",
        "'hit', 'radius': 300, 'damage': 45, 'knockback': [300, 0, 200], 'hitStop': 0.1, 'hitTag': 'Y'",
        "'hit', 'radius': 200, 'bone': 'rightHand'",
        "'guard', 'angle': 180, 'cost': {'mana': 5}, 'attackerGets': " + anyAbility(random),
        "'cancel', 'on': " + anyAbility(random) + ", 'into': " + anyAbility(random),
        "'cancel', 'on': 'jump'",
        "'launch', 'velocity': [200, 50, 400], 'frame': '" + oneOf(random, {"body", "input", "view", "wall"}) + "'",
        "'drive', 'exitVelocity': 'entry'",
        "'drive', 'toward': 'aimPoint', 'speed': 600",
        "'warp', 'toward': '" + oneOf(random, {"target", "ledge", "aimPoint"}) + "'",
        "'override', 'values': {'maxWalkSpeed': 90, 'thirdPersonCamera.fieldOfView': 60}",
        "'wallRun'",
        "'lockOn'",
        "'context', 'context': 'IMC_Menu'",
        "'wheel', 'action': 'IA_Move', 'sectors': [{'command': 'jump'}, {'ability': " + anyAbility(random) + "}]",
        "'attribute', 'attribute': '" + oneOf(random, {"mana", "health"}) + "', 'amount': -30, 'perSecond': -20",
        "'command', 'command': 'jump'",
        "'cue', 'name': 'C', 'rumble': 1"};
    const double from = random.below(4) * 0.07;
    const std::string to = random.oneIn(2) ? fmt::format(", 'to': {}", from + random.between(0, 0.3)) : "";
    return fmt::format("{{'from': {}{}, 'type': {}}},", from, to, kinds[random.below(kinds.size())]);
}

std::string randomWindows(Random& random, int most) {
    std::string windows = "'windows': [";
    for (int count = random.below(most + 1); count > 0; --count)
        windows += randomWindow(random);
    return windows + "]";
}

} // namespace

std::string nameOfRandomAbility(int index) {
    return fmt::format("GA_{:c}", 'A' + index);
}

std::string randomAbility(Random& random) {
    std::string fields = randomWindows(random, 5) +
                         fmt::format(", 'duration': {}, 'tags': [{}]", random.between(0, 0.8), anyTag(random));
    const auto sometimes = [&](int oneIn, const std::string& field) {
        if (random.oneIn(oneIn))
            fields += ", " + field;
    };
    sometimes(2,
              oneOf(random, {"'montage': 'AM', 'section': 'S0'", "'montage': 'AM', 'section': 'S1'", "'table': 'DT'"}));
    sometimes(4, "'untilStopped': true");
    sometimes(2, "'bufferTime': 0.2");
    sometimes(4, "'cooldown': 0.3");
    sometimes(4, "'cost': {'mana': 20}");
    sometimes(5, "'drain': {'mana': 90}");
    sometimes(4, "'next': " + anyAbility(random));
    sometimes(2, "'on': " + (random.oneIn(3)
                                 ? anyQuestion(random)
                                 : oneOf(random, {"'hit'", "'hit'", "'died'", "'landed'", "'jumped'", "'spawned'"})));
    for (const char* list : {"requires", "blockedBy", "cancels", "endsWith", "endsWithout", "completesWith"})
        sometimes(7, fmt::format("'{}': [{}]", list, anyQuestion(random)));
    return fields;
}

std::string randomMontage(Random& random) {
    std::string sections = "'sections': [";
    for (int index = 0; index < 2; ++index) {
        const std::string clip = oneOf(random, {"Jab", "Kick"});
        const std::string ending = oneOf(random, {"", "'loop': true,", "'next': 'S0',"});
        sections += fmt::format("{{'name': 'S{}', 'clip': '{}', 'end': 0.4, 'rootMotion': true, {} {}}},", index, clip,
                                ending, randomWindows(random, 2));
    }
    return sections + "]";
}

} // namespace stirrup::test
