#pragma once

#include "core/analysis/recorded_trace.h"
#include "editors/document/document.h"
#include "editors/services/drawing.h"
#include "editors/solving/figure_text.h"

namespace stirrup {

/// A take that plays over and over with the project's values, against how it went with earlier ones.
class TakeLoop : public QObject {
    Q_OBJECT
public:
    enum class View { players, side, free };

    /// How it went with some values.
    struct Sample {
        Path path; ///< That of the latest ghost, and of the present values, is the comparison's.
        std::shared_ptr<const Character> character;
        std::vector<ShownFigure> figures; ///< None for a trace.
    };
    static constexpr size_t mostGhosts = 4;
    /// The present values' is 0, the latest ghost's 1, and so on.
    static QColor colorOf(size_t age);

    TakeLoop(const Document& document, const std::shared_ptr<const Take>& take, QString name);

    const QString& name() const { return name_; }
    const Playback& playback() const { return *playback_; }
    const Comparison& comparison() const { return comparison_; }
    /// A long take's comparison is of earlier values until this is false.
    bool isComparing() const { return isComparing_; }
    const StepLog& stepLog() const { return stepLog_; }

    /// Returns whether it has started over.
    bool tick();

    bool isPaused() const { return isPaused_; }
    void setPaused(bool isPaused);
    /// Pauses, after this many ticks of the take.
    void showTicks(long long ticks);
    long long length() const { return playback_->script().length(); }

    View view() const { return view_; }
    void setView(View view);

    /// The oldest first. The last is what is compared with.
    const std::vector<Sample>& ghosts() const { return ghosts_; }
    const std::vector<ShownFigure>& figures() const { return figures_; }
    /// Makes the project as it is now the one to compare with. The ghosts before it stay.
    void keepAsBaseline();
    void forgetEarlierGhosts();
    /// Makes a trace from a game the ghost, until `keepAsBaseline`.
    void compareWith(RecordedTrace trace);
    bool isAgainstTrace() const { return trace_ != nullptr; }
    /// With nothing, the take's own. The baseline stays at that.
    void setTickRate(std::optional<int> tickRate);
    int ownTickRate() const { return take_->tickRate; }

    /// The paths, and the ghosts.
    void draw(Drawing& drawing) const;

signals:
    void compared();
    void scrubbed();
    /// It was paused or resumed, or has another view.
    void controlled();

private:
    void simulateAgain();
    void startOver();
    void runUntil(double time);

    const Document& document_;
    std::shared_ptr<const Take> take_;
    QString name_;
    std::shared_ptr<const Project> baseline_;
    std::shared_ptr<const RecordedTrace> trace_;
    std::optional<int> tickRate_;
    std::unique_ptr<Playback> playback_;
    std::vector<Sample> ghosts_;
    std::vector<ShownFigure> figures_;
    View view_ = View::players;
    bool isPaused_ = false;
    double time_ = 0;
    StepLog stepLog_;
    Comparison comparison_{.leavesEditsOut = true};
    bool isComparing_ = false;
    BackgroundJob job_;
};

} // namespace stirrup
