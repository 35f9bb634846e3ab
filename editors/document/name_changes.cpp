#include "editors/document/name_changes.h"

#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/gameplay/abilities/ability.h"
#include "core/gameplay/montage.h"
#include "core/project/named_fields.h"
#include "editors/document/asset_operations.h"
#include <algorithm>

namespace stirrup {

namespace {

/// And the fallback.
template <class Visit>
void forEachRow(Json& table, Visit visit) {
    for (Json::Member& member : table.editMembers()) {
        if (member.name == "fallback")
            visit(member.value);
        else if (member.name == "rows" && member.value.isArray())
            std::ranges::for_each(member.value.editItems(), visit);
    }
}

/// Visits each `when`, or each `outputs`, of a table.
template <class Visit>
void forEachCells(Json& table, bool areInputs, Visit visit) {
    forEachRow(table, [&](Json& row) {
        if (row[areInputs ? "when" : "outputs"].isObject())
            visit(pointer::make(row, areInputs ? "/when" : "/outputs").editMembers());
    });
    if (areInputs && table["impossible"].isArray())
        for (Json& pattern : pointer::make(table, "/impossible").editItems())
            if (pattern.isObject())
                visit(pattern.editMembers());
}

/// `now` is null for an input that was removed.
void followMirroring(Json& table, const std::string& input, const Json& now) {
    forEachRow(table, [&](Json& row) {
        if (!input.empty() && sameName(row["mirrorBy"].text(), input))
            row.set("mirrorBy", now);
    });
}

/// A value is renamed if another that is new has taken its place in a list of the same length.
void renameValues(Json& cell, const Json::Array& before, const Json::Array& after) {
    if (cell.isArray()) {
        for (Json& item : cell.editItems())
            renameValues(item, before, after);
        return;
    }
    const auto place = static_cast<size_t>(std::ranges::find(before, cell) - before.begin());
    if (before.size() == after.size() && place < after.size() && std::ranges::count(after, cell) == 0 &&
        std::ranges::count(before, after[place]) == 0)
        cell = after[place];
}

void removeColumn(Json& table, bool isInput, const std::string& name) {
    if (isInput)
        followMirroring(table, name, {});
    // Without its cell, an impossible pattern would rule out more than it did.
    if (isInput && table["impossible"].isArray())
        std::erase_if(pointer::make(table, "/impossible").editItems(),
                      [&](const Json& pattern) { return pattern.find(name); });
    forEachCells(table, isInput, [&](Json::Object& cells) {
        std::erase_if(cells, [&](const Json::Member& cell) { return cell.name == name; });
    });
}

int countNamed(const Json& list, std::string_view name) {
    return static_cast<int>(
        std::ranges::count_if(list.items(), [&](const Json& item) { return sameName(item["name"].text(), name); }));
}

void followColumn(Json& table, const Json& oldTable, const std::string& list, int index) {
    const Json& before = oldTable[list].items()[index];
    const std::string& name = before["name"].text();
    const bool isInput = list == "inputs";
    if (countNamed(oldTable[list], name) > 1)
        return;
    if (table[list].items().size() < oldTable[list].items().size())
        return removeColumn(table, isInput, name);

    const Json after = table[list].items()[index];
    const std::string now(trim(after["name"].text()));
    // The cells could not follow it, and would be lost to it for good.
    if (!name.empty() && (now.empty() || countNamed(table[list], now) > 1)) {
        pointer::make(table, pointer::child("/" + list, index)).set("name", name);
        return;
    }
    forEachCells(table, isInput, [&](Json::Object& cells) {
        for (Json::Member& cell : cells) {
            if (cell.name == name) {
                cell.name = now;
                renameValues(cell.value, before["values"].items(), after["values"].items());
            }
        }
    });
    if (isInput)
        followMirroring(table, name, now);
    const auto isSensed = [](std::string_view one) { return indexOfName(conditionsByName(), one, &Choice::name) >= 0; };
    if (isInput && !before.find("source") && !after.find("source") && isSensed(name) && !isSensed(now))
        pointer::make(table, pointer::child("/inputs", index)).set("source", name);
}

void followSection(Edit& edit, const Asset& montage, int index) {
    const Json& before = montage.canonical.tree["sections"];
    const Json after = edit.tree(montage.file->path)["sections"];
    if (after.items().size() != before.items().size())
        return;
    const std::string& name = before.items()[index]["name"].text();
    const std::string& now = after.items()[index]["name"].text();
    if (name == now || trim(now).empty() || countNamed(before, name) > 1 || countNamed(after, now) > 1)
        return;
    for (const NameUse& use : namesUsedIn(montage, "ownSection"))
        if (sameName(use.name, name))
            pointer::make(edit.tree(montage.file->path), use.pointer) = now;
    for (const Use& use : usesOf(edit.project(), montage)) {
        if (const Json* used = pointer::find(use.asset->canonical.tree, use.sectionPointer);
            used && sameName(used->text(), name))
            pointer::make(edit.tree(use.asset->file->path), use.sectionPointer) = now;
    }
}

void followAttribute(Edit& edit, const Asset& character, int index) {
    const Json& before = character.canonical.tree["attributes"];
    const Json after = edit.tree(character.file->path)["attributes"];
    if (after.items().size() != before.items().size() ||
        character.name != edit.project().definitions().settings->character.name)
        return;
    const std::string& name = before.items()[index]["name"].text();
    const std::string& now = after.items()[index]["name"].text();
    if (name == now || trim(now).empty() || countNamed(before, name) > 1 || countNamed(after, now) > 1)
        return;
    for (const auto& [path, asset] : edit.project().assets()) {
        const bool canName = asset.isOfType(Ability::typeName) || asset.isOfType(Montage::typeName) ||
                             asset.isOfType(ConditionTable::typeName) || asset.isOfType(Hud::typeName) ||
                             asset.isOfType(AirDrop::typeName);
        for (const NameUse& use : canName ? namesUsedIn(asset, "attribute") : std::vector<NameUse>()) {
            if (!sameName(use.name, name))
                continue;
            if (use.value.isNull()) {
                pointer::make(edit.tree(path), use.pointer) = now;
            } else {
                Json& amounts = pointer::make(edit.tree(path), pointer::parent(use.pointer));
                amounts.erase(use.name);
                amounts.set(now, use.value);
            }
        }
    }
}

} // namespace

void followNameChange(Edit& edit, const Asset& asset, const std::string& pointer) {
    const std::vector<std::string> tokens = pointer::split(pointer);
    const int index = tokens.size() >= 2 ? pointer::asIndex(tokens[1]).value_or(-1) : -1;
    if (index < 0 || index >= std::ssize(asset.canonical.tree[tokens[0]].items()))
        return;
    if (asset.isOfType(ConditionTable::typeName) && (tokens[0] == "inputs" || tokens[0] == "outputs"))
        followColumn(edit.tree(asset.file->path), asset.canonical.tree, tokens[0], index);
    else if (asset.isOfType(Montage::typeName) && tokens[0] == "sections")
        followSection(edit, asset, index);
    else if (asset.isOfType(Character::typeName) && tokens[0] == "attributes")
        followAttribute(edit, asset, index);
}

} // namespace stirrup
