#pragma once

#include "editors/controls/control_painting.h"
#include "editors/services/services.h"

#include <QDialog>
#include <QMenu>

namespace stirrup {

/// A pad and a keyboard, labelled with what each control does in the chosen contexts, and lit as they are pressed.
class ControlsDialog : public QDialog {
    Q_OBJECT
public:
    ControlsDialog(const Services& services, QWidget* parent);

    const ControlMap& map() const { return map_; }
    const KeyState::Keys& lit() const { return lit_; }

protected:
    bool eventFilter(QObject* canvas, QEvent* event) override;

private:
    std::vector<ActiveContext> chosenContexts() const;
    void fillMenu(QMenu& menu);
    void refresh();
    void save();
    QTransform toCanvas() const;
    const Control* controlAt(QPointF position) const;

    Services services_;
    QWidget* canvas_;
    std::optional<std::vector<std::string>> chosen_; ///< The lowest first. Without any, those that are active.
    ControlMap map_;
    KeyState::Keys typed_; ///< While this window has the keyboard, the game does not.
    KeyState::Keys lit_;
};

} // namespace stirrup
