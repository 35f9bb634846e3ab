#include "app/viewport/picture.h"

#include "core/collision/contact.h"
#include "core/sim/world_view.h"
#include "editors/widgets/theme.h"

namespace stirrup {

namespace {

/// Outlines what has no surface: regions, and meshes that did not load.
void outlineUnseen(Drawing& drawing, const Stage& stage) {
    for (size_t index = 0; index < stage.placed.size(); ++index) {
        const LevelObject& object = stage.level->objects[index];
        const std::string& color = baseOf(object).color;
        if (std::holds_alternative<RegionObject>(object))
            drawing.box(stage.placed[index].extent,
                        color.empty() ? colors::accent : QColor(QString::fromStdString(color)), 1.5);
        else if (std::holds_alternative<MeshObject>(object) && !stage.placed[index].model)
            drawing.box(stage.placed[index].extent, colors::error);
    }
}

void addHorseShadow(Drawing& drawing, const PlacedFigure& horse) {
    drawing.disc(horse.toWorld({0, 0, 2}), horse.turn * Vec3(95, 0, 0) * horse.scale,
                 horse.turn * Vec3(0, 38, 0) * horse.scale, QColor(0, 0, 0, 60));
}

} // namespace

Picture pictureOf(const World& world, const Definitions& definitions, const std::optional<CameraView>& camera) {
    const Character& character = *definitions.character;
    const Rules& rules = *definitions.rules;
    Picture picture{definitions.stage, world.time(), camera ? *camera : viewOf(world, 0, definitions)};
    picture.feet = world.players.front().character.position;
    picture.feetRadius = character.capsuleRadius;
    outlineUnseen(picture.overlay, *definitions.stage);

    for (const Horse& horse : world.horses) {
        picture.figures.push_back(figureOf(horse, rules.mountAt(horse.mount), world.time()));
        if (isOnGround(horse.body.mode))
            addHorseShadow(picture.overlay, picture.figures.back());
    }
    for (const Player& player : world.players) {
        const Capsule capsule = capsuleOf(player.character, character);
        // From close up the camera would see nothing but the character's back.
        if (nearest(capsule, Capsule{picture.camera.position}).gap <= 20)
            continue;
        if (character.pawn == PawnKind::character)
            picture.figures.push_back(figureOf(player,
                                               player.riding.horse >= 0 ? &world.horses[player.riding.horse] : nullptr,
                                               character, rules, world.time()));
        else
            picture.pawns.push_back({capsule, player.character.facing});
    }
    return picture;
}

Picture pictureOf(const Audition& audition, const Definitions& definitions, const CameraView& camera) {
    static const auto floor = std::make_shared<Stage>();
    Picture picture{floor, 0, camera, figuresOf(audition, *definitions.character, *definitions.rules)};
    picture.feet = picture.figures.back().origin + worldUp * 100.0;
    picture.feetRadius = definitions.character->capsuleRadius;
    if (picture.figures.size() > 1)
        addHorseShadow(picture.overlay, picture.figures.front());
    return picture;
}

} // namespace stirrup
