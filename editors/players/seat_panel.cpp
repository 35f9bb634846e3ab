#include "editors/players/seat_panel.h"

#include "editors/document/asset_operations.h"
#include "editors/input/rebind_rows.h"
#include "editors/widgets/discard.h"
#include "editors/widgets/picker.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QMessageBox>

namespace stirrup {

namespace {

PickItem itemFor(const std::string& profile) {
    return {profile, profile.empty() ? QObject::tr("Default keys") : qs(profile)};
}

} // namespace

SeatPanel::SeatPanel(const Services& services, int player)
    : services_(services), player_(player), devices_(mutedLabel()),
      save_(textButton("save", tr("Save Profile"), [this] { saveProfile(); })), rows_(new QScrollArea) {
    setObjectName(QString("player %1").arg(player + 1));
    // Never the other's, or one player's rebind would change both.
    profile_ = new Picker([this] {
        std::vector items{itemFor({})};
        for (const std::string_view name : services_.document.project().catalog().namesOfType(Rebinds::typeName))
            if (name != profileOf(services_.preview, 1 - player_))
                items.push_back(itemFor(std::string(name)));
        return items;
    });
    connect(profile_, &Picker::picked, this,
            [this](const std::string& name) { services_.preview.steering.setProfile(player_, name); });
    rows_->setWidgetResizable(true);

    auto* title = new QHBoxLayout;
    title->addWidget(headingLabel(tr("Player %1").arg(player + 1)));
    title->addWidget(devices_, 1);
    if (player > 0)
        title->addWidget(textButton({}, tr("Leave"), [this] { services_.keys.releaseSecondPad(); }));
    devices_->setMinimumHeight(26);
    auto* choice = new QHBoxLayout;
    choice->addWidget(profile_, 1);
    choice->addWidget(save_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(title);
    layout->addLayout(choice);
    layout->addWidget(rows_, 1);
    connect(&services.preview, &Preview::ticked, this, &SeatPanel::refresh);
    connect(&services.document, &Document::changed, this,
            [this] { save_->setEnabled(profileAsset() && services_.document.isDirty(profileAsset()->file->path)); });
    refresh();
}

const Asset* SeatPanel::profileAsset() const {
    const Asset* asset = services_.document.project().named(profileOf(services_.preview, player_));
    return asset && asset->isOfType(Rebinds::typeName) && asset->isReadable() ? asset : nullptr;
}

void SeatPanel::refresh() {
    devices_->setText(services_.keys.devicesOf(player_));
    if (const std::string name = profileOf(services_.preview, player_); std::exchange(shownProfile_, name) != name)
        showProfile(name);
}

void SeatPanel::showProfile(const std::string& name) {
    const Asset* asset = profileAsset();
    profile_->setCurrent(itemFor(name));
    save_->setEnabled(asset && services_.document.isDirty(asset->file->path));
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 4, 4, 0);
    if (asset) {
        layout->addWidget(makeRebindRows(
            FieldRef(std::make_shared<FormContext>(FormContext{services_, asset->file->path}), *asset->type->shape)));
        const auto showOptions = [this, path = asset->file->path] {
            emit services_.document.revealRequested(path, "/options");
        };
        QPushButton* options = textButton("rebinds", tr("Options"), showOptions);
        options->setToolTip(tr("Hold or toggle, sensitivity and inversion, in the profile's editor"));
        layout->addWidget(options, 0, Qt::AlignRight);
    } else {
        layout->addWidget(
            mutedLabel(tr("A profile holds this player's own keys. It changes no other player, and no context.")));
        layout->addWidget(textButton("rebinds", tr("Change Keys"), [this] { createProfile(); }), 0, Qt::AlignLeft);
    }
    layout->addStretch();
    if (QWidget* old = rows_->takeWidget()) {
        old->setParent(this);
        discard(old, *this->layout());
    }
    rows_->setWidget(page);
}

void SeatPanel::createProfile() {
    const std::string name = freeName(services_.document.project(), player_ == 0 ? "PlayerOne" : "PlayerTwo");
    createAsset(services_.document, Rebinds::typeName, name);
    services_.preview.steering.setProfile(player_, name);
}

void SeatPanel::saveProfile() {
    const Asset* asset = profileAsset();
    if (!asset)
        return;
    const SaveReport report = services_.document.save({asset->file->path});
    if (!report.isSaved())
        QMessageBox::warning(
            this, tr("Not Saved"),
            report.conflicts.empty()
                ? asSentence(report.problems.back().message)
                : tr("Another program has changed its file. File > Save lets you choose which to keep."));
}

} // namespace stirrup
