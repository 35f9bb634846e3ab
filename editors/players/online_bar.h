#pragma once

#include "editors/services/services.h"

#include <QCheckBox>
#include <QLabel>
#include <QSlider>

namespace stirrup {

class Picker;

/// Over the viewport while the preview is online: the link's settings, and which views are shown.
class OnlineBar : public QWidget {
public:
    explicit OnlineBar(Preview& preview);

    bool showsOther() const { return other_->isChecked(); }
    bool showsServer() const { return server_->isChecked(); }
    bool showsGhost() const { return ghost_->isChecked(); }

private:
    void refresh();
    void send();

    Preview& preview_;
    Picker* preset_;
    std::array<QSlider*, 3> sliders_{};
    std::array<QLabel*, 3> values_{};
    QCheckBox* other_;
    QCheckBox* server_;
    QCheckBox* ghost_;
    QLabel* figures_;
    std::optional<LinkSettings> shown_;
    // Where the latest second's traffic is measured from.
    long long measuredTick_ = 0;
    long long measuredBytes_ = 0;
    double bytesPerSecond_ = 0;
};

/// What going online starts with.
inline constexpr LinkSettings broadband{0.03, 0.005, 0.005};

} // namespace stirrup
