#pragma once

#include "core/analysis/feel.h"
#include "editors/forms/field_ref.h"

#include <QWidget>

namespace stirrup {

class FigureRows;

/// A character's feel in numbers and two pictures, measured again after every edit at the preview's tick rate.
class FeelPanel : public QWidget {
    Q_OBJECT
public:
    explicit FeelPanel(const FieldRef& character);

    /// Measures first, if anything has changed.
    const Feel& feel();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    FieldRef character_;
    FigureRows* rows_;
    std::shared_ptr<const Character> measured_;
    int measuredRate_ = 0;
    Feel feel_;
};

} // namespace stirrup
