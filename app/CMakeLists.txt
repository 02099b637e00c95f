add_executable(recre main.cpp)
target_compile_definitions(recre PRIVATE RECRE_VERSION="${PROJECT_VERSION}")
target_link_libraries(recre PRIVATE engine_platform CLI11::CLI11)
set_target_properties(recre PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${RECRE_OUTPUT_DIR}/bin")
