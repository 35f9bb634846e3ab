#pragma once

#include "core/gameplay/abilities/course.h"
#include "core/gameplay/figures.h"
#include "core/movement/camera.h"
#include <QObject>
#include <optional>

class QPushButton;

namespace stirrup {

class Preview;

/// Has the viewport show one section of a montage, or one ability, in place of the game.
class Auditioner : public QObject {
    Q_OBJECT

public:
    enum class Mode { still, once, looping };

    explicit Auditioner(Preview& preview);

    void show(const Audition& audition, Mode mode);
    void stop();

    const std::optional<Audition>& audition() const { return audition_; }
    bool isPlaying() const { return audition_ && mode_ != Mode::still; }
    /// Null if there is no audition, or no such section.
    const Section* section() const;
    /// A view of all of its way.
    CameraView camera() const;
    /// Turns that view, in degrees. It stays so for the next audition.
    void orbit(double yaw, double pitch);
    void zoom(double notches);

signals:
    void changed();

private:
    void advance();

    Preview& preview_;
    std::optional<Audition> audition_;
    Mode mode_ = Mode::still;
    double lingered_ = 0;
    double yaw_ = 0; ///< From the usual side.
    double pitch_ = -10;
    double nearness_ = 1;
};

Audition auditionOf(const Course& course, const Rules& rules);
Course courseOf(const Audition& audition, const Rules& rules);

/// It reads Pause while an audition plays.
QPushButton* makePlayButton(const Auditioner& auditioner, std::function<void()> toggle);

} // namespace stirrup
