#include "core/replay/expectations.h"
#include "core/replay/playback.h"
#include "editors/forms/editor_parts.h"
#include "editors/takes/trace_ghost.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace stirrup {

void addTakeParts(const EditorParts& parts) {
    const FieldRef take = parts.asset;
    QLabel* result = mutedLabel();
    parts.above.addWidget(result);
    const auto report = [=](const Diagnostics& problems, const QString& ifFine) {
        QStringList lines;
        for (const Diagnostic& problem : problems)
            if (problem.severity == Severity::error && lines.size() < 10)
                lines << qs(problem.file) + ": " + qs(problem.message);
        setTone(result, lines.isEmpty() ? std::nullopt : std::optional(Severity::error));
        setStyleFlag(result, "isGood", lines.isEmpty());
        result->setText(lines.isEmpty() ? ifFine : lines.join('\n'));
        result->setHidden(result->text().isEmpty());
    };
    take.watch(result, [=] { report({}, {}); });

    parts.tools.addWidget(textButton("play", QObject::tr("Play"), [=] {
        report(take.context().services.preview.steering.playTake(take.context().asset()->name), {});
    }));
    parts.tools.addWidget(textButton("compare", QObject::tr("Compare"), [=] {
        const FoundTake found = prepareTake(take.context().project(), *take.context().asset());
        report(found.diagnostics, {});
        if (found.take)
            take.context().services.preview.transport.loop(found.take, qs(take.context().asset()->name));
    }));
    QPushButton* trace = textButton({}, QObject::tr("Trace…"), [=] {
        askForTrace(take.context().services, result->window(), take.context().asset()->name);
    });
    trace->setToolTip(QObject::tr("Shows a trace of this take from your game as a ghost"));
    parts.tools.addWidget(trace);
    QPushButton* leeway = textButton({}, QObject::tr("Leeway"), [=] {
        emit take.context().services.preview.leewayRequested(take.context().asset()->name);
    });
    leeway->setObjectName("take leeway");
    leeway->setToolTip(QObject::tr("Shows on the timeline how much earlier or later each press could come"));
    parts.tools.addWidget(leeway);
    parts.tools.addWidget(textButton({}, QObject::tr("Test"), [=] {
        report(runExpectations(take.context().project(), *take.context().asset()),
               take.value()["expect"].items().empty() ? QObject::tr("It has no expectations to test.")
                                                      : QObject::tr("Every expectation holds."));
    }));
}

} // namespace stirrup
