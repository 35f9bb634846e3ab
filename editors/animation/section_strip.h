#pragma once

#include "editors/forms/field_ref.h"
#include <QWidget>

namespace stirrup {

/// A montage's sections end to end, wrapped like text. Dragging along them scrubs the viewport.
class SectionStrip : public QWidget {
    Q_OBJECT

public:
    explicit SectionStrip(const FieldRef& montage);

    /// Null if the montage has none.
    const Section* selected() const;
    int selectedIndex() const { return selected_; }
    void select(int index);
    /// Holds the selected section at a time.
    void scrubTo(double time);
    /// By frames of its clip.
    void step(int frames);
    void togglePlaying();
    /// Where the viewport is in the selected section, if it shows that.
    std::optional<double> playhead() const;

    /// With too many to read side by side, it shows only the selected one.
    bool isCrowded() const;
    std::vector<QRectF> blocks() const;

signals:
    void selectionChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent*) override { fit(); }
    void hideEvent(QHideEvent* event) override;

private:
    std::span<const Section> sections() const;
    void fit();

    FieldRef montage_;
    int selected_ = 0;
};

} // namespace stirrup
