// The DataTables that each hold all of a project's things of one kind.
#pragma once

#include "core/assets/shape.h"
#include "core/project/project.h"

namespace stirrup {

struct SharedTable {
    std::string name;
    std::string stem; ///< Of its struct's name.
    Shape shape;
    Json::Object rows;
    /// Its name and its struct's give way to those of a condition table.
    bool givesWay = false;
};

/// The name of the one that has a row for each asset of a type, or each of its sections. Empty if there is none.
std::string_view sharedTableOf(std::string_view type);

/// Only those that have rows.
std::vector<SharedTable> sharedTablesOf(const Project& project);

} // namespace stirrup
