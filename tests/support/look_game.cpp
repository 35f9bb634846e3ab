#include "tests/support/look_game.h"

#include "core/models/loaders.h"

namespace stirrup::test {

LookGame::LookGame() : folder("empty") {
    project = Project::open(folder.path(), fileLoaders);
    action("IA_Move", "'valueType': 'axis2d'").action("IA_Fire");
    context("IMC", "{'key': 'Gamepad_Left2D', 'action': 'IA_Move'}, {'key': 'F', 'action': 'IA_Fire'}");
    asset("Look", "rider").asset("Steed", "mount").asset("Room", "level");
    asset("Hero", "character", "'rider': 'Look', 'rotationRate': 0, 'capsuleHalfHeight': 90, 'crouchedHalfHeight': 55");
    settings("'character': 'Hero', 'level': 'Room', 'contexts': [{'context': 'IMC'}], 'bindings': [{'action': "
             "'IA_Move', 'command': 'move'}]");
    level({});
}

LookGame& LookGame::rider(const std::string& fields) {
    project.refreshModels();
    asset("Look", "rider", fields).restart().run();
    return *this;
}

LookGame& LookGame::level(const std::string& objects) {
    asset("Room", "level",
          "'objects': [{'type': 'box', 'center': [0, 0, -50], 'size': [90000, 90000, 100]}, " + objects + "]");
    restart().run();
    return *this;
}

LookGame& LookGame::ride(const std::string& mountFields, const std::string& objects) {
    asset("Steed", "mount", mountFields);
    level("{'type': 'horse', 'name': 'Bess', 'mount': 'Steed'}, " + objects);
    place(world, 0, definitions, {.riding = "Bess"});
    run();
    return *this;
}

LookGame& LookGame::push(const Vec2& way) {
    set(Key::Gamepad_Left2D, way.y, way.x);
    return *this;
}

Vec3 LookGame::placeOf(const std::string& bone) const {
    const PlacedFigure figure = body();
    return figure.toWorld(figure.bones().at(findSocket(*figure.figure, bone)).position);
}

} // namespace stirrup::test
