find_package(PkgConfig REQUIRED)
find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(assimp 5.2 REQUIRED)
pkg_check_modules(sleef REQUIRED IMPORTED_TARGET sleef)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

if(STIRRUP_STUDIO)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg 3DCore 3DRender 3DExtras 3DLogic)
    find_package(SDL2 2.24 REQUIRED)
    find_package(Threads REQUIRED)
    # What nearly every file of the studio includes, for precompiling.
    set(STIRRUP_QT_HEADERS <QApplication> <QBoxLayout> <QLabel> <QLineEdit> <QMenu> <QMouseEvent> <QPainter>
        <QPushButton> <QTimer> <QToolButton> <QTreeWidget> <QUndoStack> <filesystem> <fmt/core.h> <functional>
        <glm/common.hpp> <glm/geometric.hpp> <map> <span> <variant>)
endif()
