#pragma once

#include "editors/services/services.h"
#include "editors/timeline/leeway_bands.h"

#include <QAbstractScrollArea>

namespace stirrup {

/// The history's lanes. A drag scrubs, and with Shift or the right button it selects a span.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit TimelineView(Preview& preview);

    /// The one that was last clicked.
    const std::optional<Lanes::Id>& lane() const { return lane_; }
    /// Its first and last tick, as far as the history still has them.
    std::optional<std::pair<long long, long long>> selection() const;
    /// In the viewport's coordinates.
    QPoint pointOf(long long tick, const Lanes::Id& lane) const;
    /// They go above the lanes.
    void setLeeway(const LeewayBands& bands);
    /// Zooms to these ticks.
    void frame(long long first, long long end);

signals:
    void laneChosen();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Row {
        Lanes::Id lane;
        QRect rect;
        std::vector<size_t> bands; ///< Of the leeway, in place of a lane.
    };

    void refresh();
    std::vector<Row> rows() const;
    std::optional<Lanes::Id> laneAt(int y) const;
    TickScale scale() const;
    long long tickAt(double x) const;

    Preview& preview_;
    LeewayBands leeway_;
    std::optional<Lanes::Id> lane_;
    std::optional<std::pair<long long, long long>> span_; ///< From where the drag began.
    bool isSelecting_ = false;
    double seconds_ = 10; ///< Across the view.
    long long viewEnd_ = 0;
    long long knownTick_ = -1;
};

} // namespace stirrup
