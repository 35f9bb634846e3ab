#pragma once

#include "core/gameplay/audition.h"
#include "editors/forms/field_ref.h"

#include <QWidget>

namespace stirrup {

/// A blend space seen from above, with ahead at the top. Its samples drag, and its live point follows the player.
/// Dragging anywhere else shows that point in the view.
class BlendPlot : public QWidget {
public:
    explicit BlendPlot(const FieldRef& space);

    QPointF pixelOf(const Vec2& pace) const;
    /// The audition's, or else the player's.
    Vec2 livePoint() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    std::span<const BlendSample> samples() const;
    Audition audition() const;
    bool isAuditioned() const;
    Vec2 paceAt(QPointF pixel) const;
    double radius() const;
    void fit();
    void paintRings(QPainter& painter) const;
    void paintShares(QPainter& painter, const CompiledSpace::Shares& shares) const;

    FieldRef space_;
    double topSpeed_ = 600; ///< At the rim.
    int held_ = -1;
    int gesture_ = 0;
    Vec2 painted_{};
};

} // namespace stirrup
