recre_library(server_http http engine_core)
target_link_libraries(server_http PRIVATE Boost::headers Threads::Threads)

recre_library(server_discovery discovery engine_platform)
target_link_libraries(server_discovery PRIVATE Boost::headers)

recre_library(server_site site server_http engine_platform)
recre_library(server_store store engine_platform SQLiteCpp ZLIB::ZLIB fmt::fmt "${RECRE_SODIUM_LIBRARY}")
recre_library(server_api api server_http server_store Threads::Threads)
recre_library(server_visits visits server_api)
recre_share(server data)

if(RECRE_TESTS)
  recre_library(server_test_client tests/client)
endif()
set(RECRE_LEFT_OUT client)
recre_tests(server_tests tests server_site server_visits server_test_client Threads::Threads)
