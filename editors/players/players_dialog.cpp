#include "editors/players/players_dialog.h"

#include "editors/players/seat_panel.h"
#include "editors/widgets/picker.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QStackedWidget>

namespace stirrup {

namespace {

QLayout* makeStandIns(const Services& services, QWidget* owner) {
    Preview* preview = &services.preview;
    const auto countItem = [](int count) {
        return PickItem{std::to_string(count), count == 0 ? QObject::tr("None") : QString::number(count)};
    };
    const auto takeItem = [](std::string_view name) {
        return PickItem{std::string(name), name.empty() ? QObject::tr("No take: they stand still") : qs(name)};
    };
    auto* count = new Picker([=] {
        std::vector<PickItem> items;
        for (int some = 0; some <= mostClients - preview->steering.lineup().people; ++some)
            items.push_back(countItem(some));
        return items;
    });
    auto* take = new Picker([=] {
        std::vector items{takeItem({})};
        for (const std::string_view name : services.document.project().catalog().namesOfType(Take::typeName))
            items.push_back(takeItem(name));
        return items;
    });
    count->setObjectName("stand-in count");
    take->setObjectName("stand-in take");
    count->setFixedWidth(80);
    QObject::connect(count, &Picker::picked, owner, [=](const std::string& value) {
        preview->steering.setLineup(
            {preview->steering.lineup().people, std::stoi(value), preview->steering.lineup().take});
    });
    QObject::connect(take, &Picker::picked, owner, [=](const std::string& name) {
        preview->steering.setLineup(
            {preview->steering.lineup().people, std::max(preview->steering.lineup().standIns, 1), name});
    });
    const auto refresh = [=] {
        count->setCurrent(countItem(preview->steering.lineup().standIns));
        take->setCurrent(takeItem(preview->steering.lineup().take));
    };
    refresh();
    QObject::connect(preview, &Preview::ticked, owner, [=] {
        if (count->current() != std::to_string(preview->steering.lineup().standIns) ||
            take->current() != preview->steering.lineup().take)
            refresh();
    });

    auto* row = new QHBoxLayout;
    row->addWidget(headingLabel(QObject::tr("Stand-ins")));
    row->addWidget(count);
    row->addWidget(new QLabel(QObject::tr("who play, over and over:")));
    row->addWidget(take, 1);
    return row;
}

} // namespace

PlayersDialog::PlayersDialog(const Services& services, QWidget* parent) : QDialog(parent), keys_(services.keys) {
    setWindowTitle(tr("Players"));
    resize(1000, 600);
    QLabel* invitation = mutedLabel(tr("Player 2: press a button on a gamepad to join."));
    invitation->setAlignment(Qt::AlignCenter);
    auto* second = new QStackedWidget;
    second->addWidget(invitation);
    second->addWidget(new SeatPanel(services, 1));
    const auto showSecond = [this, second](bool isThere) {
        second->setCurrentIndex(isThere ? 1 : 0);
        keys_.awaitSecondPad(!isThere);
    };
    showSecond(services.preview.steering.lineup().people > 1);
    connect(&services.keys, &KeySource::secondPadChanged, this, showSecond);

    auto* seats = new QGridLayout;
    seats->setHorizontalSpacing(22);
    seats->addWidget(new SeatPanel(services, 0), 0, 0);
    seats->addWidget(second, 0, 1);
    seats->setColumnStretch(0, 1);
    seats->setColumnStretch(1, 1);
    auto* foot = new QHBoxLayout;
    foot->addLayout(makeStandIns(services, this), 1);
    foot->addStretch(1);
    foot->addWidget(textButton({}, tr("Close"), [this] { accept(); }));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(seats, 1);
    layout->addLayout(foot);
}

void PlayersDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        QDialog::keyPressEvent(event);
}

} // namespace stirrup
