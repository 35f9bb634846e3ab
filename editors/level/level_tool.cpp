#include "editors/level/level_tool.h"

#include "core/assets/pointer.h"
#include "core/replay/interventions.h"
#include "editors/document/asset_operations.h"
#include "editors/widgets/file_dialogs.h"
#include "editors/widgets/text.h"

#include "editors/widgets/theme.h"
#include <QApplication>
#include <QMouseEvent>
#include <QWidget>

namespace stirrup {
namespace {

constexpr double longestPick = 300'000;

/// What is not seen in play: zones, patrols, and the spots of air drops.
void drawPlans(Drawing& drawing, const Stage& stage) {
    drawing.showsThrough = false;
    for (const EffectZoneObject& zone : stage.zones) {
        drawing.capsule({zone.position + worldUp * 2.0, zone.radius}, vivid::amber);
        drawing.dot(zone.position + worldUp * 20.0, vivid::amber, 12);
    }
    for (const AirDropObject& drop : stage.drops)
        drawing.box({drop.position, math::Yaw(drop.yaw), Bounds::around(worldUp * 101.0, Vec3(101))}, vivid::amber, 1);
    for (const DummyObject& dummy : stage.dummies) {
        std::vector round{dummy.position + worldUp * 5.0};
        for (const Vec3& point : dummy.patrol)
            round.push_back(round.front() + point);
        if (round.size() > 1)
            round.push_back(round.front());
        drawing.path(round, vivid::red);
    }
    drawing.showsThrough = true;
}

/// A region is only its edges to the mouse, or nothing inside it could be picked.
bool isOnEdge(const OrientedBox& box, const Vec3& point, double tolerance) {
    const Vec3 inner = box.toLocal(point);
    const Vec3 gap = glm::min(abs(inner - box.local.min), abs(inner - box.local.max));
    return (gap.x < tolerance ? 1 : 0) + (gap.y < tolerance ? 1 : 0) + (gap.z < tolerance ? 1 : 0) >= 2;
}

} // namespace

LevelTool::LevelTool(const Services& services, QWidget& surface) : services_(services), surface_(surface) {
    surface.installEventFilter(this);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) { followFocus(now); });
    // Objects are known by their place in the list, which adding or removing one may shift.
    connect(&services.document, &Document::changed, this, [this] {
        if (std::exchange(objectCount_, stage().placed.size()) != stage().placed.size()) {
            selected_ = -1;
            drag_.reset();
        }
    });
    connect(&services.preview, &Preview::ticked, this, [this] {
        if (shown_ && !shown_->isSameLevelAs(stage()))
            enterLevel();
        shown_ = services_.preview.definitions().stage;
    });
}

void LevelTool::enterLevel() {
    const Player& player = services_.preview.world().players.front();
    camera_ = {.target = player.character.position + math::viewDirection(player.commands.yaw, 0) * 400.0,
               .yaw = player.commands.yaw + 25}; // From the side, so that no handle hides another.
    objectCount_ = stage().placed.size();
    if (shown_ && !shown_->isSameLevelAs(stage())) {
        selected_ = -1;
        drag_.reset();
    }
    shown_ = services_.preview.definitions().stage;
}

void LevelTool::setActive(bool isActive) {
    if (std::exchange(isActive_, isActive) == isActive || !isActive)
        return;
    Document& document = services_.document;
    if (document.project().definitions().settings->level.name.empty() && stage().name.empty()) {
        const std::string name = freeName(document.project(), "Level");
        document.undoStack().beginMacro(tr("creation of %1").arg(qs(name)));
        createAsset(document, Level::typeName, name);
        document.set(std::string(projectFileName), "/level", name);
        document.undoStack().endMacro();
    }
    enterLevel();
    if (const Asset* level = document.project().named(stage().name))
        emit document.revealRequested(level->file->path, {});
    surface_.clearFocus(); // Releases whatever the game was holding.
    surface_.setFocus();
}

OrbitCamera LevelTool::camera() const {
    OrbitCamera sized = camera_;
    sized.screen = surface_.size();
    return sized;
}

const Asset* LevelTool::editableLevel() const {
    const Asset* level = stage().name.empty() ? nullptr : services_.document.project().named(stage().name);
    return level && !level->hasErrors() ? level : nullptr;
}

OrientedBox LevelTool::extentOf(int object) const {
    OrientedBox extent = stage().placed[object].extent;
    for (const Body& body : stage().scene.bodies())
        if (body.object == object && body.moves())
            extent.origin += body.shiftAt(services_.preview.world().time());
    return extent;
}

std::optional<OrientedBox> LevelTool::selection() const {
    const bool isValid = editableLevel() && selected_ >= 0 && selected_ < std::ssize(stage().placed) &&
                         !std::holds_alternative<UnknownObject>(stage().level->objects[selected_]);
    return isValid ? std::optional(extentOf(selected_)) : std::nullopt;
}

void LevelTool::draw(Drawing& drawing) const {
    if (isActive_)
        drawPlans(drawing, stage());
    if (const auto extent = selection(); extent && isActive_)
        drawHandles(drawing, *extent, isResizable(stage().level->objects[selected_]), camera());
}

QString LevelTool::hint() const {
    if (!editableLevel())
        return tr("Fix the level's errors to edit it here");
    const std::string name = selection() ? baseOf(stage().level->objects[selected_]).name : "";
    return selection() ? tr("%1: drag to move. Arrow lifts, ring turns%2. Del, Ctrl+D, F")
                             .arg(name.empty() ? tr("Selected") : qs(name),
                                  isResizable(stage().level->objects[selected_]) ? tr(", squares resize") : "")
                       : tr("Click selects. Right-drag orbits, middle-drag pans. Double-click: play from there");
}

std::optional<LevelTool::Pick> LevelTool::pick(QPointF pixel) const {
    const Vec3 eye = camera().view().position;
    const Vec3 ray = camera().rayThrough(pixel) * longestPick;
    std::optional<Pick> nearest;
    double best = 1;
    if (const auto hit = stage().scene.castRay(eye, ray, services_.preview.world().time()); hit && hit->body >= 0) {
        nearest = {stage().scene.bodies()[hit->body].object, hit->point};
        best = hit->time;
    }
    for (int index = 0; index < std::ssize(stage().placed); ++index) {
        const LevelObject& object = stage().level->objects[index];
        const Stage::Placed& placed = stage().placed[index];
        // A zone is picked by the mark in its middle, or nothing inside it could be.
        const bool isZone = std::holds_alternative<EffectZoneObject>(object);
        const auto time =
            (isZone ? OrientedBox{placed.extent.origin,
                                  {},
                                  Bounds::around({}, Vec3(30 + 12 * camera().pixelSizeAt(placed.extent.origin)))}
                    : placed.extent)
                .entry(eye, ray);
        if (!time || *time >= best)
            continue;
        const Vec3 point = eye + ray * *time;
        const bool isRegion = std::holds_alternative<RegionObject>(object);
        if (std::holds_alternative<WaterObject>(object) || kindOf(object) ||
            (std::holds_alternative<MeshObject>(object) && !placed.model) ||
            (isRegion && (index == selected_ || isOnEdge(placed.extent, point, 12 * camera().pixelSizeAt(point))))) {
            nearest = {index, point};
            best = *time;
        }
    }
    return nearest;
}

void LevelTool::select(int object) {
    selected_ = object;
    if (const Asset* level = editableLevel(); level && object >= 0) {
        emit services_.document.revealRequested(level->file->path, pointer::child("/objects", object));
        surface_.setFocus();
    }
}

/// Working on an object's fields selects it in the view too.
void LevelTool::followFocus(QWidget* focus) {
    const Asset* level = editableLevel();
    std::optional<int> object;
    for (; focus && level; focus = focus->parentWidget()) {
        if (const auto tokens = pointer::split(focus->objectName().toStdString());
            tokens.size() == 2 && tokens[0] == "objects")
            object = pointer::asIndex(tokens[1]);
        if (object && focus->objectName() == qs(level->file->path))
            selected_ = *object;
    }
}

void LevelTool::store(Json object, int gesture) {
    if (const Asset* level = editableLevel())
        services_.document.set(level->file->path, pointer::child("/objects", selected_), std::move(object), gesture);
}

void LevelTool::append(Json object) {
    const int index = selected_ = static_cast<int>(stage().placed.size());
    store(std::move(object));
    select(index);
}

void LevelTool::add(std::string_view type) {
    if (!editableLevel())
        return;
    const auto under = stage().scene.castRay(camera().view().position,
                                             camera().rayThrough(QRectF(surface_.rect()).center()) * longestPick,
                                             services_.preview.world().time());
    const Vec3 ground = under ? under->point : camera_.target;
    Json object = newObject(
        type, {std::round(ground.x / 10) * 10, std::round(ground.y / 10) * 10, std::round(ground.z)}, *stage().level);
    if (type == MeshObject::typeName) {
        const std::string path = editableLevel()->file->path; // A reload can replace the file while the dialog is open.
        const std::string file = askForMeshFile(surface_.window(), services_.document.project(), path);
        if (file.empty() || !editableLevel())
            return;
        object.set("file", file);
        object.set("name", freeObjectName(toUtf8(toPath(file).stem()), *stage().level));
    }
    // What needs an asset starts with the project's first.
    for (const Field& field :
         findAssetType(Level::typeName)->shape->findField("objects")->shape->element->findAlternative(type)->fields)
        if (const auto names = services_.document.project().catalog().namesOfType(field.refersTo);
            !field.refersTo.empty() && field.refersTo != Weapon::typeName && !names.empty())
            object.set(field.name, names.front());
    append(std::move(object));
}

void LevelTool::press(const QMouseEvent& event) {
    const auto extent = selection();
    const auto under = pick(event.position());
    auto handle = extent ? handleAt(event.position(), *extent, isResizable(stage().level->objects[selected_]), camera())
                         : std::nullopt;
    // Only what is already selected moves, and only if it about fits the view: a stray drag must not take the floor
    // along.
    if (!handle && extent && under && under->object == selected_ &&
        length(extent->local.max - extent->local.min) < 3 * camera_.distance)
        handle = Handle{.position = under->point};
    if (!handle)
        return select(under ? under->object : -1);
    drag_ = {{editableLevel()->canonical.tree["objects"].items()[selected_], stage().level->objects[selected_],
              stage().placed[selected_].extent},
             *handle,
             event.position(),
             services_.document.newGesture()};
}

void LevelTool::dragTo(const QMouseEvent& event) {
    const QPointF travel = event.position() - lastMouse_;
    camera_.screen = surface_.size();
    if (event.buttons() & Qt::MiddleButton ||
        (event.buttons() & Qt::RightButton && event.modifiers() & Qt::ShiftModifier)) {
        camera_.pan(travel);
    } else if (event.buttons() & Qt::RightButton) {
        camera_.orbit(travel);
    } else if (drag_ && (drag_->hasMoved || (event.position() - drag_->from).manhattanLength() > 3)) {
        drag_->hasMoved = true;
        if (auto fields = dragHandle(drag_->held, drag_->handle, drag_->from, event.position(), camera(),
                                     !(event.modifiers() & Qt::ControlModifier)))
            store(std::move(*fields), drag_->gesture);
    }
}

bool LevelTool::handleKey(const QKeyEvent& event) {
    const auto extent = selection();
    if (!extent)
        return false;
    if (event.key() == Qt::Key_Delete) {
        store({});
    } else if (event.keyCombination() == (Qt::CTRL | Qt::Key_D)) {
        const HeldObject held{editableLevel()->canonical.tree["objects"].items()[selected_],
                              stage().level->objects[selected_], stage().placed[selected_].extent};
        Json copy = movedBy(held, {50, 50, 0});
        if (const std::string& name = baseOf(held.object).name; !name.empty())
            copy.set("name", freeObjectName(name, *stage().level));
        append(std::move(copy));
    } else if (event.key() == Qt::Key_F) {
        camera_.target = extent->toWorld(extent->local.center());
        camera_.distance = std::max(400.0, 1.6 * length(extent->local.max - extent->local.min));
    } else if (event.key() == Qt::Key_Escape) {
        selected_ = -1;
        drag_.reset();
    } else {
        return false;
    }
    return true;
}

bool LevelTool::eventFilter(QObject*, QEvent* event) {
    if (!isActive_)
        return false;
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        if (mouse->button() == Qt::LeftButton)
            press(*mouse);
        break;
    case QEvent::MouseButtonDblClick:
        if (mouse->button() == Qt::LeftButton)
            press(*mouse);
        isDoubleClick_ = mouse->button() == Qt::LeftButton;
        break;
    case QEvent::MouseButtonRelease:
        // A second click that became a drag was a click to select and then a move.
        if (const auto under = pick(mouse->position());
            std::exchange(isDoubleClick_, false) && under && !(drag_ && drag_->hasMoved)) {
            services_.preview.steering.intervene(
                [&](World& world, const Definitions& definitions) { teleport(world, definitions, under->point); });
            emit playRequested();
        }
        drag_.reset();
        break;
    case QEvent::MouseMove: dragTo(*mouse); break;
    case QEvent::Wheel: camera_.zoom(static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0); break;
    case QEvent::KeyPress: event->setAccepted(handleKey(*static_cast<QKeyEvent*>(event))); break;
    case QEvent::ShortcutOverride: event->ignore(); break;
    default: return false;
    }
    if (mouse)
        lastMouse_ = mouse->position();
    return true;
}

} // namespace stirrup
