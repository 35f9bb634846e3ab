#pragma once

#include "editors/services/services.h"

#include <QWidget>

namespace stirrup {

struct Reading {
    QString text;
    std::optional<TriggerState> state; ///< Drawn as a lamp: empty, half or full.
    double progress = 0;               ///< From 0 to 1, drawn as a bar behind the text.
    bool isIdle = true;
    QString why;  ///< The tooltip.
    QString name; ///< On the left.

    bool operator==(const Reading&) const = default;
};

/// A small live display. A Triggered reading lingers, since one tick is too short to see.
class Readout : public QWidget {
    Q_OBJECT
public:
    /// `read` is called after every tick while it is visible.
    Readout(Preview& preview, int width, std::function<Reading()> read);

    const Reading& reading() const { return shown_; }

signals:
    void clicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent*) override { emit clicked(); }
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Preview& preview_;
    std::function<Reading()> read_;
    Reading shown_;
    double lingers_ = 0;
};

} // namespace stirrup
