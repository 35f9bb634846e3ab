#pragma once

#include "core/gameplay/abilities/course.h"
#include "editors/forms/field_ref.h"

#include <QAbstractScrollArea>

namespace stirrup {

/// An ability or a section in time, with a bar for each window. Bars drag, and snap to ticks.
class WindowStrip : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// Among the project's rules. Nothing if there is none to show.
    using FindCourse = std::function<std::optional<Course>(const Rules&)>;
    WindowStrip(const FieldRef& asset, FindCourse findCourse);

    std::optional<Course> course() const;
    /// After something other than an edit has changed which course that is.
    void refresh();
    void togglePlaying();
    /// Of the game if the player performs it now, or else of the audition.
    std::optional<double> playhead() const;

    double xOf(double time) const;
    /// Of the course's window at that place.
    QRectF barOf(const Course& course, int place) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Grip { playhead, duration, bar, opening, closing };
    struct Drag {
        Grip grip = Grip::playhead;
        int place = -1;
        // In ticks, as it began.
        long long grabbed = 0;
        long long from = 0;
        long long to = 0;
        int gesture = 0;
        bool hasMoved = false;
    };

    const Rules& rules() const;
    int tickRate() const;
    long long tickAt(double x) const;
    /// A round number that falls on that tick.
    double timeOf(long long tick) const;
    std::optional<double> auditionTime(const Course& course) const;
    Drag dragAt(const Course& course, QPointF point) const;
    void dragWindow(const Course& course, const Drag& drag, long long tick) const;
    void audition(double time, bool plays) const;

    // In window_strip_painting.cpp.
    void paintRuler(QPainter& painter, const Course& course) const;
    void paintRow(QPainter& painter, const Course& course, int place) const;

    static constexpr int captionWidth = 124;
    static constexpr int rulerHeight = 22;
    static constexpr int rowHeight = 18;

    FieldRef asset_;
    FindCourse findCourse_;
    double seconds_ = 1; ///< Across. It stays as it is during a drag.
    std::optional<Drag> drag_;
    std::optional<double> paintedPlayhead_;
};

} // namespace stirrup
