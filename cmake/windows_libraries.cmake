# The libraries of dependencies.cmake, under the same names, for recre.exe. Headers are the host's own, and
# the rest is compiled from the sources that scripts/package/windows_sources.sh fetched.
enable_language(C)
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
set(sources "${PROJECT_BINARY_DIR}/sources")

find_package(Threads REQUIRED)
set(ZLIB_USE_STATIC_LIBS ON)
find_package(ZLIB REQUIRED)

recre_borrow_headers(boost CLI fmt GLES3 KHR)
foreach(name Boost::headers CLI11::CLI11 fmt::fmt)
  add_library(${name} INTERFACE IMPORTED)
  target_link_libraries(${name} INTERFACE recre_headers)
endforeach()
target_link_libraries(Boost::headers INTERFACE mswsock ws2_32)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

# recre_third_party(NAME HEADER_FOLDER SOURCE_PATTERN...). Their warnings are not ours to mend.
function(recre_third_party name headers)
  list(TRANSFORM ARGN PREPEND "${sources}/")
  file(GLOB files ${ARGN})
  add_library(${name} STATIC ${files})
  target_include_directories(${name} SYSTEM PUBLIC "${sources}/${headers}")
  target_compile_options(${name} PRIVATE -w)
endfunction()

recre_third_party(box2d box2d/include box2d/src/*/*.cpp)
target_include_directories(box2d PRIVATE "${sources}/box2d/src")
add_library(box2d::box2d ALIAS box2d)

# HTTPS goes through Windows itself, with its certificates.
recre_third_party(curl curl/include curl/lib/*.c curl/lib/*/*.c)
target_include_directories(curl PRIVATE "${sources}/curl/lib")
target_compile_definitions(curl PUBLIC CURL_STATICLIB
                           PRIVATE BUILDING_LIBCURL HTTP_ONLY HAVE_LIBZ USE_IPV6 USE_SCHANNEL USE_WINDOWS_SSPI)
target_link_libraries(curl PRIVATE ZLIB::ZLIB bcrypt crypt32 ws2_32)
add_library(recre_curl ALIAS curl)

# Its portable code, which needs no configuring.
set(sodium libsodium/src/libsodium)
recre_third_party(sodium ${sodium}/include ${sodium}/*/*.c ${sodium}/*/*/*.c ${sodium}/*/*/*/*.c)
configure_file("${sources}/libsodium/builds/msvc/version.h" "${sources}/${sodium}/include/sodium" COPYONLY)
target_include_directories(sodium PRIVATE "${sources}/${sodium}/include/sodium")
target_compile_definitions(sodium PUBLIC SODIUM_STATIC PRIVATE CONFIGURED NATIVE_LITTLE_ENDIAN)
set(RECRE_SODIUM_LIBRARY sodium)

recre_third_party(spng libspng/spng libspng/spng/spng.c)
target_compile_definitions(spng PUBLIC SPNG_STATIC)
target_link_libraries(spng PRIVATE ZLIB::ZLIB)
set(RECRE_SPNG_LIBRARY spng)

recre_third_party(sqlite3 sqlite3 sqlite3/sqlite3.c)
target_compile_definitions(sqlite3 PUBLIC SQLITE_ENABLE_COLUMN_METADATA)
target_compile_options(sqlite3 PRIVATE -O1)
recre_third_party(SQLiteCpp sqlitecpp/include sqlitecpp/src/*.cpp)
target_link_libraries(SQLiteCpp PUBLIC sqlite3)

recre_third_party(utf8proc utf8proc utf8proc/utf8proc.c)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
set(RECRE_UTF8PROC_LIBRARY utf8proc)

set_target_properties(box2d SQLiteCpp PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
