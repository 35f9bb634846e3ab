#pragma once

#include "editors/document/document.h"
#include "editors/services/services.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace stirrup {

class Picker;

/// One local player: their devices, their profile, and its keys.
class SeatPanel : public QWidget {
public:
    SeatPanel(const Services& services, int player);

private:
    void refresh();
    void showProfile(const std::string& name);
    void createProfile();
    void saveProfile();
    const Asset* profileAsset() const;

    Services services_;
    int player_;
    QLabel* devices_;
    Picker* profile_;
    QPushButton* save_;
    QScrollArea* rows_;
    std::optional<std::string> shownProfile_;
};

} // namespace stirrup
