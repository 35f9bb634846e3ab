#pragma once

#include "editors/abilities/starting_points.h"
#include "editors/services/services.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace stirrup {

class KeyButton;
class Picker;

/// A starting point, a name and keys. It opens what it makes, and deletes itself.
class NewAbilityDialog : public QDialog {
    Q_OBJECT
public:
    NewAbilityDialog(const Services& services, QWidget* parent);

private:
    NewAbility wanted() const;
    void choosePoint();
    void validate();
    void create();

    Document& document_;
    QListWidget* points_;
    QLineEdit* name_;
    std::array<KeyButton*, 2> keys_; ///< For the keyboard or the mouse, and for the pad.
    std::array<bool, 2> isKeyChosen_{};
    Picker* context_;
    QCheckBox* hasInput_;
    QWidget* input_;
    QCheckBox* practice_;
    QLabel* outcome_;
    QPushButton* create_ = nullptr;
};

} // namespace stirrup
