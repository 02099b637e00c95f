# The .deb and the .tar.gz: the same tree, under /usr or under any folder.
install(FILES linux/recre.desktop DESTINATION share/applications)
install(FILES "${PROJECT_SOURCE_DIR}/web/home/favicon.svg" DESTINATION share/icons/hicolor/scalable/apps
        RENAME recre.svg)
install(FILES "${documents}/recre.1.gz" DESTINATION share/man/man1)
install(FILES "${documents}/changelog.gz" DESTINATION share/doc/recre)

# Where the archive has its libraries.
set_target_properties(recre PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/recre" INSTALL_RPATH_USE_LINK_PATH ON
                                       BUILD_WITH_INSTALL_RPATH ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/bundle_libraries.cmake")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Under "games", Debian wants the program in /usr/games, which the PATH of root and of services lacks.
set(CPACK_DEBIAN_PACKAGE_SECTION web)
# scripts/package/pack.sh gives the maintainer, and what dpkg-shlibdeps says that it depends on.
# These libraries are loaded on first use: to ask a server for its games, and to draw pictures.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libcurl4, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libegl1, libgles2, libgl1-mesa-dri, www-browser")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Petits Gardiens is a tower defence, Goûtermageddon a brawl on a cake for up to
eight players on a home network, Sorcerers Duel a battle of miniatures and
Camping a card game. They are in French and English.

One program serves them all, and holds the tools that check and balance
levels, maps and cards. Players need only a browser.")
