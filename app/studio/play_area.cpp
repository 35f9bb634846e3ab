#include "app/studio/play_area.h"

#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace stirrup {

PlayArea::PlayArea(LiveSimulation& simulation, Devices& devices)
    : simulation_(simulation), viewport_(new Viewport), keyboardMouse_(*viewport_, devices.queue()),
      motion_(new QLabel), hint_(mutedLabel()) {
    hint_->setObjectName("play hint");
    hint_->setWordWrap(false);
    hint_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    motion_->setFixedSize(250, 22); // A fixed size spares the window a new layout on every tick.
    auto* strip = new QHBoxLayout;
    strip->setContentsMargins(8, 1, 8, 1);
    strip->addWidget(motion_);
    strip->addWidget(hint_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(viewport_, 1);
    layout->addLayout(strip);

    connect(&simulation, &LiveSimulation::aboutToTick, &keyboardMouse_, &KeyboardMouse::pollMouse);
    connect(&simulation, &LiveSimulation::caughtUp, this, &PlayArea::refresh);
}

void PlayArea::refresh() {
    const World& world = simulation_.world();
    viewport_->draw(world, simulation_.definitions());

    const CharacterState& character = world.players.front().character;
    motion_->setText(tr("%1  ·  %2 cm/s  ·  height %3 cm")
                         .arg(world.isPaused ? tr("Paused") : labelFor(nameOf(character.mode)))
                         .arg(qRound(length(horizontal(character.velocity))))
                         .arg(qRound(character.position.z)));
    hint_->setText(simulation_.isPlayingTake()    ? tr("Playing a take. Restart (F5) ends it")
                   : keyboardMouse_.hasMouse()    ? tr("Keys and mouse play. Esc releases the mouse")
                   : keyboardMouse_.hasKeyboard() ? tr("Keys play. Click the view to look with the mouse")
                                                  : tr("Keys edit. Click the view to play; a pad always plays"));
}

} // namespace stirrup
