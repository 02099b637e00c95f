# All but `gouter_view` are free of GL.
recre_library(gouter_pen pen engine_gfx)
recre_library(gouter_cast cast gouter_pen gouter_rules)
recre_library(gouter_cake cake gouter_pen gouter_rules)
recre_library(gouter_show show gouter_cake gouter_cast)

get_target_property(gfx_definitions engine_gfx INTERFACE_COMPILE_DEFINITIONS)
if(EMSCRIPTEN OR "RECRE_HAS_EGL" IN_LIST gfx_definitions)
  set(RECRE_LEFT_OUT pen cast cake show)
  recre_library(gouter_view . gouter_show)
  unset(RECRE_LEFT_OUT)
else()
  add_library(gouter_view ALIAS gouter_show)
endif()
