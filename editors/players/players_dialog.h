#pragma once

#include "editors/services/services.h"

#include <QDialog>

namespace stirrup {

/// Who plays: two people with their devices and keys, and the players whom a take drives.
class PlayersDialog : public QDialog {
public:
    PlayersDialog(const Services& services, QWidget* parent);
    ~PlayersDialog() override { keys_.awaitSecondPad(false); }

protected:
    /// Enter is a key to bind, and presses no button.
    void keyPressEvent(QKeyEvent* event) override;

private:
    KeySource& keys_;
};

} // namespace stirrup
