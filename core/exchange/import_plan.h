#pragma once

#include "core/exchange/imported_input.h"
#include "core/sim/project.h"

namespace stirrup {

/// What importing would do to a project, for a designer or a flag to choose from.
struct ImportPlan {
    enum class Standing {
        fresh,
        same,
        changedThere, ///< In the engine only, since the last import.
        changedHere,
        changedOnBoth,
        unrelated, ///< The project's asset of that name differs, and was never imported from it.
        inTheWay,  ///< The name is that of a file of another type.
    };
    struct Item {
        std::string name;
        std::string path;
        std::string source;
        Json tree;
        Standing standing = Standing::fresh;
        bool isChosen = false;

        /// Whether choosing it replaces work done in this project.
        bool losesWork() const { return standing >= Standing::changedHere && standing != Standing::inTheWay; }
    };

    std::vector<Item> items;
    /// For project.json: those that it lacks.
    Json::Array contexts;
    Json::Array bindings;
    Diagnostics report;
};

/// The fresh assets are chosen. One that was renamed here is found by its package.
ImportPlan planImport(ImportedInput input, const Project& project);

/// The chosen assets by path, and project.json if the plan has contexts or bindings left or the project has none.
std::map<std::string, Json> treesToWrite(const ImportPlan& plan, const Project& project);

} // namespace stirrup
