#pragma once

#include "editors/combat/heat_map.h"
#include <QWidget>

namespace stirrup {

/// All that is known of one version of a drop so far.
struct ScatterResult {
    ScatterSite site;
    int runs = 0;
    std::vector<ScatteredBox> boxes; ///< The first few have their paths.
    ScatterSummary summary;
    HeatMap heat;
};

/// The arcs from the side, and the heat map from above.
class ScatterPlots : public QWidget {
public:
    ScatterPlots();

    void show(std::shared_ptr<const ScatterResult> result);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawSide(QPainter& painter, const QRectF& area) const;
    void drawTop(QPainter& painter, const QRectF& area) const;

    std::shared_ptr<const ScatterResult> result_;
};

} // namespace stirrup
