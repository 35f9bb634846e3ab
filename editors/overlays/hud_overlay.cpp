#include "editors/overlays/hud_overlay.h"

#include "core/assets/files.h"
#include "core/replay/moment.h"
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
    return result->section.empty() || row == qs(result->section) ? row : row + "  →  " + qs(result->section);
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
        return QObject::tr("Took %1").arg(
            qs(rules.airDropAt(world.drops[event.target.index].asset).supplyIn(event.target.slot).name));
    return {};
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
        if (keys.isDown[key] && std::abs(keys.values[key]) > 0.5)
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
        labels.prompt = tr("Take %1").arg(
            qs(definitions.rules->airDropAt(world.drops[prompt.index].asset).supplyIn(prompt.slot).name));
    else if (player.hud.shown.ammo == 0 && player.hud.shown.reserve != 0 && !player.hud.shown.isReloading)
        std::tie(labels.prompt, labels.keys[3]) = std::pair(tr("Reload"), keyOf(Command::reload));
    if (!labels.keys[3])
        labels.prompt.clear();
    if (player.hud.shown.health == 0) {
        labels.prompt =
            tr("You died. Back in %1 s").arg(std::ceil(definitions.character->respawnTime - player.deadTime));
        labels.keys = {};
    }
    labels.findImage = [this](const std::string& given) {
        const Project& project = services_.document.project();
        const Definitions& running = services_.preview.definitions();
        const Asset* asset =
            project.named(running.rules->huds[orFirst(running.settings->hud, running.rules->huds)].name);
        return qs(toUtf8(findGivenFile(project.root(), asset ? asset->file->path : "", given).value_or("")));
    };
    return labels;
}

void HudOverlay::draw(Drawing& drawing, QSize view, double pixelRatio) {
    const Definitions& definitions = services_.preview.definitions();
    const Hud& hud = definitions.rules->hudAt(orFirst(definitions.settings->hud, definitions.rules->huds));
    drawing.panels = painter_.paint(hud, viewer().hud, labels(), view, pixelRatio);
    if (notice_.isEmpty())
        return;
    if (noticeImage_.isNull())
        noticeImage_ = HudPainter::caption(notice_, {}, pixelRatio);
    drawing.panels.push_back(
        {noticeImage_, placeOf({Anchor::top, {0, 12}}, noticeImage_.deviceIndependentSize(), view)});
}

} // namespace stirrup
