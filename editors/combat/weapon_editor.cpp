#include "core/analysis/weapon_figures.h"
#include "editors/forms/editor_parts.h"
#include "editors/widgets/plots.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include <QBoxLayout>
#include <QPainter>

namespace stirrup {

namespace {

/// Damage per second and time to kill, and a target's health as the shots take it.
class WeaponPanel : public QWidget {
public:
    explicit WeaponPanel(const FieldRef& weapon) : weapon_(weapon) {
        setObjectName("weapon figures");
        setFixedHeight(5 * rowHeight + 8);
        setToolTip(tr("Against the character's Max Health, with every shot hitting and a reload as soon as the "
                      "magazine is empty"));
        weapon.watch(this, [this] { update(); });
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const auto weapon = weapon_.context().asset() ? weapon_.context().asset()->as<Weapon>() : nullptr;
        if (!weapon)
            return;
        const double health = weapon_.context().project().definitions().character->maxHealth;
        const WeaponFigures figures = measureWeapon(*weapon, health);
        const auto seconds = [](double time) { return QString("%1 s").arg(time, 0, 'f', 2); };
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QRectF row(0, 2, 215, rowHeight);
        drawFigure(painter, row, tr("Damage per second"), QString::number(figures.burstDamagePerSecond, 'f', 1));
        drawFigure(painter, row, tr("With reloads"), QString::number(figures.sustainedDamagePerSecond, 'f', 1));
        drawFigure(painter, row, tr("Time to kill"), figures.timeToKill ? seconds(*figures.timeToKill) : tr("never"));
        drawFigure(painter, row, tr("Shots to kill"),
                   figures.shotsToKill ? QString::number(*figures.shotsToKill) : "–");
        drawFigure(painter, row, tr("Empty after"), seconds(figures.timeToEmpty));

        std::vector<Vec2> steps;
        const double shots = figures.shotsToKill.value_or(0);
        for (int step = 0; step < std::min(shots, mostSteps); ++step) {
            const double shot = std::floor(step * std::max(shots / mostSteps, 1.0));
            for (const double taken : {shot, shot + 1})
                steps.emplace_back(timeOfShot(*weapon, shot), std::max(0.0, health - taken * weapon->damage));
        }
        drawPlot(painter, QRectF(row.right() + 14, 2, width() - row.right() - 14, 5 * rowHeight),
                 tr("A target's %1 health").arg(health), steps, false);
    }

private:
    static constexpr int rowHeight = 18;
    static constexpr double mostSteps = 200;

    FieldRef weapon_;
};

} // namespace

void addWeaponParts(const EditorParts& parts) {
    parts.pinned.addWidget(new WeaponPanel(parts.asset));
}

} // namespace stirrup
