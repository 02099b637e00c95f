recre_library(gouter_editor . gouter_formats)
