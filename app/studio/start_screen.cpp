#include "app/studio/start_screen.h"

#include "app/studio/recent_projects.h"
#include "app/templates/templates.h"
#include "core/assets/files.h"
#include "editors/document/asset_operations.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include "editors/widgets/two_line_delegate.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QToolButton>

namespace stirrup {

namespace fs = std::filesystem;
namespace {

constexpr int folderRole = TwoLineDelegate::helpRole + 1;

QListWidget* makeList(const QString& name) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(name);
    list->setItemDelegate(new TwoLineDelegate(list));
    list->setMouseTracking(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

QString shown(const fs::path& folder) {
    return QDir::toNativeSeparators(qs(toUtf8(folder)));
}

} // namespace

StartScreen::StartScreen(Intent intent, QWidget* parent)
    : QDialog(parent), recent_(makeList("recent projects")),
      noRecent_(mutedLabel(tr("The projects that you open will be listed here."))), templates_(makeList("templates")),
      name_(new QLineEdit), place_(new QLineEdit), outcome_(mutedLabel()) {
    setWindowTitle("Stirrup");
    resize(820, 430);
    QLabel* title = headingLabel("Stirrup");
    title->setProperty("role", "title");
    auto* header = new QHBoxLayout;
    header->setSpacing(8);
    header->addWidget(iconLabel("stirrup", 28));
    header->addWidget(title);
    header->addWidget(mutedLabel(tr("Author how a game is controlled, and feel it at once.")), 1);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(24);
    columns->addLayout(makeRecentColumn(), 1);
    columns->addLayout(makeNewColumn(), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 14, 18, 16);
    layout->setSpacing(14);
    layout->addLayout(header);
    layout->addLayout(columns, 1);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false); // Enter belongs to the column that has the keyboard.

    listRecent();
    validate();
    (intent == Intent::any && recent_->count() > 0 ? recent_ : templates_)->setFocus();
}

QLayout* StartScreen::makeRecentColumn() {
    connect(recent_, &QListWidget::itemActivated, this, &StartScreen::openRecent);
    connect(recent_, &QListWidget::itemClicked, this, &StartScreen::openRecent);
    recent_->setContextMenuPolicy(Qt::ActionsContextMenu);
    recent_
        ->addAction(tr("Remove from the List"), Qt::Key_Delete, this,
                    [this] {
                        if (const QListWidgetItem* item = recent_->currentItem())
                            forgetProject(toPath(item->data(folderRole).toString().toStdString()));
                        listRecent();
                    })
        ->setShortcutContext(Qt::WidgetShortcut);
    noRecent_->setAlignment(Qt::AlignCenter);
    noRecent_->setProperty("role", "empty");
    QPushButton* open = textButton("folder", tr("Open a Project…"), [this] {
        if (const auto folder = askToOpenProject(this))
            finish(*folder);
    });
    open->setShortcut(QKeySequence::Open);

    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(headingLabel(tr("Recent projects")));
    column->addWidget(recent_, 1);
    column->addWidget(noRecent_, 1);
    column->addWidget(open, 0, Qt::AlignLeft);
    return column;
}

QLayout* StartScreen::makeNewColumn() {
    constexpr std::array icons{"character", "project", "mount", "ability", "level"};
    static_assert(icons.size() == projectTemplates.size());
    for (size_t i = 0; i < icons.size(); ++i)
        (new QListWidgetItem(iconNamed(icons[i]), labelFor(projectTemplates[i].name), templates_))
            ->setData(TwoLineDelegate::helpRole, qs(projectTemplates[i].help));
    templates_->setCurrentRow(0);

    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    place_->setText(QSettings().value("placeForProjects", QDir::toNativeSeparators(documents)).toString());
    place_->setObjectName("project place");
    name_->setObjectName("project name");
    name_->setText("MyGame");
    for (int number = 2; isProject(newFolder()); ++number)
        name_->setText(QString("MyGame%1").arg(number));
    for (QLineEdit* field : {name_, place_}) {
        connect(field, &QLineEdit::textChanged, this, &StartScreen::validate);
        connect(field, &QLineEdit::returnPressed, this, &StartScreen::create);
    }
    connect(templates_, &QListWidget::itemActivated, this, &StartScreen::create);
    auto* placeRow = new QHBoxLayout;
    placeRow->addWidget(place_);
    placeRow->addWidget(iconButton("folder", tr("Choose the folder to make it in"), [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, {}, place_->text()); !folder.isEmpty())
            place_->setText(QDir::toNativeSeparators(folder));
    }));
    auto* form = new QFormLayout;
    form->setSpacing(6);
    form->addRow(tr("&Name"), name_);
    form->addRow(tr("In"), placeRow);
    outcome_->setObjectName("project outcome");
    outcome_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    outcome_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 4);
    outcome_->setAlignment(Qt::AlignTop);
    create_ = textButton("add", tr("Create Project"), [this] { create(); });

    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(headingLabel(tr("New project")));
    column->addWidget(templates_, 1);
    column->addLayout(form);
    column->addWidget(outcome_);
    column->addWidget(create_, 0, Qt::AlignRight);
    return column;
}

void StartScreen::listRecent() {
    recent_->clear();
    for (const fs::path& folder : recentProjects()) {
        const bool isThere = isProject(folder);
        auto* item = new QListWidgetItem(iconNamed(isThere ? "project" : "warning"),
                                         qs(toUtf8(folder.filename())) + (isThere ? "" : tr(" (not found)")), recent_);
        item->setData(TwoLineDelegate::helpRole, shown(folder.parent_path()));
        item->setData(folderRole, qs(toUtf8(folder)));
        item->setToolTip(isThere ? shown(folder) : tr("It has moved, or its drive is not there. Del removes it"));
    }
    recent_->setCurrentRow(0);
    recent_->setHidden(recent_->count() == 0);
    noRecent_->setHidden(recent_->count() > 0);
}

void StartScreen::openRecent() {
    if (const QListWidgetItem* item = recent_->currentItem())
        if (const fs::path folder = toPath(item->data(folderRole).toString().toStdString()); isProject(folder))
            finish(folder);
}

fs::path StartScreen::newFolder() const {
    QString place = place_->text().trimmed().remove('"');
    if (place == "~" || place.startsWith("~/"))
        place.replace(0, 1, QDir::homePath());
    return givenPath(place.toStdString()) / toPath(name_->text().trimmed().toStdString());
}

QString StartScreen::findProblem() const {
    if (const auto problem = fileNameProblem(name_->text().trimmed().toStdString()))
        return *problem;
    if (!isAbsolute(newFolder()))
        return tr("Give the whole path of the folder to make it in.");
    if (isProject(newFolder()))
        return tr("There is a project of this name already. Open it, or choose another name.");
    for (fs::path outer = newFolder().parent_path(); outer.has_relative_path(); outer = outer.parent_path())
        if (isProject(outer) && readAssetFile(outer, std::string(projectFileName))->type)
            return tr("That is inside the project %1. Choose a folder outside it.").arg(shown(outer));
    return {};
}

void StartScreen::validate() {
    const QString problem = findProblem();
    outcome_->setText(problem.isEmpty() ? tr("Makes %1").arg(shown(newFolder())) : problem);
    setTone(outcome_, problem.isEmpty() ? std::nullopt : std::optional(Severity::error));
    create_->setEnabled(problem.isEmpty());
}

void StartScreen::create() {
    if (!findProblem().isEmpty() || !isVisible())
        return;
    try {
        createProject(newFolder(), projectTemplates[std::max(templates_->currentRow(), 0)].name);
        QSettings().setValue("placeForProjects", place_->text());
        finish(newFolder());
    } catch (const FileError& error) {
        outcome_->setText(asSentence(error.what()));
        setTone(outcome_, Severity::error);
    }
}

void StartScreen::finish(const fs::path& folder) {
    if (!isVisible()) // A double click comes as a click too.
        return;
    chosen_ = folder;
    accept();
}

} // namespace stirrup
