#pragma once

#include "core/assets/name_id.h"
#include "core/gameplay/conditions.h"
#include "core/tables/table_index.h"

#include <memory>

namespace stirrup {

/// What feeds an input in play.
struct Feed {
    enum class From { condition, action, toggle, tag, attribute };

    From from = From::toggle;
    Condition condition = Condition::direction;

    bool needsSensor() const {
        return from == From::tag || from == From::attribute ||
               (from == From::condition && stirrup::needsSensor(condition));
    }
};

// The sources that are no condition.
inline constexpr std::string_view actionSource = "action";
inline constexpr std::string_view toggleSource = "toggle";
inline constexpr std::string_view tagSource = "tag";
inline constexpr std::string_view attributeSource = "attribute";

Feed feedOf(const TableInput& input);

enum class TableUse { none, dismounting, onFoot };

/// Reports sources that do not exist or do not suit their input. For a table in use, also those that names imply.
void checkSources(const ConditionTable& table, TableUse use, std::span<const std::string> surfaces,
                  const Checker& checker);

/// A table connected to the game.
struct LiveTable {
    std::shared_ptr<const ConditionTable> table;
    TableIndex index;
    std::vector<Feed> feeds;                  ///< For each input.
    std::vector<const TableResult*> mannered; ///< Those that mirror a section, or change its play rate.

    explicit LiveTable(std::shared_ptr<const ConditionTable> source);
};

/// A value that the designer sets by hand, for every input of that name that nothing else feeds.
struct Toggle {
    std::string name;
    Json value;
};

/// What a game says of one actor, for every input of that name, whatever else would feed it.
struct GivenCondition {
    NameId input = 0;
    NameId choice = 0;
    double number = 0;
};

/// What is set by hand, or by a game.
struct Presets {
    std::span<const Toggle> toggles;
    std::span<const GivenCondition> given;
};

/// A table's answer, and what it was asked.
struct Decision {
    int table = -1; ///< -1 if there was none to ask.
    int row = -1;
    bool isMirrored = false;
    Conditions conditions;
    std::array<double, mostTableInputs> values{}; ///< For each of the table's inputs.
};

/// `actions` are those that `commands` has the states of. `sensor` may be null.
Decision decide(const LiveTable& table, int index, const Conditions& conditions, const TickCommands& commands,
                std::span<const int> actions, const Presets& presets, Sensor* sensor);

} // namespace stirrup
