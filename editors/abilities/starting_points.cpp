#include "editors/abilities/starting_points.h"

#include "core/analysis/binding_events.h"
#include "core/assets/json_reader.h"
#include "core/assets/pointer.h"
#include "core/gameplay/abilities/book.h"
#include "editors/document/asset_operations.h"
#include "editors/input/recipes.h"
#include "editors/widgets/text.h"

#include <QFile>

namespace stirrup {

namespace {

constexpr std::string_view practiceLevel = "Practice";
constexpr std::string_view starterLevel = "Gym";

std::string withName(const std::string& text, const std::string& name) {
    return qs(text).replace('$', qs(name)).toStdString();
}

Json withName(Json tree, const std::string& name) {
    if (tree.isText())
        return withName(tree.text(), name);
    tree.line = 0; // That of our own file.
    if (tree.isArray())
        for (Json& item : tree.editItems())
            item = withName(std::move(item), name);
    if (tree.isObject())
        for (Json::Member& member : tree.editMembers())
            member.value = withName(std::move(member.value), name);
    return tree;
}

Json::Object assetsOf(const NewAbility& wanted) {
    Json::Object assets = (*wanted.point)["assets"].members();
    if (wanted.addsPractice)
        std::ranges::copy((*wanted.point)["practiceAssets"].members(), std::back_inserter(assets));
    for (Json::Member& asset : assets)
        asset = {withName(asset.name, wanted.name), withName(asset.value, wanted.name)};
    return assets;
}

Json::Array& listIn(Edit& edit, const std::string& path, const std::string& list) {
    return pointer::make(edit.tree(path), list).editItems();
}

/// Of the one that the project's file names in that field. If that names none, one is made.
std::string pathOfChosen(Edit& edit, const std::string& field, std::string_view type, const std::string& newName) {
    const std::string settings(projectFileName);
    if (const Asset* chosen = edit.project().named(edit.tree(settings)[field].text()); chosen && chosen->isOfType(type))
        return chosen->file->path;
    const std::string name = freeName(edit.project(), newName);
    edit.tree(settings).set(field, name);
    return addAsset(edit, type, name);
}

void addInput(Edit& edit, const NewAbility& wanted, const std::string& ability) {
    const Project& project = edit.project();
    const std::string settings(projectFileName);
    std::string context = wanted.context.empty() ? "" : project.named(wanted.context)->file->path;
    if (context.empty()) {
        const std::string name = freeName(project, "IMC_Default");
        context = addAsset(edit, MappingContext::typeName, name);
        listIn(edit, settings, "/contexts").emplace_back(Json::Object{{"context", name}});
    }
    // A key that has an action keeps it, and that action starts the ability too, as a second jump shares the first's.
    const std::string own = freeName(project, "IA_" + wanted.name);
    std::vector<std::string> actions;
    for (const Key key : wanted.keys) {
        std::string action = actionOnKey(project, wanted.context, key);
        if (action.empty())
            listIn(edit, context, "/mappings")
                .emplace_back(Json::Object{{"key", nameOf(key)}, {"action", action = own}});
        if (std::ranges::count(actions, action) == 0)
            actions.push_back(action);
    }
    if (std::ranges::count(actions, own) > 0)
        edit.tree(addAsset(edit, InputAction::typeName, own)).set("rebindName", wanted.name);

    const std::string& input = (*wanted.point)["input"].text();
    const recipes::Use held = input == "hold" ? recipes::Use::hold : recipes::Use::toggle;
    const InputDefinitions& known = *project.definitions().input;
    for (const std::string& action : actions)
        std::ranges::move(recipes::bindingsForAbility(action, ability, input == "press" ? recipes::Use::press : held,
                                                      timingsOf(known, findByName(known.actions, action))),
                          std::back_inserter(listIn(edit, settings, "/bindings")));
}

void listOnEveryone(Edit& edit, const std::string& ability) {
    listIn(edit, pathOfChosen(edit, "character", Character::typeName, "Hero"), "/abilities").emplace_back(ability);
    const Asset* level = edit.project().named(edit.project().definitions().settings->level.name);
    if (!level || edit.project().definitions().stage->dummies.empty())
        return;
    for (Json& object : listIn(edit, level->file->path, "/objects"))
        if (object["type"].text() == DummyObject::typeName)
            pointer::make(object, "/abilities").editItems().emplace_back(ability);
}

void addPractice(Edit& edit, const NewAbility& wanted) {
    const Definitions& definitions = edit.project().definitions();
    const bool isNew = definitions.settings->level.index < 0;
    Json::Array& objects =
        listIn(edit, pathOfChosen(edit, "level", Level::typeName, std::string(practiceLevel)), "/objects");
    if (isNew)
        objects.push_back(floorOfNewLevel());
    const Spawn spawn = isNew ? Spawn{} : definitions.stage->level->spawn;
    Json::Array reactions;
    for (const AssetRef& listed : definitions.character->abilities)
        if (listed.index >= 0 && definitions.rules->book->abilities[listed.index].occurrence == Occurrence::hit)
            reactions.emplace_back(listed.name);
    for (Json object : (*wanted.point)["objects"].items()) {
        object = withName(std::move(object), wanted.name);
        const std::string name = object["name"].text();
        const auto isTaken = [&](const Json& other) { return sameName(other["name"].text(), object["name"].text()); };
        for (int number = 2; std::ranges::any_of(objects, isTaken); ++number)
            object.set("name", name + std::to_string(number));
        const char* place = object.find("center") ? "center" : "position";
        const Json::Array& ahead = object[place].items();
        const Vec3 at = glm::round(
            spawn.position + math::Yaw(spawn.yaw).turn({ahead[0].number(), ahead[1].number(), ahead[2].number()}));
        object.set(place, Json::Array{at.x, at.y, at.z});
        object.set("yaw", math::wrapAngle(object["yaw"].number() + spawn.yaw));
        if (object["type"].text() == DummyObject::typeName && !reactions.empty())
            object.set("abilities", reactions);
        objects.push_back(std::move(object));
    }
}

} // namespace

const Json::Array& startingPoints() {
    static const Json all = [] {
        QFile file(":/starting_points.json");
        return parseJson(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "").tree.value();
    }();
    return all.items();
}

std::string usualContext(const Project& project) {
    const Definitions& definitions = project.definitions();
    const StartingContext* lowest = nullptr;
    for (const StartingContext& starting : definitions.settings->contexts)
        if (starting.context.index >= 0 && (!lowest || starting.priority < lowest->priority))
            lowest = &starting;
    if (lowest)
        return lowest->context.name;
    return definitions.input->contexts.empty() ? "" : definitions.input->contexts.front().name;
}

std::string actionOnKey(const Project& project, const std::string& context, Key key) {
    const Asset* asset = context.empty() ? nullptr : project.named(context);
    const auto known = asset ? asset->as<MappingContext>() : nullptr;
    for (const Mapping& mapping : known ? std::span(known->mappings) : std::span<const Mapping>())
        if (mapping.key == key && mapping.action.index >= 0)
            return mapping.action.name;
    return {};
}

std::vector<Key> usualKeys(const Project& project, const std::string& context, const Json& point) {
    using enum Key;
    constexpr std::array spares{
        Z, C, V, B, T, H, N, Y, U, J, K, L, M, Gamepad_DPad_Down, Gamepad_DPad_Left, Gamepad_DPad_Right};
    const auto isFree = [&](Key key) { return actionOnKey(project, context, key).empty(); };
    std::vector<Key> keys;
    for (const Json& name : point["keys"].items()) {
        const Key usual = findKey(name.text()).value();
        const auto* spare = std::ranges::find_if(spares, [&](Key key) {
            return (deviceOf(key) == Device::gamepad) == (deviceOf(usual) == Device::gamepad) && isFree(key);
        });
        if (isFree(usual) || point["sharesKeys"].boolean())
            keys.push_back(usual);
        else
            keys.push_back(spare != spares.end() ? *spare : None);
    }
    return keys;
}

bool suitsPractice(const Project& project, const Json& point) {
    const AssetRef& level = project.definitions().settings->level;
    if (level.index < 0 || (level.name != practiceLevel && level.name != starterLevel))
        return level.index < 0 && point.find("practice");
    return point.find("practice") &&
           std::ranges::none_of(project.definitions().stage->level->objects, [&](const LevelObject& object) {
               return baseOf(object).name == point["objects"].items().front()["name"].text();
           });
}

std::optional<QString> problemOf(const Project& project, const NewAbility& wanted) {
    if (auto problem = fileNameProblem(wanted.name))
        return problem;
    for (const Json::Member& asset : assetsOf(wanted))
        if (auto problem = nameProblem(project, asset.name))
            return problem;
    const ProjectSettings& settings = *project.definitions().settings;
    const Asset* own = project.atPath(std::string(projectFileName));
    if (!own)
        return QObject::tr("The project has no %1.").arg(qs(projectFileName));
    for (const Asset* changed : {own, project.named(wanted.context), project.named(settings.character.name),
                                 project.named(settings.level.name)})
        if (changed && changed->hasErrors())
            return QObject::tr("%1 has an error. Mend that first.").arg(qs(changed->file->path));
    if (!wanted.context.empty() && !project.named(wanted.context))
        return QObject::tr("%1 no longer exists. Choose another context.").arg(qs(wanted.context));
    return std::nullopt;
}

std::string createAbility(Document& document, const NewAbility& wanted) {
    Edit edit(document.project());
    const Json::Object assets = assetsOf(wanted);
    std::vector<std::string> paths;
    for (const Json::Member& asset : assets)
        edit.create(paths.emplace_back(addAsset(edit, asset.value["type"].text(), asset.name)), asset.value);
    if ((*wanted.point)["input"].text() == "listed")
        listOnEveryone(edit, assets.front().name);
    else if (!wanted.keys.empty())
        addInput(edit, wanted, assets.front().name);
    if (wanted.addsPractice && wanted.point->find("practice"))
        addPractice(edit, wanted);
    document.commit(edit, QObject::tr("creation of %1").arg(qs(assets.front().name)));
    return paths.front();
}

} // namespace stirrup
