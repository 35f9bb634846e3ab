#include "app/studio/game_sound.h"

#include <QMenu>
#include <QSettings>

namespace stirrup {

GameSound::GameSound(const Document& document, LiveSimulation& simulation, Speaker& speaker)
    : document_(document), simulation_(simulation), speaker_(speaker),
      isOn_(QSettings().value("sound", true).toBool()) {
    connect(&simulation, &LiveSimulation::played, this, &GameSound::listen);
    connect(&simulation, &Preview::stepped, this, [this] {
        if (simulation_.currentLoop())
            listen();
    });
    connect(&simulation, &Preview::jumped, this, [this] { listener_.forget(); });
}

void GameSound::addCommand(QMenu& menu) {
    QAction* action =
        menu.addAction(tr("&Sound"), this, [this](bool isOn) { QSettings().setValue("sound", isOn_ = isOn); });
    action->setCheckable(true);
    action->setChecked(isOn_);
}

void GameSound::listen() {
    if (!isOn_)
        return listener_.forget();
    for (const Heard& heard : listener_.listen(simulation_.world(), simulation_.definitions(), 0))
        speaker_.play(document_.project().sounds().at(heard.file).content, heard.left, heard.right, heard.pitch);
}

} // namespace stirrup
