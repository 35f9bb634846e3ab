#include "app/studio/project_dialogs.h"

#include "app/templates/templates.h"
#include "core/assets/files.h"
#include "core/sim/asset_file.h"
#include "editors/widgets/text.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace stirrup {
namespace fs = std::filesystem;

std::optional<fs::path> askToOpenProject(QWidget* parent) {
    const QString file = QFileDialog::getOpenFileName(parent, QObject::tr("Open a Project"), {},
                                                      QObject::tr("Stirrup project (project.json)"));
    return file.isEmpty() ? std::nullopt : projectFolderAt(toPath(file.toStdString()));
}

std::optional<fs::path> askForNewProject(QWidget* parent) {
    const QString title = QObject::tr("New Project");
    QStringList choices;
    for (const Choice& choice : projectTemplates)
        choices << qs(choice.help);
    bool isChosen = false;
    const QString choice =
        QInputDialog::getItem(parent, title, QObject::tr("Start from:"), choices, 0, false, &isChosen);
    while (isChosen) {
        const QString folder =
            QFileDialog::getExistingDirectory(parent, QObject::tr("Choose an Empty Folder for the Project"));
        if (folder.isEmpty())
            break;
        try {
            createProject(toPath(folder.toStdString()), projectTemplates[choices.indexOf(choice)].name);
            return toPath(folder.toStdString());
        } catch (const FileError& error) {
            QMessageBox::warning(parent, title, folder + ": " + qs(error.what()));
        }
    }
    return std::nullopt;
}

std::optional<fs::path> chooseFirstProject() {
    const fs::path last = toPath(QSettings().value("lastProject").toString().toStdString());
    if (std::error_code ignored; !last.empty() && exists(last / projectFileName, ignored))
        return last;
    while (true) {
        QMessageBox welcome(QMessageBox::NoIcon, "Stirrup",
                            QObject::tr("Author how a game is controlled, and feel it at once."), QMessageBox::Close);
        const QPushButton* create = welcome.addButton(QObject::tr("New Project…"), QMessageBox::AcceptRole);
        const QPushButton* open = welcome.addButton(QObject::tr("Open a Project…"), QMessageBox::AcceptRole);
        welcome.exec();
        if (welcome.clickedButton() != create && welcome.clickedButton() != open)
            return std::nullopt;
        if (auto folder = welcome.clickedButton() == create ? askForNewProject(nullptr) : askToOpenProject(nullptr))
            return folder;
    }
}

void rememberProject(const fs::path& folder) {
    QSettings().setValue("lastProject", qs(toUtf8(absolute(folder))));
}

} // namespace stirrup
