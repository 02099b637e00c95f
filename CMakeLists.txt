cmake_minimum_required(VERSION 3.25)
project(recre VERSION 0.1.0 LANGUAGES CXX)

option(RECRE_TESTS "Build the tests and benchmarks" OFF)
option(RECRE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(RECRE_UNITY "Compile the sources of each folder together" ON)
set(RECRE_OUTPUT_DIR "${PROJECT_BINARY_DIR}" CACHE PATH "Receives bin/ and share/")

include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)
include(cmake/unity.cmake)
include(cmake/targets.cmake)

add_subdirectory(engine)
add_subdirectory(games/gardiens)
if(NOT EMSCRIPTEN)
  add_subdirectory(server)
  add_subdirectory(app)
endif()
