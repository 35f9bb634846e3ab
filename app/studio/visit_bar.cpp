#include "app/studio/visit_bar.h"

#include "app/studio/live_simulation.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace stirrup {

QWidget* makeVisitBar(Document& document, LiveSimulation& simulation) {
    QLabel* text = mutedLabel();
    text->setObjectName("visit notice");
    text->setTextFormat(Qt::PlainText);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* use = textButton({}, QObject::tr("Use for the Project"), [&] {
        document.set(std::string(projectFileName), "/level", simulation.visitedLevel());
    });
    use->setToolTip(QObject::tr("Makes this the level that takes, exports and the next start use"));
    QPushButton* leave = textButton({}, QObject::tr("Go Back"), [&] { simulation.visitLevel({}); });
    leave->setToolTip(QObject::tr("Shows the project's level again. Your edits of this one are kept"));

    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(8, 3, 8, 3);
    layout->addWidget(text, 1);
    layout->addWidget(use);
    layout->addWidget(leave);
    bar->hide();
    QObject::connect(&simulation, &LiveSimulation::caughtUp, bar, [&document, &simulation, bar, text] {
        const QString visited = qs(simulation.visitedLevel());
        bar->setHidden(visited.isEmpty());
        if (visited.isEmpty())
            return;
        const QString own = qs(document.project().definitions().stage->name);
        text->setText(own.isEmpty() ? QObject::tr("This is %1. The project has no level.").arg(visited)
                                    : QObject::tr("This is %1. The project's level is %2.").arg(visited, own));
    });
    return bar;
}

} // namespace stirrup
