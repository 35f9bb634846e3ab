#include "core/exchange/unreal/shared_tables.h"

#include "core/exchange/unreal/identifiers.h"
#include "core/gameplay/abilities/ability.h"
#include "core/gameplay/montage.h"

#include <fmt/format.h>

namespace stirrup {

namespace {

struct TableOfType {
    std::string_view type;
    std::string_view name;
};

constexpr auto tablesOfTypes = std::to_array<TableOfType>({
    {"montage", "DT_MontageSections"},
    {"mount", "DT_Mounts"},
    {"airDrop", "DT_AirDrops"},
    {"weapon", "DT_Weapons"},
    {"character", "DT_Characters"},
    {"ability", "DT_Abilities"},
});

const Shape& shapeOfType(std::string_view type) {
    return *findAssetType(type)->shape;
}

/// A column that says which asset a row belongs to.
Field ownerField(std::string_view name, std::string_view help, std::string_view type) {
    static const Shape reference{.kind = Kind::reference};
    return {{.name = name, .help = help, .refersTo = type}, &reference};
}

Json::Object treesOfType(const Project& project, std::string_view type) {
    Json::Object trees;
    for (const std::string_view name : project.catalog().namesOfType(type))
        trees.push_back({std::string(name), project.named(name)->canonical.tree});
    return trees;
}

/// A section's fields, and those of its montage that playing it needs.
SharedTable tableOfSections(const Project& project) {
    const Shape& montage = shapeOfType(Montage::typeName);
    SharedTable table{std::string(sharedTableOf(Montage::typeName)), "MontageSection",
                      *montage.findField("sections")->shape->element};
    table.shape.fields.insert(table.shape.fields.begin(), ownerField("montage", "The montage that has it", "montage"));
    constexpr std::array ofMontage{"blendOutTime", "blendInTime"};
    for (const char* field : ofMontage)
        table.shape.fields.push_back(*montage.findField(field));
    for (const auto& [name, tree] : treesOfType(project, Montage::typeName)) {
        for (Json section : tree["sections"].items()) {
            section.set("montage", name);
            for (const char* field : ofMontage)
                section.set(field, tree[field]);
            table.rows.push_back({fmt::format("{}_{}", name, section["name"].text()), section});
        }
    }
    return table;
}

SharedTable tableOfAssets(const TableOfType& kind, const Project& project) {
    if (kind.type == Montage::typeName)
        return tableOfSections(project);
    SharedTable table{std::string(kind.name), toIdentifier(kind.type), shapeOfType(kind.type),
                      treesOfType(project, kind.type), kind.type == Ability::typeName};
    // Pinned figures are the studio's tests. An air drop's have a column, which games' row structs already have.
    const bool keepsPins = kind.type == "airDrop";
    std::erase_if(table.shape.fields, [&](const Field& field) {
        return field.name == "windows" || field.name == "waive" || (field.name == "expect" && !keepsPins);
    });
    return table;
}

SharedTable tableOfLoot(const Project& project) {
    const Shape& drop = shapeOfType(AirDrop::typeName);
    SharedTable table{"DT_Loot", "Loot", *drop.findField("loot")->shape->element, {}, true};
    table.shape.fields.insert(table.shape.fields.begin(), ownerField("airDrop", "Its row of DT_AirDrops", "airDrop"));
    for (const auto& [name, tree] : treesOfType(project, AirDrop::typeName)) {
        for (Json entry : tree["loot"].items()) {
            entry.set("airDrop", name);
            table.rows.push_back({fmt::format("{}_{}", name, entry["kind"].text()), entry});
        }
    }
    return table;
}

/// One for each type of window, since each has its own fields.
std::vector<SharedTable> tablesOfWindows(const Project& project) {
    const Shape& window = *shapeOfType(Ability::typeName).findField("windows")->shape->element;
    std::map<std::string, SharedTable> byType;
    const auto addWindows = [&](const std::string& owner, const Json& windows, const Json::Object& ownerCells) {
        int number = 0;
        for (Json row : windows.items()) {
            ++number;
            const Shape* shape = window.findAlternative(row["type"].text());
            if (!shape)
                continue;
            const std::string stem = toIdentifier(shape->typeName) + "Window";
            const auto [table, isNew] =
                byType.try_emplace(stem, SharedTable{"DT_" + stem + 's', stem, *shape, {}, true});
            if (std::vector<Field>& fields = table->second.shape.fields; isNew)
                fields.insert(fields.begin(),
                              {ownerField("ownerAbility", "Its row of DT_Abilities, if an ability has it", "ability"),
                               ownerField("ownerMontage", "Otherwise the montage that has it", "montage"),
                               ownerField("ownerSection", "And that montage's section", "")});
            for (const Json::Member& cell : ownerCells)
                row.set(cell.name, cell.value);
            table->second.rows.push_back({fmt::format("{}_{}", owner, number), row});
        }
    };
    for (const auto& [name, tree] : treesOfType(project, Ability::typeName))
        addWindows(name, tree["windows"], {{"ownerAbility", name}});
    for (const auto& [name, tree] : treesOfType(project, Montage::typeName))
        for (const Json& section : tree["sections"].items())
            addWindows(name + '_' + section["name"].text(), section["windows"],
                       {{"ownerMontage", name}, {"ownerSection", section["name"]}});
    std::vector<SharedTable> tables;
    tables.reserve(byType.size());
    for (auto& [stem, table] : byType)
        tables.push_back(std::move(table));
    return tables;
}

} // namespace

std::string_view sharedTableOf(std::string_view type) {
    const auto found = std::ranges::find(tablesOfTypes, type, &TableOfType::type);
    return found != tablesOfTypes.end() ? found->name : "";
}

std::vector<SharedTable> sharedTablesOf(const Project& project) {
    std::vector<SharedTable> tables;
    tables.reserve(tablesOfTypes.size());
    for (const TableOfType& kind : tablesOfTypes)
        tables.push_back(tableOfAssets(kind, project));
    tables.push_back(tableOfLoot(project));
    std::ranges::move(tablesOfWindows(project), std::back_inserter(tables));
    std::erase_if(tables, [](const SharedTable& table) { return table.rows.empty(); });
    return tables;
}

} // namespace stirrup
