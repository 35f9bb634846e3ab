#pragma once

#include "core/analysis/weapon_figures.h"
#include "editors/combat/firing_range.h"
#include "editors/forms/field_ref.h"

#include <QWidget>

namespace stirrup {

class FigureRows;

/// Time to kill against distance, for all of a project's weapons, over this one's figures at the chosen distance.
class KillPlot : public QWidget {
public:
    explicit KillPlot(const FieldRef& weapon);

    void setRange(const FiringRange& range);
    std::function<void(double)> distanceChosen;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    WeaponFigures figuresOf(const Weapon& weapon, double distance) const;
    QRectF plotArea() const;
    void drawAxes(QPainter& painter, double longest) const;
    void drawCurves(QPainter& painter, const std::vector<const Named<Weapon>*>& weapons, double longest) const;

    FieldRef weapon_;
    FigureRows* rows_;
    FiringRange range_;
    double farthest_ = 1000;
};

} // namespace stirrup
