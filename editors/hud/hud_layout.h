#pragma once

#include "editors/forms/field_ref.h"
#include "editors/hud/hud_painter.h"

#include <QWidget>

namespace stirrup {

/// The HUD on a small screen, where its elements can be dragged.
class HudLayout : public QWidget {
public:
    explicit HudLayout(const FieldRef& hud);

    void setActive(bool isActive);
    /// The screen's width, by its height.
    void setAspect(double aspect);
    /// Where an element is in this widget. The built-in ones count first.
    QRectF placeOfElement(size_t index) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    std::shared_ptr<const Hud> current() const;
    HudLabels labelsOf(const Hud& hud) const;
    QSize viewSize() const;
    /// From the view's pixels to the widget's.
    QTransform toWidget() const;
    FieldRef heldField() const;

    FieldRef hud_;
    HudPainter painter_;
    std::vector<Drawing::Panel> panels_;
    bool isActive_ = false;
    double aspect_ = 16.0 / 9;
    std::optional<size_t> held_;
    QPointF grip_;
    int gesture_ = 0;
};

} // namespace stirrup
