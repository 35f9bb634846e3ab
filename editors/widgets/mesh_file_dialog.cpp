#include "editors/widgets/mesh_file_dialog.h"

#include "core/assets/files.h"
#include "editors/widgets/text.h"

#include <QFileDialog>

namespace stirrup {

std::string askForMeshFile(QWidget* parent, const Project& project, const std::string& levelPath) {
    const QDir folder(qs(toUtf8(absolute(project.root() / toPath(levelPath)).parent_path())));
    const QString file =
        QFileDialog::getOpenFileName(parent, QObject::tr("Choose a Mesh"), qs(toUtf8(absolute(project.root()))),
                                     QObject::tr("Meshes (*.glb *.gltf *.fbx *.obj)"));
    return file.isEmpty() ? "" : folder.relativeFilePath(file).toStdString();
}

} // namespace stirrup
