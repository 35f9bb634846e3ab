#pragma once

#include "core/analysis/leeway/leeway.h"
#include "editors/document/document.h"
#include "editors/services/services.h"
#include "editors/timeline/leeway_bands.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace stirrup {

/// Works out a take's leeway again after every edit, and shows the share of tries that pass.
class LeewayPanel : public QWidget {
    Q_OBJECT
public:
    explicit LeewayPanel(const Services& services);

    /// `first` is the tick of the history at which the take began.
    void watch(const std::string& take, long long first);
    void stop();
    const LeewayBands& bands() const { return bands_; }

signals:
    void bandsChanged();
    void stopped();

private:
    /// The nearest ticks come first, so that the bands follow a drag.
    enum class Stage { nearBands, wholeBands, shares, done };

    void restart();
    void work(Stage stage);
    void showShares(const std::vector<SuccessShare>& shares);

    Document& document_;
    std::string take_;
    std::shared_ptr<const Project> project_;
    LeewayBands bands_;
    Sloppiness sloppiness_;
    QLabel* title_;
    QLabel* text_;
    QProgressBar* bar_;
    Stage stage_ = Stage::done;
    bool isOutdated_ = false;
    std::atomic<double> done_ = 0;
    BackgroundJob job_;
};

} // namespace stirrup
