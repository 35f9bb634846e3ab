#pragma once

#include "editors/combat/scatter_plots.h"
#include "editors/document/background_job.h"
#include "editors/forms/field_ref.h"

class QGridLayout;
class QLabel;

namespace stirrup {

class Picker;

/// Samples an air drop in the background after every edit, a few runs first and then ever more, and shows the result.
class ScatterPanel : public QWidget {
    Q_OBJECT

public:
    explicit ScatterPanel(const FieldRef& drop);

    /// Null until the first runs are in.
    const ScatterResult* result() const { return result_.get(); }

protected:
    void showEvent(QShowEvent*) override { restart(); }
    void hideEvent(QHideEvent*) override;

private:
    std::vector<ScatterSite> placedSites() const;
    void restart();
    void sample(ScatterResult sofar);
    void showShares();
    void askForShare(size_t region, Counted per);

    FieldRef drop_;
    int chosenSite_ = 0; ///< Past the placed ones, flat ground.
    Picker* sites_;
    QLabel* progress_;
    ScatterPlots* plots_ = new ScatterPlots;
    QLabel* shares_;
    std::shared_ptr<const ScatterResult> result_;
    bool isFirstBatchDue_ = false;
    bool isOutdated_ = false;
    bool isAnnotating_ = false;
    BackgroundJob job_;
};

} // namespace stirrup
