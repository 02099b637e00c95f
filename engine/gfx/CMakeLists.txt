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

find_path(RECRE_STB_FOLDER stb_image_write.h PATHS /usr/include PATH_SUFFIXES stb NO_CMAKE_FIND_ROOT_PATH REQUIRED)
target_include_directories(engine_gfx SYSTEM PRIVATE "${RECRE_STB_FOLDER}")
target_sources(engine_gfx PRIVATE png.cpp)

find_file(RECRE_GLES_HEADER GLES3/gl3.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(gl_headers "${RECRE_GLES_HEADER}")

# Without EGL the commands that draw refuse. The GL code stays, unused, as the readers of the art link it.
option(RECRE_EGL "Draw without a window, where EGL's headers are installed" ON)
find_file(RECRE_EGL_HEADER EGL/egl.h)
if(RECRE_EGL AND RECRE_EGL_HEADER)
  list(APPEND gl_headers "${RECRE_EGL_HEADER}")
  target_sources(engine_gfx PRIVATE offscreen.cpp)
  target_link_libraries(engine_gfx PRIVATE ${CMAKE_DL_LIBS})
  target_compile_definitions(engine_gfx PUBLIC RECRE_HAS_EGL)
endif()

if(WIN32)
  target_compile_definitions(engine_gfx PRIVATE KHRONOS_STATIC)
endif()
include(gl_calls.cmake)
recre_write_gl_calls(gl_calls ${gl_headers})
target_sources(engine_gfx PRIVATE ${gl_sources} "${gl_calls}" gl_library.cpp)

recre_tests(engine_gfx_tests ../tests/gfx engine_gfx)
