#include "app/studio/sharing.h"

#include "app/studio/recording.h"
#include "core/assets/files.h"
#include "core/page/project_page.h"
#include "editors/exchange/video_file.h"
#include "editors/widgets/text.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QProgressDialog>

namespace stirrup {

namespace {

/// Beside the project, since what is shared is no part of it.
QString askWhereToShare(QWidget* window, const Project& project, const QString& title, const QString& extension) {
    const QString usual = qs(toUtf8(throughLinks(project.root()))) + '.' + extension;
    QFileDialog dialog(window, title, usual, QString("*.%1").arg(extension));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

QString refuseToShare(QWidget* window, const QString& title, const QString& cause) {
    QMessageBox box(QMessageBox::Warning, title, cause, QMessageBox::Ok, window);
    box.setTextFormat(Qt::PlainText);
    box.exec();
    return {};
}

bool recordWithProgress(QWidget* window, const Footage& footage, LiveSimulation& simulation, Viewport& viewport,
                        const QString& file) {
    const double seconds = static_cast<double>(footage.ticks) / footage.tickRate;
    QProgressDialog progress(QObject::tr("Recording %1 s of play…").arg(seconds, 0, 'f', 1), QObject::tr("Cancel"), 0,
                             1000, window);
    progress.setWindowTitle(QObject::tr("Share a Video"));
    progress.setWindowModality(Qt::ApplicationModal);
    progress.show();
    return recordVideo(footage, simulation, viewport, file, [&](double share) {
        progress.setValue(static_cast<int>(share * 999));
        return !progress.wasCanceled();
    });
}

} // namespace

QString askToShareVideo(QWidget* window, const Project& project, LiveSimulation& simulation, Viewport& viewport,
                        std::pair<long long, long long> span) {
    TakeLoop* loop = simulation.currentLoop();
    const bool wasRunning = loop ? !loop->isPaused() : !simulation.isHeld();
    const auto setRunning = [&](bool isRunning) {
        loop ? loop->setPaused(!isRunning) : simulation.setHeld(!isRunning);
    };
    const long long shown = simulation.shownTick();
    setRunning(false); // Or the history would go on, and forget, while the dialog is open.
    QString outcome;
    try {
        VideoFile::findEncoder();
        const QString file = askWhereToShare(window, project, QObject::tr("Share a Video"), "mp4");
        if (!file.isEmpty() &&
            recordWithProgress(window,
                               loop ? footageOfLoop(simulation) : footageOfSpan(simulation, span.first, span.second),
                               simulation, viewport, file))
            outcome = QObject::tr("The video is saved as %1.").arg(file);
    } catch (const FileError& error) {
        refuseToShare(window, QObject::tr("No Video Was Made"), asSentence(error.what()));
    }
    if (simulation.shownTick() != shown)
        simulation.showTick(shown);
    setRunning(wasRunning);
    return outcome;
}

QString askToSharePage(QWidget* window, const Project& project) {
    const QString title = QObject::tr("No Page Was Made");
    const QString file = askWhereToShare(window, project, QObject::tr("Share a Page"), "html");
    if (file.isEmpty())
        return {};
    const Export made = exportPage(project, "page");
    if (hasErrors(made.report))
        return refuseToShare(
            window, title, QObject::tr("The project has errors, so the page would not be true. Problems lists them."));
    try {
        writeFileAtomically(toPath(file.toStdString()), made.files.begin()->second);
    } catch (const FileError& error) {
        return refuseToShare(window, title, file + ": " + qs(error.what()));
    }
    return QObject::tr("The page is saved as %1.").arg(file);
}

} // namespace stirrup
