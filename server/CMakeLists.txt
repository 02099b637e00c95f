find_package(Boost 1.81 CONFIG REQUIRED)

recre_library(server_http http engine_core)
target_link_libraries(server_http PRIVATE Boost::headers Threads::Threads)

recre_library(server_site site server_http engine_platform)

recre_tests(server_tests tests server_site Threads::Threads)
