#pragma once

#include "editors/animation/section_strip.h"

namespace stirrup {

/// The whole clip of a strip's selected section, with handles for its start, its end and the return of control.
class ClipBar : public QWidget {
    Q_OBJECT

public:
    ClipBar(const FieldRef& montage, SectionStrip& strip);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    enum class Handle { none, start, end, control };

    /// Null unless it has a clip.
    const Section* section() const;
    QRectF track() const;
    double xOf(double clipTime) const;
    double xOf(Handle handle) const;
    Handle handleAt(QPointF point) const;

    FieldRef montage_;
    SectionStrip& strip_;
    Handle held_ = Handle::none;
    int gesture_ = 0;
};

} // namespace stirrup
