#pragma once

#include "editors/services/services.h"

#include <QLabel>

namespace stirrup {

class Picker;

/// Over the viewport while a take loops: what has changed, and the comparison's controls.
class LoopBar : public QWidget {
public:
    explicit LoopBar(Preview& preview);

    /// After a loop has begun or ended.
    void follow();

private:
    void refresh();

    Preview& preview_;
    QLabel* title_;
    QLabel* verdict_;
    Picker* rate_;
};

} // namespace stirrup
