stirrup_library(viewport PRECOMPILE ${STIRRUP_QT_HEADERS} PUBLIC stirrup_editors PRIVATE Qt6::3DCore Qt6::3DRender Qt6::3DExtras Qt6::3DLogic)
set_target_properties(stirrup_viewport PROPERTIES AUTOMOC ON)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(stirrup_viewport shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})
