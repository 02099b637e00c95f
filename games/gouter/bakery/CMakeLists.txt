# A tool for development, and no part of `recre`: it makes the pictures in data/maps.
recre_library(gouter_cakes cakes gouter_pen gouter_terrain)
add_executable(gouter_bakery EXCLUDE_FROM_ALL main.cpp)
set_target_properties(gouter_cakes PROPERTIES EXCLUDE_FROM_ALL ON)
target_link_libraries(gouter_bakery PRIVATE gouter_cakes gouter_maps)
