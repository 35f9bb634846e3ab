#include "app/viewport/picture.h"

#include "app/viewport/drop_vertices.h"
#include "app/viewport/pipeline.h"
#include "core/animation/built_in.h"
#include "core/collision/contact.h"
#include "core/looks/actor_view.h"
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

/// In one colour: blue for a teammate, and red for anyone else.
void paintAsDummy(PlacedFigure& body, bool isTeammate) {
    body.tint = isTeammate ? Vec3(0.35, 0.62, 1) : Vec3(1, 0.33, 0.28);
    if (body.figure == builtInRider().figure) {
        body.figure = builtInMannequin();
        body.shown.clear();
    }
}

/// Straight under a body, where it tells where a jump will land. It also grounds a figure that the sun does not reach.
void addShade(Drawing& drawing, const CharacterState& body, const Vec2& reach, const Scene& scene, double time) {
    const auto ground = scene.castRay(body.position + worldUp * 10.0, worldUp * -5000.0, time);
    if (!ground || ground->normal.z < 0.3)
        return;
    const auto at = [&](double x, double y) {
        const Vec3 way = math::Yaw(body.facing).turn(Vec3(Vec2(x, y) * reach, 0));
        return ground->point + way + worldUp * (2 - dot(way, ground->normal) / ground->normal.z);
    };
    const auto darkness = static_cast<int>(std::clamp(40 + body.position.z - ground->point.z, 40.0, 110.0));
    drawing.patches.push_back({{at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)}, QColor(0, 0, 0, darkness), true});
}

} // namespace

Picture pictureOf(const World& world, const Definitions& definitions, int player,
                  const std::optional<CameraView>& camera) {
    const Character& character = *definitions.character;
    const Rules& rules = *definitions.rules;
    Picture picture{definitions.stage, world.time(), camera ? *camera : viewOf(world, player, definitions)};
    picture.feet = world.players[player].character.position;
    outlineUnseen(picture.overlay, *definitions.stage);

    for (int index = 0; index < std::ssize(world.horses); ++index) {
        const Horse& horse = world.horses[index];
        picture.figures.push_back(viewOfHorse(world, index, definitions).body);
        addShade(picture.overlay, horse.body, Vec2(rules.mountAt(horse.mount).size) * 0.6, definitions.stage->scene,
                 world.time());
    }
    const auto addActor = [&](const Target& target, const Actor& actor) {
        const Capsule capsule = capsuleOf(actor.character, character);
        const bool isOwn = !camera && target == Target{Target::Kind::player, player};
        addShade(picture.overlay, actor.character, Vec2(capsule.radius * 1.2), definitions.stage->scene, world.time());
        // From close up the camera would see nothing but the character's back.
        const bool isTooNear = nearest(capsule, Capsule{picture.camera.position}).gap <= 20;
        if (character.pawn != PawnKind::character && !isTooNear)
            picture.pawns.push_back({capsule, actor.character.facing});
        if (character.pawn != PawnKind::character ||
            (isTooNear && !(isOwn && world.players[player].commands.facesView())))
            return;
        ActorView view = viewOfActor(world, target, definitions, isOwn);
        if (target.kind == Target::Kind::dummy)
            paintAsDummy(view.parts.front(), actor.team == world.players[player].team);
        picture.figures.insert(picture.figures.end(), view.parts.begin(), view.parts.end());
        if (view.weapon)
            picture.figures.push_back(view.weapon->figure);
    };
    for (int i = 0; i < std::ssize(world.players); ++i)
        if (!world.players[i].isAbsent)
            addActor({Target::Kind::player, i}, world.players[i]);
    for (int i = 0; i < std::ssize(world.dummies); ++i)
        addActor({Target::Kind::dummy, i}, world.dummies[i]);
    for (PlacedFigure& figure : picture.figures)
        figure.castsShadow = figure.castsShadow && isNearView(figure.origin, picture.camera);
    picture.props = dropVertices(world, definitions, picture.overlay);
    return picture;
}

Picture pictureOf(std::vector<PlacedFigure> figures, const CameraView& camera) {
    static const auto floor = std::make_shared<Stage>();
    Picture picture{floor, 0, camera, std::move(figures)};
    picture.feet = picture.figures.front().origin;
    return picture;
}

} // namespace stirrup
