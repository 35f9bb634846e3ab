#pragma once

#include "core/gameplay/abilities/course.h"
#include "core/looks/audition_view.h"
#include "core/movement/camera.h"
#include <QObject>
#include <optional>

class QPushButton;

namespace stirrup {

struct Drawing;
class Preview;

/// Has the viewport show one section of a montage, one ability, or a rider at some pace, in place of the game.
class Auditioner : public QObject {
    Q_OBJECT

public:
    enum class Mode { still, once, looping };

    explicit Auditioner(Preview& preview);

    void show(const Audition& audition, Mode mode);
    /// For an audition with no section. One that is under way goes on from where its feet are.
    void setPace(Audition audition);
    /// For that montage's auditions from now on.
    void setGhost(const std::string& montage, const std::string& section);
    void stop();

    const std::optional<Audition>& audition() const { return audition_; }
    bool isPlaying() const { return audition_ && mode_ != Mode::still; }
    /// Null if there is no audition, or no such section.
    const Section* section() const;
    const CompiledRider& riderOf(const Audition& audition);
    // There must be an audition for these three.
    QString title() const;
    std::vector<PlacedFigure> figures();
    /// The way of its root motion, and its ghost's, with a mark for each frame.
    void drawPaths(Drawing& drawing) const;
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
    AuditionView view_;
    std::pair<std::string, std::string> ghost_; ///< A montage and its section.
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
