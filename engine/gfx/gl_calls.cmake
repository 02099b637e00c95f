# recre_write_gl_calls(RESULT HEADER...): a source with a stand-in for each function that these Khronos
# headers declare. gl_library.hpp says why.
function(recre_write_gl_calls result)
  set(text "// NOLINTBEGIN\n#include \"engine/gfx/gl_library.hpp\"\n")
  set(declaration "^(EGLAPI|GL_APICALL) (.+)(EGLAPIENTRY|GL_APIENTRY) ([A-Za-z0-9_]+) \\((.*)\\)")
  foreach(header IN LISTS ARGN)
    string(REGEX MATCH "[^/]+/[^/]+$" included "${header}")
    string(APPEND text "#include <${included}>\n")
    file(READ "${header}" lines)
    string(REGEX MATCHALL "\n(EGLAPI|GL_APICALL) [^;]+" lines "${lines}")
    foreach(line IN LISTS lines)
      string(STRIP "${line}" line)
      string(REGEX MATCH "${declaration}" ignored "${line}")
      set(type "${CMAKE_MATCH_2}")
      set(name "${CMAKE_MATCH_4}")
      string(REGEX REPLACE "^void$" "" parameters "${CMAKE_MATCH_5}")
      string(REGEX REPLACE "[^,]*[ *]([A-Za-z0-9_]+)" "\\1" arguments "${parameters}")
      string(APPEND text "${type}${name}(${parameters}) {
  static const auto real = reinterpret_cast<decltype(&${name})>(recre::gfx::glLibraryFunction(\"${name}\"));
  return real(${arguments});
}\n")
    endforeach()
  endforeach()
  set(${result} "${CMAKE_CURRENT_BINARY_DIR}/gl_calls.cpp" PARENT_SCOPE)
  file(CONFIGURE OUTPUT gl_calls.cpp CONTENT "${text}// NOLINTEND\n" @ONLY)
endfunction()
