#include "core/replay/interventions.h"
#include "editors/combat/scatter_panel.h"
#include "editors/forms/editor_parts.h"
#include "editors/forms/form.h"
#include "editors/widgets/theme.h"
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace stirrup {

void addAirDropParts(const EditorParts& parts) {
    const FieldRef drop = parts.asset;
    parts.pinned.addWidget(new ScatterPanel(drop));
    const auto addButton = [&](const QString& text, const QString& help,
                               const std::function<void(World&, const Definitions&, const std::string&)>& run) {
        QPushButton* button = textButton({}, text, [=] {
            drop.context().services.preview.steering.intervene([&](World& world, const Definitions& definitions) {
                run(world, definitions, drop.context().asset()->name);
            });
        });
        button->setToolTip(help);
        button->setFocusPolicy(Qt::TabFocus); // A hand can stay on the keys.
        parts.tools.addWidget(button);
    };
    const auto ordering = [](DropOrder order) {
        return [order](World& world, const Definitions& definitions, const std::string& name) {
            orderDrops(world, definitions, name, order);
        };
    };
    addButton(QObject::tr("Go There"), QObject::tr("Puts the player in front of it"), goToDrop);
    addButton(QObject::tr("Drop"), QObject::tr("Starts it again from its height. If the level has none, calls one"),
              ordering(DropOrder::drop));
    addButton(QObject::tr("Destroy"), QObject::tr("Blows it up now, whatever state it is in"),
              ordering(DropOrder::destroy));
    addButton(QObject::tr("Reset"), QObject::tr("Puts it on the ground, whole"), ordering(DropOrder::land));

    // Always there, so that the fields do not move under a drag.
    QLabel* direction = mutedLabel();
    direction->setObjectName("direction note");
    direction->setWordWrap(false);
    direction->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    parts.above.addWidget(direction);
    drop.watch(direction, [=] {
        const auto asset = drop.context().asset() ? drop.context().asset()->as<AirDrop>() : nullptr;
        const double bias = asset ? length(asset->directionBias) : 0;
        const double radius = asset ? asset->randomCircleRadius : 0;
        direction->setText(
            bias == 0       ? QObject::tr("With no bias, boxes go any way, and Random Circle Radius has no effect.")
            : radius > bias ? QObject::tr("Boxes go any way, but more often along the bias.")
                            : QObject::tr("Boxes go within %1° of the bias.")
                                  .arg(math::atan2(radius, std::sqrt(bias * bias - radius * radius)), 0, 'f', 0));
    });
}

} // namespace stirrup
