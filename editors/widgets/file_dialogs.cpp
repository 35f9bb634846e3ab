#include "editors/widgets/file_dialogs.h"

#include "core/assets/files.h"
#include "editors/widgets/text.h"

#include <QFileDialog>

namespace stirrup {

namespace {

std::string fromAsset(const QString& chosen, const Project& project, const std::string& assetPath) {
    const QDir folder(qs(toUtf8(absolutePath(project.root() / toPath(assetPath)).parent_path())));
    return chosen.isEmpty() ? "" : folder.relativeFilePath(chosen).toStdString();
}

} // namespace

std::string askForMeshFile(QWidget* parent, const Project& project, const std::string& assetPath) {
    return fromAsset(QFileDialog::getOpenFileName(parent, QObject::tr("Choose a Mesh"),
                                                  qs(toUtf8(absolutePath(project.root()))),
                                                  QObject::tr("Meshes (*.glb *.gltf *.fbx *.obj)")),
                     project, assetPath);
}

std::string askForFolder(QWidget* parent, const Project& project, const std::string& assetPath) {
    return fromAsset(QFileDialog::getExistingDirectory(parent, QObject::tr("Choose a Folder"),
                                                       qs(toUtf8(absolutePath(project.root())))),
                     project, assetPath);
}

std::string askForImageFile(QWidget* parent, const Project& project, const std::string& assetPath) {
    return fromAsset(QFileDialog::getOpenFileName(parent, QObject::tr("Choose an Image"),
                                                  qs(toUtf8(absolutePath(project.root()))),
                                                  QObject::tr("Images (*.png *.jpg *.jpeg *.svg)")),
                     project, assetPath);
}

} // namespace stirrup
