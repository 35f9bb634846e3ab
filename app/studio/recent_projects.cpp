#include "app/studio/recent_projects.h"

#include "core/assets/files.h"
#include "core/project/asset_file.h"
#include "editors/widgets/text.h"

#include <QFileDialog>
#include <QSettings>

namespace stirrup {

namespace fs = std::filesystem;
namespace {

constexpr qsizetype mostRecent = 10;

QStringList stored() {
    const QSettings settings;
    // Settings from before there was a list have only the last one.
    return settings.value("recentProjects", settings.value("lastProject")).toStringList();
}

QString textOf(const fs::path& folder) {
    return QDir::cleanPath(qs(toUtf8(absolutePath(folder))));
}

QStringList storedWithout(const fs::path& folder) {
    QStringList folders = stored();
    folders.removeIf([&](const QString& one) { return QDir::cleanPath(one) == textOf(folder); });
    return folders;
}

} // namespace

std::vector<fs::path> recentProjects() {
    std::vector<fs::path> folders;
    for (const QString& folder : stored())
        folders.push_back(toPath(QDir::cleanPath(folder).toStdString()));
    return folders;
}

void rememberProject(const fs::path& folder) {
    QSettings().setValue("recentProjects", (QStringList{textOf(folder)} + storedWithout(folder)).mid(0, mostRecent));
}

void forgetProject(const fs::path& folder) {
    QSettings().setValue("recentProjects", storedWithout(folder));
}

bool isProject(const fs::path& folder) {
    return stampOf(folder / projectFileName).has_value();
}

std::optional<fs::path> askToOpenProject(QWidget* parent) {
    const QString file = QFileDialog::getOpenFileName(parent, QObject::tr("Open a Project"), {},
                                                      QObject::tr("Stirrup project (project.json)"));
    return file.isEmpty() ? std::nullopt : projectFolderAt(toPath(file.toStdString()));
}

} // namespace stirrup
