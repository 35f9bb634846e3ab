#include "app/viewport/stage_view.h"

namespace stirrup {
namespace {

/// What casts shadows, as far from the spawn as a shadow map can cover sharply.
Bounds shadowRegion(const Stage& stage) {
    const Bounds reach = Bounds::around(stage.level->spawn.position, Vec3(6000));
    Bounds all = Bounds::around(stage.level->spawn.position, Vec3(500));
    for (const Body& body : stage.scene.bodies())
        all = all.joined(body.bounds());
    return {max(all.min, reach.min), min(all.max, reach.max)};
}

} // namespace

StageView::StageView(Qt3DCore::QEntity& root, Pipeline& pipeline)
    : root_(root), pipeline_(pipeline), still_(new Drawable(&root, pipeline.level)),
      ground_(new Drawable(&root, pipeline.ground)), water_(new Drawable(&root, pipeline.water)),
      signs_(new Drawable(&root, pipeline.sign)), looks_(root, pipeline, true) {}

bool StageView::show(const std::shared_ptr<const Stage>& stage, double time, const Vec3& viewer) {
    const bool hasChanged = std::exchange(stage_, stage) != stage;
    if (hasChanged)
        rebuild();
    for (const auto* list : {&models_, &movers_})
        for (const Separate& one : *list)
            if (const Body* body = one.body)
                one.drawable->setPlace(body->position + body->shiftAt(time),
                                       baseOf(stage->level->objects[body->object]).yaw, body->scale);
    if (stage->scene.hasGroundPlane())
        ground_->setPlace(horizontal(viewer));
    return hasChanged;
}

void StageView::showSigns(const CameraView& camera, double aspect) {
    if (std::exchange(signsSeenFrom_, {camera, aspect}) == std::pair(camera, aspect))
        return;
    if (Vertices now = uncoveredSigns(allSigns_, *stage_, camera, aspect); now != shownSigns_)
        signs_->setVertices(shownSigns_ = std::move(now));
}

void StageView::showSeparately(std::vector<Separate>& list, size_t place, std::span<const Body> bodies,
                               Qt3DRender::QMaterial* material) {
    if (place == list.size())
        list.push_back({new Drawable(&root_, material)});
    Separate& one = list[place];
    one.body = &bodies.front();
    const std::string& color = baseOf(stage_->level->objects[one.body->object]).color;
    if (one.firstMesh == one.body->mesh && one.color == color)
        return;
    one.firstMesh = one.body->mesh;
    one.color = color;
    Vertices vertices;
    for (const Body& body : bodies)
        addBody(vertices, {body.mesh}, color);
    one.drawable->setVertices(vertices);
}

void StageView::rebuild() {
    Vertices still;
    std::vector<PlacedFigure> looks;
    size_t modelCount = 0;
    size_t moverCount = 0;
    const std::vector<Body>& bodies = stage_->scene.bodies();
    for (auto first = bodies.begin(); first != bodies.end();) {
        const auto end =
            std::find_if(first, bodies.end(), [&](const Body& body) { return body.object != first->object; });
        const Model* model = stage_->placed[first->object].model.get();
        const LevelObjectBase& object = baseOf(stage_->level->objects[first->object]);
        if (model && model->look && object.color.empty() && !first->moves())
            looks.push_back({.figure = model->look,
                             .origin = first->position,
                             .turn = turnAbout(worldUp, object.yaw),
                             .scale = first->scale});
        else if (first->moves())
            showSeparately(movers_, moverCount++, {first, end}, pipeline_.moving);
        else if (model)
            showSeparately(models_, modelCount++, {first, end}, pipeline_.level);
        else
            addBody(still, *first, object.color);
        first = end;
    }
    const auto hideFrom = [](std::vector<Separate>& list, size_t count) {
        for (Separate& spare : std::span(list).subspan(count)) {
            spare = {spare.drawable};
            spare.drawable->setVertices({});
        }
    };
    hideFrom(models_, modelCount);
    hideFrom(movers_, moverCount);

    still_->setVertices(still);
    ground_->setVertices(stage_->scene.hasGroundPlane() ? groundVertices() : Vertices{});
    water_->setVertices(waterVertices(*stage_));
    looks_.show(looks);
    if (const Signs before = std::exchange(allSigns_, makeSigns(*stage_)); before.atlas != allSigns_.atlas)
        pipeline_.setSignAtlas(allSigns_.atlas);
    signsSeenFrom_ = {};
    pipeline_.setShadowRegion(shadowRegion(*stage_));
}

} // namespace stirrup
