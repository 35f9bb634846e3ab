#pragma once

#include "core/assets/shape.h"
#include "editors/widgets/text_field.h"

#include <optional>

namespace stirrup {

/// A number with its unit. Drag it sideways, or click it and type.
/// A drag leaves the keyboard where it is, so a hand can stay on the keys while a value changes.
class NumberField : public TextField {
    Q_OBJECT
public:
    /// `prefix` names an axis, and takes the place of the unit.
    NumberField(const FieldInfo& info, bool isWhole, QString prefix = {});

    void showValue(const Json& value);
    QSize sizeHint() const override { return {64, 24}; }
    QSize minimumSizeHint() const override { return {44, 24}; }

signals:
    void dragStarted();
    /// A number, or null if it was cleared.
    void edited(const stirrup::Json& value, bool isDrag);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Drag {
        double lastX;
        double value;
        bool hasMoved = false;
    };

    double step() const;
    double tidy(double value, double grain) const;
    bool isMeantForTheGame(const QKeyEvent& event) const;

    FieldInfo info_;
    bool isWhole_;
    QString prefix_;
    double value_ = 0;
    std::optional<Drag> drag_;
};

} // namespace stirrup
