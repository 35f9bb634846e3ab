#pragma once

#include "editors/services/services.h"

#include <QLabel>

class QPushButton;
class QSlider;
class QToolButton;

namespace stirrup {

class Picker;

/// Over the viewport while a take loops: what has changed, and the comparison's controls.
class LoopBar : public QWidget {
public:
    explicit LoopBar(Preview& preview);

    /// After a loop has begun or ended.
    void follow();

private:
    QLayout* makeTransport();
    void refresh();
    void refreshControls();

    Preview& preview_;
    QLabel* title_;
    QLabel* verdict_;
    QLabel* summary_;
    Picker* rate_;
    Picker* view_ = nullptr;
    QToolButton* pause_ = nullptr;
    QSlider* scrub_ = nullptr;
    QLabel* time_ = nullptr;
    QPushButton* forget_ = nullptr;
};

} // namespace stirrup
