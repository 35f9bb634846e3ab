#pragma once

#include "core/gameplay/figures.h"
#include "core/movement/camera.h"
#include <QObject>
#include <optional>

namespace stirrup {

class Preview;

/// Has the viewport show one section of a montage in place of the game.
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

signals:
    void changed();

private:
    void advance();

    Preview& preview_;
    std::optional<Audition> audition_;
    Mode mode_ = Mode::still;
    double lingered_ = 0;
};

} // namespace stirrup
