#include "editors/input/recipe_menu.h"

#include "editors/document/asset_operations.h"
#include "editors/forms/value_editors.h"
#include "editors/input/deed_items.h"
#include "editors/input/recipes.h"
#include "editors/live/key_button.h"
#include "editors/widgets/picker.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace stirrup {
namespace {

using Names = std::vector<std::string>;
using Answers = std::vector<recipes::Deed>;

struct NameQuestion {
    QString label;
    std::string_view type;
    std::string suggestion;
};

/// Asks for a key, and for assets that may exist or be new. Everything starts filled in, so Enter is enough.
class RecipeDialog : public QDialog {
public:
    RecipeDialog(QWidget* parent, const FieldRef& context, const QString& title, const QString& explanation,
                 std::vector<NameQuestion> questions,
                 const std::function<void(const std::string& key, const Answers&)>& apply)
        : QDialog(parent), project_(context.context().project()), path_(context.context().path),
          questions_(std::move(questions)), key_(new KeyButton(context.context().services.keys)) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(title);
        setMinimumWidth(440);
        auto* form = new QFormLayout(this);
        form->addRow(mutedLabel(explanation));
        key_->showKey(firstFreeKey(context));
        connect(key_, &KeyButton::chosen, key_, &KeyButton::showKey);
        key_->setObjectName("recipe key");
        form->addRow(tr("Key"), key_);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setObjectName("recipe ok");
        QLabel* problem = mutedLabel();
        setTone(problem, Severity::error);
        problem->setMinimumHeight(2 * fontMetrics().lineSpacing() + 4);
        const auto validate = [=, this] {
            problem->setText(findProblem());
            buttons->button(QDialogButtonBox::Ok)->setEnabled(problem->text().isEmpty());
        };
        connect(key_, &KeyButton::chosen, this, validate);
        for (const NameQuestion& question : questions_) {
            auto* box = boxes_.emplace_back(new QComboBox);
            box->setEditable(true);
            for (const std::string_view name : project_.catalog().namesOfType(question.type))
                box->addItem(iconNamed(question.type), qs(name));
            box->setCurrentIndex(-1);
            box->setEditText(qs(freeName(project_, question.suggestion)));
            auto* row = new QHBoxLayout;
            if (question.type == InputAction::typeName)
                row->addWidget(makeCommandPicker(box, question.suggestion), 1);
            row->addWidget(box, 1);
            form->addRow(question.label, row);
            connect(box, &QComboBox::editTextChanged, this, validate);
        }
        form->addRow(problem);
        form->addRow(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(this, &QDialog::accepted, this, [=, this] { apply(key_->key(), answers()); });
        commands_.empty() ? boxes_.front()->setFocus() : commands_.front()->setFocus();
    }

private:
    static bool maps(const Json& context, const std::string& key) {
        return std::ranges::any_of(context["mappings"].items(),
                                   [&](const Json& mapping) { return mapping["key"].text() == key; });
    }

    static std::string firstFreeKey(const FieldRef& context) {
        for (const char* key : {"E", "F", "R", "Q", "X", "Z", "G", "T"})
            if (!maps(context.value(), key))
                return key;
        return "None";
    }

    /// Until a name has been typed or chosen, the action is named after its command.
    Picker* makeCommandPicker(QComboBox* action, const std::string& suggestion) {
        const PickItem nothing{"", tr("No command")};
        std::vector<PickItem> items = deedItems(project_);
        items.insert(items.begin(), nothing);
        auto* picker = new Picker([=] { return items; });
        picker->setObjectName(QString("recipe command %1").arg(commands_.size()));
        picker->setAutoDefault(false);
        picker->setToolTip(tr("What it does in the game"));
        picker->setCurrent(nothing);
        connect(picker, &Picker::picked, this,
                [=, this, offered = action->currentText()](const std::string& command) mutable {
                    picker->setCurrent(*std::ranges::find(items, command, &PickItem::value));
                    std::string name = command.empty() ? suggestion : deedOfItem(command).action;
                    if (action->currentText() != qs(name) && std::ranges::count(names(), name) > 0)
                        name += suggestion.substr(suggestion.find('_') + 1);
                    if (action->currentText() == offered)
                        action->setEditText(offered = qs(freeName(project_, name)));
                });
        return commands_.emplace_back(picker);
    }

    Answers answers() const {
        Answers all;
        for (const std::string& name : names()) {
            all.push_back(deedOfItem(all.size() < commands_.size() ? commands_[all.size()]->current() : ""));
            all.back().action = name;
        }
        return all;
    }

    Names names() const {
        Names all;
        for (const QComboBox* box : boxes_)
            all.push_back(box->currentText().trimmed().toStdString());
        return all;
    }

    QString findProblem() const {
        const Names all = names();
        if (all.size() == 2 && sameName(all[0], all[1]))
            return tr("Choose two different actions.");
        for (size_t i = 0; i < all.size(); ++i) {
            const Asset* existing = project_.named(all[i]);
            if (existing && !existing->isOfType(questions_[i].type))
                return tr("%1 is another type of asset.").arg(qs(existing->name));
            if (existing && existing->file->path == path_)
                return tr("Letting go of the key would remove this very context. Choose another.");
            if (existing && maps(existing->canonical.tree, key_->key()))
                return tr("%1 maps this key too, and would take it over. Choose another key.").arg(qs(existing->name));
            if (const auto problem = existing ? std::nullopt : nameProblem(project_, all[i]))
                return *problem;
        }
        return {};
    }

    const Project& project_;
    std::string path_;
    std::vector<NameQuestion> questions_;
    KeyButton* key_;
    std::vector<QComboBox*> boxes_;
    std::vector<Picker*> commands_;
};

/// A submenu of the 2D actions, and of a new one.
void add2dRecipe(QMenu& menu, const QString& title, const Project& project, const std::string& newName,
                 const std::function<void(const std::string&)>& apply) {
    QMenu* targets = menu.addMenu(title);
    for (const auto& action : project.definitions().input->actions)
        if (action->valueType >= ValueType::axis2d)
            targets->addAction(iconNamed(InputAction::typeName), qs(action.name),
                               [apply, name = action.name] { apply(name); });
    const std::string name = freeName(project, newName);
    QAction* fresh =
        targets->addAction(iconNamed("add"), QObject::tr("New action %1").arg(qs(name)), [=] { apply(name); });
    if (name == newName && targets->actions().size() > 1) // The others are then for something else.
        targets->insertAction(targets->actions().front(), fresh);
}

void fillMenu(QMenu& menu, const FieldRef& context) {
    Document* document = &context.document();
    const std::string path = context.context().path;
    QWidget* parent = menu.parentWidget();
    using Add = std::function<void(Document&, const std::string& path, const std::string& action)>;
    const auto offer = [&](const QString& title, const std::string& newName, const Add& add) {
        add2dRecipe(menu, title, document->project(), newName, [=](const std::string& action) {
            add(*document, path, action);
            emit context.context().services.preview.playRequested();
        });
    };
    const auto stick = [](Key key) {
        return [key](Document& edited, const std::string& file, const std::string& action) {
            recipes::addStick(edited, file, action, key);
        };
    };
    offer(QObject::tr("WASD to 2D"), "IA_Move", recipes::addWasd);
    offer(QObject::tr("Mouse Look"), "IA_Look", recipes::addMouseLook);
    offer(QObject::tr("Left Stick with Dead Zone"), "IA_Move", stick(Key::Gamepad_Left2D));
    offer(QObject::tr("Right Stick with Dead Zone"), "IA_Look", stick(Key::Gamepad_Right2D));
    offer(QObject::tr("Gyro Aiming"), "IA_Look", recipes::addGyro);
    offer(QObject::tr("Flick Stick"), "IA_Look", recipes::addFlickStick);
    menu.addAction(QObject::tr("Tap and Hold on One Button…"), [=] {
        (new RecipeDialog(
             parent, context, QObject::tr("Tap and Hold on One Button"),
             QObject::tr(
                 "A press shorter than 0.25 s fires one action on release; a longer one fires the "
                 "other while it lasts. Choose what each does, and an action for it: an existing one, or a new name."),
             {{QObject::tr("On a tap"), InputAction::typeName, "IA_Tap"},
              {QObject::tr("On a hold"), InputAction::typeName, "IA_Hold"}},
             [=](const std::string& key, const Answers& answers) {
                 recipes::addTapAndHold(*document, path, key, answers[0], answers[1]);
             }))
            ->open();
    });
    menu.addAction(QObject::tr("A Context While a Key Is Held…"), [=] {
        (new RecipeDialog(
             parent, context, QObject::tr("A Context While a Key Is Held"),
             QObject::tr("Adds an action on the key, bound to add the context on press and to remove it on "
                         "release. Choose an existing context, or type a new name."),
             {{QObject::tr("Context"), MappingContext::typeName, "IMC_Alternate"}},
             [=](const std::string& key, const Answers& answers) {
                 recipes::addContextWhileHeld(*document, path, key, answers[0].action);
             }))
            ->open();
    });
}

} // namespace

QWidget* makeRecipeButton(const FieldRef& context) {
    auto* menu = new QMenu;
    QPushButton* button = menuButton("recipe", QObject::tr("Recipes"), menu);
    button->setToolTip(QObject::tr("Add a common set-up in one step"));
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        fillMenu(*menu, context);
    });
    return button;
}

} // namespace stirrup
