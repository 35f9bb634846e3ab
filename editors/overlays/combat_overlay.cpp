#include "editors/overlays/combat_overlay.h"

#include "core/looks/actor_view.h"
#include "core/world/drops/drops.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

namespace stirrup {

namespace {

constexpr size_t mostMarks = 300;
/// The newest bursts are drawn first, up to this many patches.
constexpr size_t mostPatches = 6'000;
constexpr double tracerTime = 0.07;
constexpr double scarTime = 3;

QColor mixed(const QColor& from, const QColor& to, double share, double alpha) {
    const auto part = [&](float a, float b) { return glm::mix(a, b, static_cast<float>(share)); };
    return QColor::fromRgbF(part(from.redF(), to.redF()), part(from.greenF(), to.greenF()),
                            part(from.blueF(), to.blueF()), static_cast<float>(alpha));
}

/// As a streak behind its point, which never reaches back to the shooter's eye.
void drawProjectile(Drawing& drawing, const Projectile& projectile, const Weapon& weapon) {
    const bool isArrow = weapon.look == WeaponLook::bow;
    const double longest = isArrow ? 70 : std::clamp(length(projectile.velocity) / 60, 10.0, 300.0);
    const Vec3 tail = projectile.position - unit(projectile.velocity) * std::min(longest, projectile.travelled / 2);
    drawing.line(tail, projectile.position, isArrow ? QColor(0x4a, 0x30, 0x1c) : QColor(0xff, 0xe9, 0x9a), 3);
    drawing.dot(isArrow ? tail : projectile.position, isArrow ? vivid::red : QColor(0xff, 0xd0, 0x50), 6);
}

void drawBar(Drawing& drawing, const Vec3& middle, double share, const CameraView& camera) {
    const Vec3 half = math::viewDirection(camera.yaw + 90, 0) * 40.0;
    const Vec3 split = middle + half * (2 * share - 1);
    drawing.line(split, middle + half, vivid::dark, 5);
    drawing.line(middle - half, split, share > 0.25 ? vivid::green : vivid::red, 5);
}

} // namespace

void drawBurst(Drawing& drawing, const Effect& effect, const Vec3& position, const Vec3& axis, double age,
               long long number, const CameraView& camera) {
    const Vec3 right = math::viewDirection(camera.yaw + 90, 0);
    const Vec3 up = math::viewDirection(camera.yaw, camera.pitch + 90);
    const QColor first(qs(effect.color));
    const QColor last = effect.endColor.empty() ? first : QColor(qs(effect.endColor));
    RandomStream random(number, {}, 0);
    for (int i = 0; i < effect.count; ++i) {
        const Particle particle = nextParticle(effect, axis, age, random);
        if (particle.age >= 1)
            continue;
        const Vec3 center = position + particle.offset;
        const auto at = [&](double x, double y) {
            return center + (right * x + up * y) * (particle.size * 0.7);
        }; // Its edge is faint.
        const QColor color =
            mixed(first, last, particle.age, std::min(0.85, 1.6 * (1 - particle.age))).lighter(78 + i * 7 % 45);
        drawing.patches.push_back({{at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)}, color, true});
    }
}

CombatOverlay::CombatOverlay(Preview& preview, Viewpoint viewpoint) : preview_(preview), viewpoint_(viewpoint) {
    connect(&preview, &Preview::stepped, this, &CombatOverlay::listen);
    connect(&preview, &Preview::jumped, this, [this] { marks_.clear(); });
}

void CombatOverlay::listen() {
    const World& world = viewpoint_.in(preview_);
    const Rules& rules = *preview_.definitions().rules;
    std::erase_if(marks_, [&](const Mark& mark) {
        const double life = rules.effectAt(findByName(rules.effects, mark.effect)).life;
        return mark.time > world.time() ||
               world.time() - mark.time > std::max(life, mark.event.type == EventType::hit ? scarTime : 0);
    });
    for (const Event& event : world.events)
        if (event.type == EventType::shot || event.type == EventType::hit || event.type == EventType::overlap ||
            event.effect >= 0)
            marks_.push_back({event, world.time(), event.effect >= 0 ? rules.effects[event.effect].name : "",
                              world.ticksDone * 64 + (&event - world.events.data())});
    while (marks_.size() > mostMarks)
        marks_.pop_front();
}

void CombatOverlay::drawShot(Drawing& drawing, const Mark& mark, double age, bool isOwnView) const {
    const Event& event = mark.event;
    const World& world = viewpoint_.in(preview_);
    if (event.type == EventType::overlap && age < 0.4)
        drawing.dot(event.position + event.normal, vivid::blue, 7);
    if (event.type == EventType::hit && age < (event.target.kind == Target::Kind::object ? scarTime : tracerTime))
        drawing.dot(event.position + event.normal * 2.0,
                    age < tracerTime ? QColor(event.isHeadshot ? vivid::red : Qt::white) : vivid::dark,
                    age < tracerTime ? 9 : 3);
    const auto shooters =
        event.source.kind == Target::Kind::player ? std::ssize(world.players) : std::ssize(world.dummies);
    if (event.type != EventType::shot || !isZero(event.velocity) || age > tracerTime || event.source.index >= shooters)
        return;
    if (const auto weapon = viewOfActor(world, event.source, preview_.definitions(),
                                        isOwnView && event.player == viewpoint_.playerIn(preview_))
                                .weapon) {
        drawing.line(mix(weapon->muzzle, event.position, age / tracerTime * 0.6), event.position,
                     QColor(0xff, 0xe9, 0x9a), 2.5);
        if (age < tracerTime / 2)
            drawing.dot(weapon->muzzle, QColor(0xff, 0xd0, 0x50), 10);
    }
}

void CombatOverlay::draw(Drawing& drawing, const CameraView& camera, bool isOwnView) const {
    const World& world = viewpoint_.in(preview_);
    const Definitions& definitions = preview_.definitions();
    const Rules& rules = *definitions.rules;
    drawing.showsThrough = false;
    for (auto mark = marks_.rbegin(); mark != marks_.rend(); ++mark) {
        const double age = std::max(world.time() - mark->time, 0.0);
        drawShot(drawing, *mark, age, isOwnView);
        if (const int effect = findByName(rules.effects, mark->effect);
            effect >= 0 && drawing.patches.size() < mostPatches)
            drawBurst(drawing, rules.effectAt(effect), mark->event.position, mark->event.normal, age, mark->number,
                      camera);
    }
    for (const Projectile& projectile : world.projectiles)
        drawProjectile(drawing, projectile, rules.weaponAt(projectile.weapon));
    for (const Drop& falling : world.drops) {
        if (Drop drop{.asset = falling.asset, .position = falling.position};
            falling.state == DropState::falling && settle(drop, *definitions.stage)) {
            const double radius = length(horizontal(rules.airDropAt(drop.asset).size)) / 2;
            drawing.circle(drop.position + worldUp * 2.0, {radius, 0, 0}, {0, radius, 0}, vivid::red, 3);
            drawing.line(drop.position, falling.position, vivid::red, 1);
        }
    }
    for (size_t i = 0; i < world.dummies.size(); ++i)
        if (const double share = world.dummies[i].health / definitions.stage->dummies[i].health; share > 0 && share < 1)
            drawBar(drawing,
                    world.dummies[i].character.position + worldUp * (2 * definitions.character->capsuleHalfHeight + 12),
                    share, camera);
    for (const Drop& drop : world.drops)
        if (const AirDrop& asset = rules.airDropAt(drop.asset);
            drop.state == DropState::active && drop.health < asset.health)
            drawBar(drawing, drop.position + worldUp * (asset.size.z + 30), drop.health / asset.health, camera);
}

} // namespace stirrup
