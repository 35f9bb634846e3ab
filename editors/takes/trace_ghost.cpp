#include "editors/takes/trace_ghost.h"

#include "core/assets/files.h"
#include "core/exchange/unreal/engine_takes.h"
#include "editors/takes/take_loop.h"
#include "editors/widgets/text.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace stirrup {

namespace {

/// Returns why it could not.
Diagnostics compareWithTraceFile(const Services& services, const std::filesystem::path& file, std::string take) {
    Diagnostics problems;
    std::optional<RecordedTrace> trace = readTraceFile(file, problems);
    if (!trace)
        return problems;
    if (take.empty())
        take = trace->takeName().empty() ? toUtf8(file.stem()) : trace->takeName();
    const FoundTake found = findTakeOrCalibration(services.document.project(), take);
    if (!found.exists)
        return {{Severity::error,
                 "missing-take",
                 toUtf8(file),
                 {},
                 1,
                 "the project has no take named " + take + ". Open the take that it is of, and press Trace there."}};
    if (!found.take)
        return found.diagnostics;
    if (problems = checkTraceIsOf(*trace, *found.take, take); !problems.empty())
        return problems;
    services.preview.transport.loop(found.take, QObject::tr("%1 with its trace").arg(qs(take)));
    services.preview.transport.currentLoop()->compareWith(std::move(*trace));
    return {};
}

} // namespace

void askForTrace(const Services& services, QWidget* parent, const std::string& take) {
    const QString title = QObject::tr("Compare with a Trace");
    auto* dialog =
        new QFileDialog(parent, title, QSettings().value("traceFolder").toString(), QObject::tr("Traces (*.jsonl)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString& file) {
        QSettings().setValue("traceFolder", QFileInfo(file).path());
        const Diagnostics problems = compareWithTraceFile(services, toPath(file.toStdString()), take);
        const auto error = std::ranges::find(problems, Severity::error, &Diagnostic::severity);
        if (error == problems.end())
            return;
        auto* box = new QMessageBox(QMessageBox::Warning, title, qs(toText(*error)), QMessageBox::Ok, parent);
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
    dialog->open();
}

} // namespace stirrup
