#pragma once

#include "core/exchange/export_writer.h"
#include "editors/document/document.h"

namespace stirrup {

/// Exports to the project's targets, off the GUI thread.
class Exporter : public QObject {
    Q_OBJECT
public:
    explicit Exporter(const Document& document) : document_(document) {}

    enum class Targets { all, onSave };
    /// Exports the project as it is edited now. Does nothing if it has no such target.
    void run(Targets targets, IfChanged ifChanged = IfChanged::stop);

    bool isRunning() const { return job_.isRunning(); }
    // Of the latest run.
    const Diagnostics& report() const { return report_; }
    /// Whether it stopped at a file that was changed since the last export.
    bool hasMetChangedFiles() const;
    const QString& summary() const { return summary_; }

signals:
    void started();
    void finished();

private:
    const Document& document_;
    Diagnostics report_;
    QString summary_;
    std::optional<Targets> due_; ///< Asked for during a run.
    BackgroundJob job_;
};

} // namespace stirrup
