# Third-party libraries. The header-only ones serve both targets through `recre_headers`.
add_library(recre_headers INTERFACE)

# Emscripten must not see the host's C library, so each library is linked into a private folder.
set(private_includes "${PROJECT_BINARY_DIR}/third_party")
file(MAKE_DIRECTORY "${private_includes}")
foreach(entry glm kissfft nlohmann xxhash.h)
  find_file(RECRE_HEADER_${entry} ${entry} PATHS /usr/include /usr/local/include
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK "${RECRE_HEADER_${entry}}" "${private_includes}/${entry}" SYMBOLIC)
endforeach()
target_include_directories(recre_headers SYSTEM INTERFACE "${private_includes}")

if(NOT EMSCRIPTEN)
  find_package(CLI11 REQUIRED)
  find_package(CURL 7.85 REQUIRED)
  find_package(fmt REQUIRED)
  find_package(Threads REQUIRED)
endif()

if(RECRE_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  find_library(RECRE_EBUR128_LIBRARY ebur128 REQUIRED)
  include(GoogleTest)
endif()
