#include "editors/abilities/new_ability_dialog.h"

#include "editors/document/asset_operations.h"
#include "editors/forms/value_editors.h"
#include "editors/live/key_button.h"
#include "editors/widgets/picker.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include "editors/widgets/two_line_delegate.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace stirrup {

NewAbilityDialog::NewAbilityDialog(const Services& services, QWidget* parent)
    : QDialog(parent), document_(services.document), points_(new QListWidget),
      name_(new QLineEdit), keys_{new KeyButton(services.keys), new KeyButton(services.keys)},
      context_(new Picker([this] { return assetItems(document_.project(), MappingContext::typeName); })),
      hasInput_(new QCheckBox(tr("The player starts it"))), input_(new QWidget), practice_(new QCheckBox),
      outcome_(mutedLabel()) {
    setWindowTitle(tr("New Ability"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(780, 610);
    points_->setObjectName("starting points");
    points_->setAccessibleName(tr("Starting points"));
    points_->setItemDelegate(new TwoLineDelegate(points_));
    points_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Json& point : startingPoints())
        (new QListWidgetItem(labelFor(point["name"].text()), points_))
            ->setData(TwoLineDelegate::helpRole, qs(point["help"].text()));
    name_->setObjectName("ability name");
    keys_[0]->setObjectName("ability key");
    keys_[1]->setObjectName("ability pad key");
    hasInput_->setObjectName("has input");
    hasInput_->setChecked(true);
    hasInput_->setToolTip(tr("Untick it for a move that only follows another. It then gets no action and no keys"));
    practice_->setObjectName("practice");
    outcome_->setObjectName("outcome");
    outcome_->setAlignment(Qt::AlignTop);
    const std::string usual = usualContext(document_.project());
    context_->setCurrent({usual, usual.empty() ? tr("A new one") : qs(usual)});

    const auto addField = [](QBoxLayout* column, const QString& label, QWidget* field) {
        column->addWidget(headingLabel(label));
        column->addWidget(field);
        column->addSpacing(4);
    };
    auto* inputs = new QVBoxLayout(input_);
    inputs->setContentsMargins(0, 0, 0, 0);
    addField(inputs, tr("Key"), keys_[0]);
    addField(inputs, tr("Gamepad key"), keys_[1]);
    addField(inputs, tr("Context"), context_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    create_ = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    create_->setObjectName("create ability");
    create_->setDefault(true);
    auto* choices = new QVBoxLayout;
    addField(choices, tr("Name"), name_);
    choices->addWidget(hasInput_);
    choices->addWidget(input_);
    choices->addWidget(practice_);
    choices->addWidget(outcome_, 1);
    choices->addWidget(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(14);
    layout->addWidget(points_, 11);
    layout->addLayout(choices, 9);

    connect(points_, &QListWidget::currentRowChanged, this, &NewAbilityDialog::choosePoint);
    connect(points_, &QListWidget::itemDoubleClicked, create_, &QPushButton::click);
    connect(name_, &QLineEdit::textChanged, this, &NewAbilityDialog::validate);
    connect(hasInput_, &QCheckBox::clicked, input_, &QWidget::setEnabled);
    connect(hasInput_, &QCheckBox::clicked, this, &NewAbilityDialog::validate);
    connect(practice_, &QCheckBox::clicked, this, &NewAbilityDialog::validate);
    connect(&document_, &Document::changed, this, &NewAbilityDialog::validate);
    for (KeyButton* key : keys_)
        connect(key, &KeyButton::chosen, this, [this, key](const std::string& name) {
            key->showKey(name);
            isKeyChosen_[key == keys_[0] ? 0 : 1] = true;
            validate();
        });
    connect(context_, &Picker::picked, this, [this](const std::string& name) {
        context_->setCurrent({name, qs(name)});
        validate();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &NewAbilityDialog::create);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    points_->setCurrentRow(0);
    points_->setFocus();
}

NewAbility NewAbilityDialog::wanted() const {
    NewAbility all{&startingPoints()[std::max(points_->currentRow(), 0)],
                   name_->text().trimmed().toStdString(),
                   {},
                   context_->current(),
                   practice_->isChecked()};
    if (const std::string_view prefix = findAssetType("ability")->prefix; all.name.starts_with(prefix))
        all.name.erase(0, prefix.size());
    for (const KeyButton* button : keys_)
        if (const Key key = findKey(button->key()).value_or(Key::None);
            hasInput_->isChecked() && key != Key::None && std::ranges::count(all.keys, key) == 0)
            all.keys.push_back(key);
    return all;
}

void NewAbilityDialog::choosePoint() {
    NewAbility fresh = wanted();
    const Json& point = *fresh.point;
    fresh.addsPractice = true;
    fresh.name = point["name"].text();
    for (int number = 2; number < 100 && problemOf(document_.project(), fresh); ++number)
        fresh.name = point["name"].text() + static_cast<char>('A' + (number - 1) % 26);
    if (!name_->isModified())
        name_->setText(qs(problemOf(document_.project(), fresh) ? point["name"].text() : fresh.name));
    const std::vector<Key> usual = usualKeys(document_.project(), fresh.context, point);
    for (size_t place = 0; place < keys_.size(); ++place)
        if (!isKeyChosen_[place])
            keys_[place]->showKey(std::string(nameOf(place < usual.size() ? usual[place] : Key::None)));
    hasInput_->setVisible(point.find("keys"));
    input_->setVisible(point.find("keys"));
    practice_->setVisible(point.find("practice"));
    practice_->setText(tr("In the level, add %1").arg(qs(point["practice"].text())));
    practice_->setChecked(suitsPractice(document_.project(), point));
    validate();
}

void NewAbilityDialog::validate() {
    const NewAbility now = wanted();
    const std::optional<QString> problem = problemOf(document_.project(), now);
    create_->setEnabled(!problem);
    setTone(outcome_, problem ? std::optional(Severity::error) : std::nullopt);
    if (problem)
        return outcome_->setText(*problem);
    QStringList made;
    for (const Json::Member& asset : (*now.point)["assets"].members())
        made << qs(asset.name).replace('$', qs(now.name));
    const auto isFree = [&](Key key) { return actionOnKey(document_.project(), now.context, key).empty(); };
    if (now.point->find("keys") && std::ranges::any_of(now.keys, isFree))
        made << qs(freeName(document_.project(), "IA_" + now.name));
    QStringList lines{tr("This makes %1: plain data, to edit as you like.").arg(made.join(", "))};
    for (const Key key : now.keys)
        if (const std::string action = actionOnKey(document_.project(), now.context, key); !action.empty())
            lines << tr("%1 belongs to %2, which will start this too.").arg(qs(labelOf(key)), qs(action));
    outcome_->setText(lines.join("\n\n"));
}

void NewAbilityDialog::create() {
    if (problemOf(document_.project(), wanted()))
        return;
    const std::string path = createAbility(document_, wanted());
    accept();
    emit document_.revealRequested(path, {});
}

} // namespace stirrup
