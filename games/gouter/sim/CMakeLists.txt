find_package(box2d 2.4 REQUIRED)
recre_library(gouter_sim . gouter_rules box2d::box2d)
