#pragma once

#include "core/exchange/imported_input.h"
#include "core/project/project.h"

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
        Json unmerged; ///< If `tree` keeps edits that were made here: the engine's version without them.

        /// Whether choosing it replaces work done in this project.
        bool losesWork() const {
            return standing == Standing::changedHere || standing == Standing::changedOnBoth ||
                   standing == Standing::unrelated;
        }
    };

    std::string_view engine; ///< As messages name it.
    std::vector<Item> items;
    /// For project.json: those that it lacks.
    Json::Array contexts;
    Json::Array bindings;
    Json settings;
    /// About those three: what was not bound or, as an error, why project.json cannot be added to.
    Diagnostics settingsReport;
    Diagnostics report;

    bool changesSettings() const { return !contexts.empty() || !bindings.empty() || !settings.members().empty(); }
};

/// The fresh assets are chosen. One that was renamed here is found by its package.
ImportPlan planImport(ImportedInput input, const Project& project);

/// The chosen assets by path, and project.json if the plan still changes it or the project has none.
std::map<std::string, Json> treesToWrite(const ImportPlan& plan, const Project& project);

/// Plays the usual controls in the project as the plan would leave it, and says which work and why the others do not.
/// Nothing if the plan has no context.
Diagnostics tryPlan(const ImportPlan& plan, Project project);

/// What follows a binding's command in a preview, such as ", scaled by [1, -1, 1]".
std::string describeAdjustments(const Json& binding);

} // namespace stirrup
