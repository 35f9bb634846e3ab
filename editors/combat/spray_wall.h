#pragma once

#include "core/analysis/weapon_figures.h"
#include "editors/combat/firing_range.h"
#include "editors/forms/field_ref.h"

#include <QWidget>

namespace stirrup {

/// Where a magazine's shots land on a wall, beside a figure for scale. The recoil pattern is drawn on it by hand.
class SprayWall : public QWidget {
public:
    explicit SprayWall(const FieldRef& weapon);

    void setRange(const FiringRange& range);
    /// Where an aim, in degrees to the right and up, is in this widget.
    QPointF pixelOf(const Vec2& aim) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void refresh();
    bool isInRange() const { return range_.distance <= shown_->range; }
    void fitView();
    Vec2 aimAt(QPointF pixel) const;
    void drawGround(QPainter& painter) const;
    void drawShots(QPainter& painter) const;
    void drawPattern(QPainter& painter) const;
    /// `points` are where the kicks add up to.
    void store(const std::vector<Vec2>& points) const;

    FieldRef weapon_;
    FiringRange range_;
    std::shared_ptr<const Weapon> shown_;
    std::vector<SprayedRound> rounds_;
    std::vector<Vec2> pattern_;
    QPointF origin_;
    double scale_ = 1; ///< Pixels for a slope of 1.
    std::optional<size_t> held_;
    int gesture_ = 0;
};

} // namespace stirrup
