#include "core/replay/interventions.h"
#include "editors/combat/kill_plot.h"
#include "editors/combat/spray_wall.h"
#include "editors/forms/editor_parts.h"
#include "editors/widgets/number_field.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace stirrup {

namespace {

QPushButton* makeEquipButton(const FieldRef& weapon) {
    QPushButton* button = textButton("weapon", QObject::tr("Equip"), [=] {
        weapon.context().services.preview.steering.intervene([&](World& world, const Definitions& definitions) {
            equipWeapon(world, definitions, weapon.context().asset()->name);
        });
    });
    button->setObjectName("equip");
    button->setToolTip(QObject::tr("Puts it in the player's hands, loaded, whether the project lists it or not"));
    button->setFocusPolicy(Qt::TabFocus); // A hand can stay on the keys.
    return button;
}

} // namespace

void addWeaponParts(const EditorParts& parts) {
    auto* wall = new SprayWall(parts.asset);
    auto* plot = new KillPlot(parts.asset);
    auto* distance = new NumberField({.unit = "cm", .min = 10, .max = 1e6, .step = 10}, true);
    distance->setObjectName("target distance");
    distance->setToolTip(QObject::tr("How far off the wall and the target are. It is not saved"));
    distance->setFixedWidth(90);
    auto* aiming = new QCheckBox(QObject::tr("Aiming"));
    aiming->setToolTip(QObject::tr("Uses Aim Spread"));

    static FiringRange range; // The same for each weapon, so that they compare.
    const auto show = [=] {
        distance->showValue(range.distance);
        aiming->setChecked(range.isAiming);
        wall->setRange(range);
        plot->setRange(range);
    };
    const auto setDistance = [=](double wanted) {
        range.distance = std::clamp(std::round(wanted), 10.0, 1e6);
        show();
    };
    QObject::connect(distance, &NumberField::edited, wall, [=](const Json& value) {
        setDistance(value.isNumber() ? value.number() : FiringRange{}.distance);
    });
    QObject::connect(aiming, &QCheckBox::clicked, wall, [=](bool isAiming) {
        range.isAiming = isAiming;
        show();
    });
    plot->distanceChosen = setDistance;
    show();

    auto* controls = new QHBoxLayout;
    controls->addWidget(new QLabel(QObject::tr("At")));
    controls->addWidget(distance);
    controls->addWidget(aiming, 1);
    auto* plots = new QHBoxLayout;
    plots->addWidget(wall);
    plots->addWidget(plot, 1);
    parts.tools.addWidget(makeEquipButton(parts.asset));
    parts.pinned.addLayout(controls);
    parts.pinned.addLayout(plots);
}

} // namespace stirrup
