#include "editors/exchange/exporter.h"

#include "core/assets/files.h"
#include "core/exchange/export_needs.h"
#include "core/exchange/export_project.h"
#include "core/exchange/formats/formats.h"
#include "editors/widgets/text.h"

#include <QDir>
#include <algorithm>

namespace stirrup {

bool Exporter::hasMetChangedFiles() const {
    return std::ranges::count(report_, changedSinceExportCode, &Diagnostic::code) > 0;
}

void Exporter::run(Targets targets, IfChanged ifChanged) {
    if (isRunning()) {
        due_ = std::min(due_.value_or(targets), targets);
        return;
    }
    std::vector<ExportTarget> chosen = document_.project().definitions().settings->exports;
    std::erase_if(chosen, [&](const ExportTarget& target) { return targets == Targets::onSave && !target.onSave; });
    if (chosen.empty())
        return;
    // It never stops early, or closing the studio straight after a save would leave the game's copy behind.
    job_.start([this, chosen, ifChanged, project = document_.project()](const std::atomic<bool>&) mutable {
        project.readAwaited();
        Diagnostics report;
        QStringList done;
        for (const ExportTarget& target : chosen) {
            Export made{.report = errorsInTargets(project)};
            if (made.report.empty())
                made = exportProject(project, formatOf(target.to));
            if (writeExport(made, folderOf(target, project), project, ifChanged))
                done << QDir::toNativeSeparators(
                    qs(toUtf8(folderOf(target, project).lexically_proximate(project.root()))));
            for (Diagnostic& line : made.report)
                if (line.severity != Severity::error || std::ranges::count(report, line) == 0)
                    report.push_back(std::move(line));
        }
        return [this, report, done] {
            report_ = report;
            QStringList parts;
            if (!done.empty())
                parts << tr("Exported to %1.").arg(done.join(", "));
            if (hasErrors(report_))
                parts << (done.empty() ? tr("Nothing was exported.") : tr("The rest was not."));
            summary_ = parts.join(' ');
            if (const auto due = std::exchange(due_, std::nullopt))
                run(*due);
            if (!isRunning())
                emit finished();
        };
    });
    emit started();
}

} // namespace stirrup
