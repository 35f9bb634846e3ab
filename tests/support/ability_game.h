#pragma once

#include "tests/support/game.h"

#include <functional>

namespace stirrup::test {

/// A character on a floor. The keys A, B and C start GA_A, GA_B and GA_C, and stop them as they come up. W moves along
/// X, and SpaceBar jumps. The three abilities last one tick and do nothing, until they are given again.
class AbilityGame : public Game {
public:
    explicit AbilityGame(int tickRate = 60);

    AbilityGame& ability(const std::string& name, const std::string& fields);
    /// These two start play afresh.
    AbilityGame& hero(const std::string& fields);
    AbilityGame& level(const std::string& objects);

    /// Presses a key for one tick. The next tick sees it come up.
    AbilityGame& tap(Key key);
    int ticksIn(double seconds) const;

    bool isRunning(const std::string& ability) const;
    /// The latest tick's.
    Json trace() const;
    Json traced(const std::string& field) const;
    /// Its events of abilities, such as "canceled GA_A, started GA_B" or "refused GA_A cost".
    std::string happened() const;
    /// Runs some ticks, and gives those from 0 after which something was so, such as "12-17" or "3 9-10".
    std::string ticksWhen(int ticks, const std::function<bool()>& isSo);
};

/// One of the samples, by its folder's name.
Game gameOfSample(const std::string& name);

} // namespace stirrup::test
