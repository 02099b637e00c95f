# A tool for development, and no part of `recre`: it makes the pictures in data/maps.
recre_library(gouter_cakes cakes gouter_pen gouter_terrain)
recre_library(gouter_walls walls gouter_pen)
add_executable(gouter_bakery EXCLUDE_FROM_ALL main.cpp)
set_target_properties(gouter_cakes gouter_walls PROPERTIES EXCLUDE_FROM_ALL ON)
target_link_libraries(gouter_bakery PRIVATE gouter_cakes gouter_walls gouter_maps)
