#include "app/viewport/picture.h"

#include "app/viewport/drop_vertices.h"
#include "core/animation/built_in.h"
#include "core/collision/contact.h"
#include "core/world/actor_view.h"
#include "core/world/world_view.h"
#include "editors/widgets/theme.h"

namespace stirrup {

namespace {

/// Outlines what has no surface: regions, and meshes that did not load.
void outlineUnseen(Drawing& drawing, const Stage& stage) {
    for (size_t index = 0; index < stage.placed.size(); ++index) {
        const LevelObject& object = stage.level->objects[index];
        const std::string& color = baseOf(object).color;
        if (std::holds_alternative<RegionObject>(object))
            drawing.box(stage.placed[index].extent, color.empty() ? vivid::blue : QColor(QString::fromStdString(color)),
                        1.5);
        else if (std::holds_alternative<MeshObject>(object) && !stage.placed[index].model)
            drawing.box(stage.placed[index].extent, vivid::red);
    }
}

/// The built-in rider in one colour: blue for a teammate, and red for anyone else.
std::shared_ptr<const Figure> dummyFigure(bool isTeammate) {
    const auto painted = [](const Vec3& color) {
        auto figure = std::make_shared<Figure>(*builtInRider().figure);
        for (SkinVertex& vertex : figure->vertices)
            vertex.color = toFloats(color * (0.45 + 0.6 * vertex.color[1]));
        return std::shared_ptr<const Figure>(figure);
    };
    static const std::array figures{painted({1, 0.33, 0.28}), painted({0.35, 0.62, 1})};
    return figures[isTeammate ? 1 : 0];
}

void addHorseShadow(Drawing& drawing, const PlacedFigure& horse) {
    drawing.disc(horse.toWorld({0, 0, 2}), horse.turn * Vec3(95, 0, 0) * horse.scale,
                 horse.turn * Vec3(0, 38, 0) * horse.scale, QColor(0, 0, 0, 60));
}

} // namespace

Picture pictureOf(const World& world, const Definitions& definitions, int player,
                  const std::optional<CameraView>& camera) {
    const Character& character = *definitions.character;
    const Rules& rules = *definitions.rules;
    Picture picture{definitions.stage, world.time(), camera ? *camera : viewOf(world, player, definitions)};
    picture.feet = world.players[player].character.position;
    picture.feetRadius = character.capsuleRadius;
    outlineUnseen(picture.overlay, *definitions.stage);

    for (const Horse& horse : world.horses) {
        picture.figures.push_back(figureOf(horse, rules.mountAt(horse.mount), world.time()));
        if (isOnGround(horse.body.mode))
            addHorseShadow(picture.overlay, picture.figures.back());
    }
    const auto addActor = [&](const Target& target, const Actor& actor) {
        const Capsule capsule = capsuleOf(actor.character, character);
        const bool isOwn = !camera && target == Target{Target::Kind::player, player};
        // From close up the camera would see nothing but the character's back.
        const bool isTooNear = nearest(capsule, Capsule{picture.camera.position}).gap <= 20;
        if (character.pawn != PawnKind::character && !isTooNear)
            picture.pawns.push_back({capsule, actor.character.facing});
        if (character.pawn != PawnKind::character ||
            (isTooNear && !(isOwn && world.players[player].commands.facesView())))
            return;
        ActorView view = viewOfActor(world, target, definitions, isOwn);
        if (target.kind == Target::Kind::dummy)
            view.parts.front().figure = dummyFigure(actor.team == world.players[player].team);
        picture.figures.insert(picture.figures.end(), view.parts.begin(), view.parts.end());
        if (view.weapon)
            picture.figures.push_back(*view.weapon);
        if (!isOwn && isOnGround(actor.character.mode))
            picture.overlay.disc(actor.character.position, {capsule.radius * 0.8, 0, 0}, {0, capsule.radius * 0.8, 0},
                                 QColor(0, 0, 0, 60));
    };
    for (int i = 0; i < std::ssize(world.players); ++i)
        if (!world.players[i].isAbsent)
            addActor({Target::Kind::player, i}, world.players[i]);
    for (int i = 0; i < std::ssize(world.dummies); ++i)
        addActor({Target::Kind::dummy, i}, world.dummies[i]);
    picture.props = dropVertices(world, definitions, picture.overlay);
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
