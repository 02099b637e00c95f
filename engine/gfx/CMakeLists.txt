option(RECRE_EGL "Draw without a window, where EGL and GLES 3 are installed" ON)
if(RECRE_EGL AND NOT EMSCRIPTEN)
  find_library(RECRE_EGL_LIBRARY EGL)
  find_library(RECRE_GLES_LIBRARY GLESv2)
endif()

recre_library(engine_gfx model engine_core)
target_sources(engine_gfx PRIVATE atlas.cpp)

recre_sources(gl_sources scene)
recre_join_by_folder(gl_sources)
list(APPEND gl_sources attribute.cpp blend.cpp gl_name.cpp shader.cpp sprite_batch.cpp texture.cpp)

if(EMSCRIPTEN)
  target_sources(engine_gfx PRIVATE ${gl_sources})
  target_link_options(engine_gfx PUBLIC -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
  return()
endif()

find_path(RECRE_STB_FOLDER stb_image_write.h PATH_SUFFIXES stb REQUIRED)
target_include_directories(engine_gfx SYSTEM PRIVATE "${RECRE_STB_FOLDER}")
target_sources(engine_gfx PRIVATE png.cpp)

# Without EGL the program still builds, less whatever draws.
if(RECRE_EGL AND RECRE_EGL_LIBRARY AND RECRE_GLES_LIBRARY)
  target_sources(engine_gfx PRIVATE ${gl_sources} offscreen.cpp)
  target_link_libraries(engine_gfx PRIVATE "${RECRE_EGL_LIBRARY}" "${RECRE_GLES_LIBRARY}")
  target_compile_definitions(engine_gfx PUBLIC RECRE_HAS_EGL)
endif()

recre_tests(engine_gfx_tests ../tests/gfx engine_gfx)
