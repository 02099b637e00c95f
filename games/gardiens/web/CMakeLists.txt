set(RECRE_LEFT_OUT entry)
recre_library(gardiens_bindings module engine_module engine_module_sound gardiens_bots gardiens_formats
              gardiens_sound gardiens_view)
unset(RECRE_LEFT_OUT)

recre_module(gardiens module/entry gardiens_bindings)
recre_module(workshop workshop/module gardiens_bindings gardiens_reports gardiens_moments)
