include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Stirrup)
install(TARGETS stirrup_api EXPORT Stirrup INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(PROGRAMS ${PROJECT_BINARY_DIR}/lib/libstirrup_godot.so TYPE LIB OPTIONAL) # From ./dev godot.
install(DIRECTORY core/api/include/ TYPE INCLUDE)
install(EXPORT Stirrup FILE StirrupConfig.cmake NAMESPACE Stirrup:: DESTINATION ${package_folder})
write_basic_package_version_file(StirrupConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/StirrupConfigVersion.cmake DESTINATION ${package_folder})

# From where the file lies, so that it holds for any prefix.
file(RELATIVE_PATH pc_libdir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(resources/package/stirrup.pc.in stirrup.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/stirrup.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(manual_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/stirrup)
install(FILES README.md CHANGELOG.md DESTINATION ${manual_folder})
install(DIRECTORY docs DESTINATION ${manual_folder})
install(DIRECTORY ${PROJECT_BINARY_DIR}/notices/share/ TYPE DATA OPTIONAL) # From ./dev package.
install(DIRECTORY samples/runtime DESTINATION ${manual_folder}/samples)

if(STIRRUP_HAS_TOOLS)
    install(TARGETS stirrup)
endif()
if(STIRRUP_STUDIO)
    install(TARGETS stirrup-studio)
    # A cross build cannot run windeployqt. packaging/windows_package.py does its work there.
    if(WIN32 AND NOT CMAKE_CROSSCOMPILING)
        find_program(WINDEPLOYQT NAMES windeployqt6 windeployqt HINTS ${QT6_INSTALL_PREFIX}/tools/Qt6/bin ${QT6_INSTALL_PREFIX}/bin REQUIRED)
        install(CODE "execute_process(COMMAND \"${WINDEPLOYQT}\" --no-translations
                      \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/stirrup-studio.exe\" COMMAND_ERROR_IS_FATAL ANY)")
    elseif(NOT WIN32)
        install(FILES resources/package/stirrup-studio.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
        install(FILES resources/icons/stirrup.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
    endif()
    # What is loaded at run time, and so is not among the libraries that dpkg-shlibdeps sees.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6svg6, libgl1-mesa-dri")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-inter)
endif()

set(CPACK_PACKAGE_NAME stirrup)
set(CPACK_PACKAGE_CONTACT "The Stirrup project" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION "The studio, the command line, and the runtime library with its headers.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
if(WIN32)
    set(CPACK_GENERATOR ZIP)
else()
    set(CPACK_GENERATOR DEB)
endif()
include(CPack)
