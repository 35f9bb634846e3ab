// The calls of stirrup.h on scenes and characters.
#include "core/api/command_bits.h"
#include "core/api/guard.h"
#include "core/api/loaded_bundle.h"
#include "core/movement/step.h"

using namespace stirrup;
using namespace stirrup::api;

struct StirrupScene {
    std::shared_ptr<const Scene> scene;
};

struct StirrupCharacter {
    StirrupId asset = 0;
    std::shared_ptr<const Character> tuning;
    std::shared_ptr<const Scene> scene = std::make_shared<Scene>();
    CharacterState state;
};

namespace {

constexpr double mostTriangles = 100'000'000;

std::shared_ptr<const Character> tuningIn(const StirrupBundle* bundle, StirrupId asset) {
    const LoadedBundle& loaded = *given(bundle, "bundle").loaded;
    return asset == 0 ? loaded.definitions().character
                      : loaded.project().atPath(loaded.asset(asset, Character::typeName).file)->as<Character>();
}

} // namespace

StirrupResult stirrupCreateScene(const StirrupVector* corners, size_t triangles, StirrupScene** scene,
                                 StirrupError* error) {
    return guarded(error, [&] {
        StirrupScene*& result = given(scene, "scene");
        within(static_cast<double>(triangles), "triangles", 0, mostTriangles);
        if (triangles == 0) {
            result = new StirrupScene{std::make_shared<Scene>()};
            return;
        }
        given(corners, "corners");
        std::vector<Corners> copied(triangles);
        for (size_t i = 0; i < 3 * triangles; ++i)
            copied[i / 3][i % 3] = within(corners[i], "a corner");
        std::vector<Body> bodies;
        if (Mesh mesh = makeMesh(copied); !mesh.triangles.empty())
            bodies.push_back({std::make_shared<Mesh>(std::move(mesh))});
        result = new StirrupScene{std::make_shared<Scene>(std::move(bodies))};
    });
}

void stirrupFreeScene(StirrupScene* scene) {
    delete scene;
}

StirrupResult stirrupCreateCharacter(const StirrupBundle* bundle, StirrupId asset, StirrupCharacter** character,
                                     StirrupError* error) {
    return guarded(error, [&] {
        StirrupCharacter*& result = given(character, "character");
        StirrupCharacter made{asset, tuningIn(bundle, asset)};
        made.state = placeCharacter(*made.tuning, {}, 0, {{*made.scene}});
        result = new StirrupCharacter(std::move(made));
    });
}

void stirrupFreeCharacter(StirrupCharacter* character) {
    delete character;
}

StirrupResult stirrupSwapCharacterBundle(StirrupCharacter* character, const StirrupBundle* bundle,
                                         StirrupError* error) {
    return guarded(error, [&] {
        auto tuning = tuningIn(bundle, given(character, "character").asset);
        adopt(character->state, *character->tuning, *tuning);
        character->tuning = std::move(tuning);
    });
}

StirrupResult stirrupPlaceCharacter(StirrupCharacter* character, const StirrupScene* scene, StirrupVector feet,
                                    double facing, StirrupError* error) {
    return guarded(error, [&] {
        const Character& tuning = *given(character, "character").tuning;
        character->state =
            placeCharacter(tuning, within(feet, "feet"), within(facing, "facing"), {{*given(scene, "scene").scene}});
        character->scene = scene->scene;
    });
}

StirrupResult stirrupSwapCharacterScene(StirrupCharacter* character, const StirrupScene* scene, StirrupError* error) {
    return guarded(error, [&] {
        given(character, "character").scene = given(scene, "scene").scene;
        character->state.isDisturbed = true;
    });
}

StirrupResult stirrupStepCharacter(StirrupCharacter* character, const StirrupCommands* commands, double dt,
                                   StirrupMovement* movement, StirrupError* error) {
    return guarded(error, [&] {
        CharacterState& state = given(character, "character").state;
        StirrupMovement& result = given(movement, "movement");
        const StepEvents happened =
            step(state, *character->tuning, fromC(given(commands, "commands")), tickLength(dt), {{*character->scene}});
        const int events = (happened.jumped ? STIRRUP_JUMPED : 0) | (happened.dodged ? STIRRUP_DODGED : 0) |
                           (happened.landed ? STIRRUP_LANDED : 0);
        result = {toC(state.position),     toC(state.velocity),       state.facing,
                  happened.landingSpeed,   nameOf(state.mode).data(), static_cast<uint32_t>(events),
                  state.isCrouched ? 1 : 0};
    });
}
