# The pages' WebAssembly module. Vite picks it up from build/wasm/modules.
recre_sources(sources module)
recre_join_by_folder(sources)
add_executable(gardiens_module ${sources})
target_link_libraries(gardiens_module PRIVATE gardiens_bots gardiens_formats gardiens_sound gardiens_view)
set_target_properties(gardiens_module PROPERTIES OUTPUT_NAME gardiens
                                                 RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/modules")

# Bindings mostly write JSON: their size counts for more than their speed.
target_compile_options(gardiens_module PRIVATE -Oz)
target_link_options(gardiens_module PRIVATE
  --no-entry -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web,worker
  -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
  -sINITIAL_MEMORY=16MB -sTOTAL_STACK=1MB -sALLOW_MEMORY_GROWTH
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
