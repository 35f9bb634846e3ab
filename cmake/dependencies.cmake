find_package(PkgConfig REQUIRED)
find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
pkg_check_modules(sleef REQUIRED IMPORTED_TARGET sleef)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

# The library needs nothing more, so a game's build does without the command line if it must.
if(STIRRUP_STUDIO OR STIRRUP_TESTS OR STIRRUP_FUZZERS)
    set(needed REQUIRED)
else()
    set(needed QUIET)
endif()
find_package(CLI11 ${needed})
find_package(assimp 5.2 ${needed})
if(CLI11_FOUND AND assimp_FOUND)
    set(STIRRUP_HAS_TOOLS ON)
else()
    message(STATUS "Only libstirrup is built: the stirrup program needs CLI11 and assimp.")
endif()

if(STIRRUP_STUDIO)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg 3DCore 3DRender 3DExtras 3DLogic)
    find_package(SDL2 2.24 REQUIRED)
    find_package(Threads REQUIRED)
    # What nearly every file of the studio includes, for precompiling.
    set(STIRRUP_QT_HEADERS <QApplication> <QBoxLayout> <QLabel> <QLineEdit> <QMenu> <QMouseEvent> <QPainter>
        <QPushButton> <QTimer> <QToolButton> <QTreeWidget> <QUndoStack> ${STIRRUP_SIM_HEADERS})
endif()
