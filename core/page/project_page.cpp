#include "core/page/project_page.h"

#include "core/analysis/abilities/frame_data.h"
#include "core/analysis/controls.h"
#include "core/analysis/solving/figures.h"
#include "core/assets/files.h"
#include "core/assets/names.h"
#include "core/exchange/format.h"
#include "core/exchange/sheets/table_columns.h"
#include "core/page/html.h"

#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

namespace {

std::string headingOf(const Project& project, const std::string& name) {
    const Asset* asset = project.named(name);
    const std::string description = asset ? asset->canonical.tree["description"].text() : "";
    return html::element("h3", name) + (description.empty() ? "" : html::element("p", description)) + '\n';
}

std::string describeControls(const Project& project) {
    const InputDefinitions& input = *project.definitions().input;
    std::string text;
    for (int context = 0; context < std::ssize(input.contexts); ++context) {
        std::map<std::string, html::Row> byUse;
        for (const auto& [key, uses] : findControls(project, std::array{ActiveContext{context, 0}}, -1)) {
            for (const KeyUse& use : uses.uses) {
                html::Row& row = byUse.try_emplace(use.label, html::Row{use.label, "", ""}).first->second;
                std::string& keys = row[deviceOf(key) == Device::gamepad ? 2 : 1];
                keys += fmt::format("{}{}", keys.empty() ? "" : ", ", labelOf(key));
            }
        }
        std::vector<html::Row> rows{{"Action", "Keyboard and mouse", "Gamepad"}};
        for (auto& [label, row] : byUse)
            rows.push_back(std::move(row));
        if (rows.size() > 1)
            text += headingOf(project, input.contexts[context].name) + html::table(rows);
    }
    return text;
}

/// "Hero/jump.airTime" as "Jump: Air Time".
std::string titleOfFigure(const FigureRef& figure, const Project& project) {
    if (const auto* share = std::get_if<RegionShare>(&figure.what))
        return fmt::format("{} in {}", share->per == Counted::box ? "Boxes" : "Whole drops", share->region);
    std::string name = figure.nameIn(project);
    name.erase(0, name.rfind('/') + 1);
    static const std::map<std::string, const char*> ofWeapons{{"kill.time", "Time to kill"},
                                                              {"kill.rounds", "Rounds to kill"},
                                                              {"damage.whileFiring", "Damage a second, while firing"},
                                                              {"damage.withReloads", "Damage a second, with reloads"}};
    if (const auto known = ofWeapons.find(name); known != ofWeapons.end())
        return known->second;
    const size_t dot = name.find('.');
    return displayName(name.substr(0, dot)) + ": " + displayName(name.substr(dot + 1));
}

std::string describeFigures(const Project& project, int tickRate) {
    const std::vector<FigureRef> figures = figuresOf(project, tickRate);
    Draft draft(project);
    const Readings readings = measure(draft, figures);
    std::string text;
    for (size_t index = 0; index < figures.size();) {
        const std::string& asset = figures[index].asset;
        std::vector<html::Row> rows{{"Figure", "Value"}};
        for (; index < figures.size() && figures[index].asset == asset; ++index)
            rows.push_back({titleOfFigure(figures[index], project), figures[index].describe(readings[index])});
        text += headingOf(project, asset.empty() ? "The default character" : asset) + html::table(rows);
    }
    return text;
}

std::vector<html::Row> rowsOfTable(const Json& table) {
    const ConditionTable declared = columnsOf(table);
    Json::Array results = table["rows"].items();
    if (const Json* fallback = table.find("fallback"))
        results.emplace_back(*fallback).set("name", "Otherwise");
    std::vector<html::Row> rows(results.size() + 1);
    for (const TableColumn& column : gridColumns(declared)) {
        const auto isFilled = [&](const Json& row) { return !textIn(row, column, declared).empty(); };
        const auto isSet = [&](const Json& row) { return row.find(column.name) != nullptr; };
        if (std::ranges::none_of(results, isFilled) || (column.isOfManner() && std::ranges::none_of(results, isSet)))
            continue;
        const Unit* unit = unitOf(column, declared);
        rows.front().push_back(displayName(column.name));
        if (unit && column.name.find('(') == std::string::npos)
            rows.front().back() += fmt::format(" ({})", unit->symbol);
        for (size_t index = 0; index < results.size(); ++index) {
            const std::string cell = textIn(results[index], column, declared);
            rows[index + 1].push_back(cell.empty() && column.role == TableColumn::Role::input ? "any" : cell);
        }
    }
    return rows;
}

std::string describeTables(const Project& project) {
    std::string text;
    for (const auto& [path, asset] : project.assets())
        if (asset.isOfType(ConditionTable::typeName))
            text += headingOf(project, asset.name) + html::table(rowsOfTable(asset.canonical.tree));
    return text;
}

html::Row frameRowOf(const std::string& name, const Course& course, const Project& project, int tickRate) {
    html::Row row{name, "", "",
                  "",   "", course.length == forEver ? "until it is ended" : std::to_string(ticksOf(course, tickRate))};
    if (const std::optional<FrameData> data = frameDataOf(course, tickRate, project.definitions())) {
        row[1] = std::to_string(data->startup);
        row[2] = std::to_string(data->active);
        row[3] = std::to_string(data->recovery);
        if (data->advantage)
            row[4] = fmt::format("{:+}", *data->advantage);
    }
    return row;
}

std::string describeFrameData(const Project& project, int tickRate) {
    const Rules& rules = *project.definitions().rules;
    std::vector<html::Row> rows{{"Ability", "Startup", "Active", "Recovery", "On hit", "In all"}};
    for (int index = 0; index < std::ssize(rules.abilities); ++index) {
        const Named<Ability>& ability = rules.abilities[index];
        for (const Rendition& one : renditionsOf(*ability.asset, rules))
            rows.push_back(frameRowOf(one.row.empty() ? ability.name : fmt::format("{} ({})", ability.name, one.row),
                                      courseOf(index, one.playing, rules), project, tickRate));
    }
    if (rows.size() == 1)
        return {};
    return html::element("p",
                         fmt::format("In ticks at {} Hz. Startup comes before the first hit window, and recovery after "
                                     "the last. On hit is how much sooner the ability ends than its victim's reaction.",
                                     tickRate)) +
           html::table(rows);
}

} // namespace

Export exportPage(const Project& project, const std::string& fileName) {
    static const Format pageFormat{};
    Export made{.format = &pageFormat, .isWhole = false};
    for (const Diagnostic& problem : project.diagnostics())
        if (problem.severity == Severity::error)
            made.report.push_back(problem);
    if (!made.report.empty())
        return made;
    constexpr int tickRate = 60;
    made.files[fileName] = html::page(toUtf8(throughLinks(project.root()).filename()),
                                      {{"Controls", describeControls(project)},
                                       {"Figures", describeFigures(project, tickRate)},
                                       {"Frame data", describeFrameData(project, tickRate)},
                                       {"Tables", describeTables(project)}});
    return made;
}

} // namespace stirrup
