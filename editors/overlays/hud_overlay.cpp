#include "editors/overlays/hud_overlay.h"

#include "core/assets/files.h"
#include "core/gameplay/abilities/book.h"
#include "core/replay/moment.h"
#include "core/world/abilities/world_arena.h"
#include "core/world/world_view.h"
#include "editors/document/document.h"
#include "editors/widgets/text.h"

namespace stirrup {

namespace {

QString describeDismount(const Event& event, const World& world, const Rules& rules) {
    const Decision& decision = world.decisions[event.decision];
    if (decision.table < 0)
        return QObject::tr("This horse's mount has no table");
    const ConditionTable& table = *rules.tables[decision.table]->table;
    const TableResult* result = table.resultOf(decision.row);
    if (!result)
        return QObject::tr("No row of %1 matches").arg(qs(rules.tables[decision.table].name));
    const QString row = decision.row >= 0 ? qs(table.nameOfRow(decision.row)) : QObject::tr("The fallback");
    const QString played =
        result->section.empty() || row == qs(result->section) ? row : row + "  →  " + qs(result->section);
    return decision.isMirrored ? QObject::tr("%1, mirrored").arg(played) : played;
}

/// Empty for an event that needs no words.
QString describe(const Event& event, const World& world, const Rules& rules) {
    if (event.type == EventType::dismount)
        return describeDismount(event, world, rules);
    if (event.type == EventType::dismountRefused)
        return QObject::tr("Cannot get off: %1").arg(qs(reasonOf(event.refusal)));
    if (event.type == EventType::airDropCalled)
        return QObject::tr("An air drop is on its way");
    if (event.type == EventType::pickup && event.target.index >= 0)
        return QObject::tr("Took %1").arg(qs(supplyIn(event.target, world, rules).name));
    return {};
}

/// Nothing if it is behind the camera.
std::optional<QPointF> pointInView(const Vec3& point, const CameraView& camera, QSize view) {
    const Vec3 way = point - camera.position;
    const double depth = dot(way, math::viewDirection(camera.yaw, camera.pitch));
    if (depth < 1)
        return std::nullopt;
    const double scale = view.width() / 2.0 / math::tan(camera.fieldOfView / 2) / depth;
    return QPointF(view.width() / 2.0 + dot(way, math::viewDirection(camera.yaw + 90, 0)) * scale,
                   view.height() / 2.0 - dot(way, math::viewDirection(camera.yaw, camera.pitch + 90)) * scale);
}

} // namespace

HudOverlay::HudOverlay(const Services& services, Viewpoint viewpoint) : services_(services), viewpoint_(viewpoint) {
    connect(&services.preview, &Preview::stepped, this, &HudOverlay::listen);
    connect(&services.preview, &Preview::jumped, this, [this] { notice_.clear(); });
}

void HudOverlay::listen() {
    const World& world =
        services_.preview.moment().world; // Notices are for the designer, so they come from the server.
    const KeyState& keys = viewer().input.keys;
    for (int key = 1; key < keyCount && keys.isDown.any(); ++key)
        if (keys.isDown[key] && std::abs(keys.values[key]) > 0.5 && !isGyro(static_cast<Key>(key)))
            device_ = deviceOf(static_cast<Key>(key));
    if ((noticeLeft_ -= world.isPaused ? 0 : world.dt()) <= 0)
        notice_.clear();
    for (const Event& event : world.events) {
        const QString text = event.player == viewpoint_.playerIn(services_.preview)
                                 ? describe(event, world, *services_.preview.definitions().rules)
                                 : QString();
        if (text.isEmpty())
            continue;
        notice_ = text;
        noticeLeft_ = 3;
        noticeImage_ = {};
    }
}

HudLabels HudOverlay::labels() const {
    const World& world = viewpoint_.in(services_.preview);
    const Definitions& definitions = services_.preview.definitions();
    const Player& player = viewer();
    const Target& prompt = player.hud.shown.prompt;
    const auto keyOf = [&](Command command) { return keyFor(command, player, definitions, device_); };
    HudLabels labels{{},
                     isBound(Command::startFire, definitions),
                     {std::nullopt, std::nullopt, std::nullopt,
                      keyOf(prompt.kind == Target::Kind::player ? Command::dismount : Command::interact),
                      keyOf(Command::jump), keyOf(Command::reload), keyOf(Command::climb)}};
    // An edit can remove its target a tick before the HUD hears of it.
    if (prompt.kind == Target::Kind::player)
        labels.prompt = tr("Get off");
    else if (prompt.kind == Target::Kind::horse && prompt.index < std::ssize(world.horses))
        labels.prompt = tr("Ride %1").arg(qs(definitions.stage->horses[prompt.index].name)).trimmed();
    else if (prompt.kind == Target::Kind::drop && prompt.index < std::ssize(world.drops))
        labels.prompt = tr("Take %1").arg(qs(supplyIn(prompt, world, *definitions.rules).name));
    else if (player.hud.shown.ammo == 0 && player.hud.shown.reserve != 0 && !player.hud.shown.isReloading)
        std::tie(labels.prompt, labels.keys[3]) = std::pair(tr("Reload"), keyOf(Command::reload));
    if (!labels.keys[3])
        labels.prompt.clear();
    if (player.hud.shown.health == 0) {
        labels.prompt =
            tr("You died. Back in %1 s").arg(std::ceil(definitions.character->respawnTime - player.deadTime));
        labels.keys = {};
    }
    if (const int weapon = player.hud.shown.weapon; weapon >= 0)
        labels.weapon = labelFor(definitions.rules->weapons[weapon].name);
    labels.findImage = [this](const std::string& given) {
        const Project& project = services_.document.project();
        const Definitions& running = services_.preview.definitions();
        const Asset* asset = project.named(running.rules->huds[running.hudIndex()].name);
        return qs(toUtf8(findGivenFile(project.root(), asset ? asset->file->path : "", given).value_or("")));
    };
    return labels;
}

std::vector<ElementView> HudOverlay::elementsIn(const CameraView& camera, QSize view) const {
    const Definitions& definitions = services_.preview.definitions();
    const Rules& rules = *definitions.rules;
    const Player& player = viewer();
    const std::vector<LiveElement>& elements = rules.liveHudAt(definitions.hudIndex()).elements;
    const WorldView others(viewpoint_.in(services_.preview),
                           {Target::Kind::player, viewpoint_.playerIn(services_.preview)}, definitions);
    std::vector<ElementView> all;
    for (size_t index = 0; index < std::min(elements.size(), player.hud.gauges.size()); ++index) {
        const Gauge& gauge = player.hud.gauges[index];
        ElementView& shown =
            all.emplace_back(ElementView{&elements[index], gauge, isShownWith(elements[index], gauge)});
        if (!shown.isShown)
            continue;
        if (elements[index].type == ElementType::button)
            shown.key = keyFor(elements[index], player, definitions, device_);
        if (elements[index].type == ElementType::lockOn) {
            const std::optional<Vec3> center = others.centerOf(gauge.target);
            shown.mark = center ? pointInView(*center, camera, view) : std::nullopt;
            shown.isShown = shown.mark.has_value();
        }
        if (gauge.wheel < 0)
            continue;
        const WheelWindow& wheel = rules.book->wheels[gauge.wheel];
        shown.sectors = sectorsOf(wheel);
        for (size_t sector = 0; sector < wheel.sectors.size(); ++sector)
            if (const int weapon = wheel.sectors[sector].weapon.index; weapon >= 0)
                shown.sectors[sector].isAvailable =
                    std::ranges::count(player.carried, weapon, &CarriedWeapon::asset) > 0;
    }
    return all;
}

void HudOverlay::draw(Drawing& drawing, const CameraView& camera, QSize view, double pixelRatio) {
    const Definitions& definitions = services_.preview.definitions();
    HudLabels all = labels();
    all.fieldOfView = camera.fieldOfView;
    all.elements = elementsIn(camera, view);
    drawing.panels =
        painter_.paint(definitions.rules->hudAt(definitions.hudIndex()), viewer().hud, all, view, pixelRatio);
    if (notice_.isEmpty())
        return;
    if (noticeImage_.isNull())
        noticeImage_ = HudPainter::caption(notice_, {}, pixelRatio);
    drawing.panels.push_back(
        {noticeImage_, placeOf({Anchor::top, {0, 12}}, noticeImage_.deviceIndependentSize(), QRectF({}, view))});
}

} // namespace stirrup
