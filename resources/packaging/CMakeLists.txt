# `cmake --install`, and `cpack -G DEB`.
include(GNUInstallDirs)
set(generated ${CMAKE_CURRENT_BINARY_DIR})

file(READ ${ATELIER_ACORN_LICENCE} acorn_notice)
file(READ ${ATELIER_DOMINO_LICENCE} domino_notice)
configure_file(copyright copyright @ONLY)
if(WIN32)
    add_subdirectory(windows)
    return()
endif()

# Writes `source` with its @VARIABLES@ filled in, compressed as Debian wants, and installs it in `destination`.
function(install_compressed source destination)
    configure_file(${source} ${source} @ONLY)
    execute_process(COMMAND gzip -9n INPUT_FILE ${generated}/${source} OUTPUT_FILE ${generated}/${source}.gz
        COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${generated}/${source}.gz DESTINATION ${destination})
endfunction()

set(CPACK_PACKAGE_CONTACT "Atelier 2048" CACHE STRING "Who answers for the Debian package, as Name <address>")
set(ATELIER_METADATA_LICENCE "" CACHE STRING "The licence of the AppStream file, as an SPDX identifier")
if(ATELIER_METADATA_LICENCE)
    set(metadata_licence "\n  <metadata_license>${ATELIER_METADATA_LICENCE}</metadata_license>")
endif()
set(metainfo local.atelier2048.atelier2048.metainfo.xml)
configure_file(${metainfo} ${metainfo} @ONLY)
string(TIMESTAMP build_date "%a, %d %b %Y %H:%M:%S +0000" UTC)

install(FILES atelier2048.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${generated}/${metainfo} DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES atelier2048.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES atelier2048.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES atelier2048.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps)
install(FILES ${generated}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ../docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/manual)
install_compressed(changelog ${CMAKE_INSTALL_DOCDIR})
install_compressed(man/en/atelier2048.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_compressed(man/fr/atelier2048.6 ${CMAKE_INSTALL_MANDIR}/fr/man6)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS packages.txt)
function(list_packages group result)
    file(STRINGS packages.txt lines REGEX "^${group}:")
    list(TRANSFORM lines REPLACE "^${group}: *" "")
    string(REGEX REPLACE "[ ;]+" ", " packages "${lines}")
    set(${result} ${packages} PARENT_SCOPE)
endfunction()
list_packages(run CPACK_DEBIAN_PACKAGE_DEPENDS)
list_packages(recommended CPACK_DEBIAN_PACKAGE_RECOMMENDS)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "2048 game that shows how each move is computed")
set(CPACK_PACKAGE_DESCRIPTION
"Atelier 2048 is the sliding-tile game, with a panel that steps through the
algorithm behind any move. It includes a lesson for the classroom projector,
and a workshop that tests pupils' own JavaScript or Python functions.

It works offline, in French and in English, and needs no graphics card.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
