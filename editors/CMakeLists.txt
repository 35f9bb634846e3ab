stirrup_library(editors PRECOMPILE ${STIRRUP_QT_HEADERS} PUBLIC stirrup_replay stirrup_looks stirrup_models stirrup_exchange stirrup_analysis Qt6::Widgets Qt6::Svg)
set_target_properties(stirrup_editors PROPERTIES AUTOMOC ON)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(stirrup_editors icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons}
                 ${PROJECT_SOURCE_DIR}/resources/studio.qss ${PROJECT_SOURCE_DIR}/resources/starting_points.json)
