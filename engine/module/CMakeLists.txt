# Objects, not an archive: only JavaScript calls the exports, so a linker would leave them there.
recre_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/sound/[^/]*$")
recre_join_by_folder(sources)
add_library(engine_module OBJECT ${sources})
target_link_libraries(engine_module PUBLIC engine_core)
# Bindings mostly write JSON: their size counts for more than their speed.
target_compile_options(engine_module PUBLIC -Oz)
target_link_options(engine_module PUBLIC
  --no-entry -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web,worker
  -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
  -sINITIAL_MEMORY=16MB -sTOTAL_STACK=1MB -sALLOW_MEMORY_GROWTH
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)

recre_library(engine_module_sound sound engine_audio)
target_compile_options(engine_module_sound PRIVATE -Oz)

# recre_module(GAME FOLDER [libraries it links...]): Vite picks it up from build/wasm/modules.
function(recre_module game folder)
  recre_sources(sources ${folder})
  recre_join_by_folder(sources)
  add_executable(${game}_module ${sources})
  target_link_libraries(${game}_module PRIVATE engine_module ${ARGN})
  set_target_properties(${game}_module PROPERTIES OUTPUT_NAME ${game}
                                                  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/modules")
endfunction()
