# All but `gouter_view` are free of GL.
recre_library(gouter_pen pen engine_gfx)
recre_library(gouter_cast cast gouter_pen gouter_rules)
recre_library(gouter_show show gouter_cast)

get_target_property(gfx_definitions engine_gfx INTERFACE_COMPILE_DEFINITIONS)
if(NOT EMSCRIPTEN AND NOT "RECRE_HAS_EGL" IN_LIST gfx_definitions)
  add_library(gouter_view ALIAS gouter_show)
  return()
endif()

set(RECRE_LEFT_OUT pen cast show cake)
recre_library(gouter_view . gouter_show)
