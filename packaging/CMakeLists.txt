# What a package holds, and CPack's settings. Pack with `./run package`, which first builds the site and
# writes the documents. Each game's data is installed by recre_share.
set(documents "${PROJECT_BINARY_DIR}/documents")

install(TARGETS recre DESTINATION bin)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/build/site" DESTINATION share/recre PATTERN ".*" EXCLUDE)
install(FILES copyright "${documents}/notices.txt" DESTINATION share/doc/recre)

set(CPACK_PACKAGE_NAME recre)
set(CPACK_PACKAGE_VENDOR Recre)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "four party and strategy games, played in a browser")
string(TOLOWER "recre-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
  include(windows/installer.cmake)
else()
  include(linux/packages.cmake)
endif()
include(CPack)
