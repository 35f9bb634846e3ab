#pragma once

#include "core/analysis/recorded_trace.h"
#include "editors/document/document.h"
#include "editors/services/drawing.h"

namespace stirrup {

/// A take that plays over and over with the project's values, against how it went with earlier ones.
class TakeLoop : public QObject {
    Q_OBJECT
public:
    TakeLoop(const Document& document, const std::shared_ptr<const Take>& take, QString name);

    const QString& name() const { return name_; }
    const Playback& playback() const { return *playback_; }
    const Comparison& comparison() const { return comparison_; }
    /// A long take's comparison is of earlier values until this is false.
    bool isComparing() const { return isComparing_; }
    const StepLog& stepLog() const { return stepLog_; }

    /// Returns whether it has started over.
    bool tick();

    /// Makes the project as it is now the one to compare with.
    void keepAsBaseline();
    /// Makes a trace from a game the ghost, until `keepAsBaseline`.
    void compareWith(RecordedTrace trace);
    bool isAgainstTrace() const { return trace_ != nullptr; }
    /// With nothing, the take's own. The baseline stays at that.
    void setTickRate(std::optional<int> tickRate);
    int ownTickRate() const { return take_->tickRate; }

    /// The two paths, and the ghost.
    void draw(Drawing& drawing) const;

signals:
    void compared();

private:
    void simulateAgain();
    void startOver();

    const Document& document_;
    std::shared_ptr<const Take> take_;
    QString name_;
    std::shared_ptr<const Project> baseline_;
    std::shared_ptr<const RecordedTrace> trace_;
    std::optional<int> tickRate_;
    std::unique_ptr<Playback> playback_;
    double time_ = 0;
    StepLog stepLog_;
    Comparison comparison_{.leavesEditsOut = true};
    bool isComparing_ = false;
    BackgroundJob job_;
};

} // namespace stirrup
