# The sources of a folder compile as one unit, four times faster than apart: most of the time goes
# on the same library headers. So two files of a folder cannot give one private name to two things.
# CMake's own UNITY_BUILD writes absolute paths, which would keep checkouts from sharing ccache.

# Replaces a list of sources by one generated source for each of their folders.
function(recre_join_by_folder list)
  if(NOT RECRE_UNITY)
    return()
  endif()
  set(units)
  foreach(source IN LISTS ${list})
    file(RELATIVE_PATH source "${PROJECT_SOURCE_DIR}" "${source}")
    cmake_path(GET source PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "${folder}" unit)
    list(APPEND units ${unit})
    string(APPEND includes_${unit} "#include \"${source}\"  // NOLINT(bugprone-suspicious-include)\n")
  endforeach()
  list(REMOVE_DUPLICATES units)

  set(joined)
  foreach(unit IN LISTS units)
    set(source "${CMAKE_CURRENT_BINARY_DIR}/${unit}.cpp")
    file(CONFIGURE OUTPUT "${source}" CONTENT "${includes_${unit}}")
    list(APPEND joined "${source}")
  endforeach()
  # It warns of the joining itself.
  set_source_files_properties(${joined} PROPERTIES COMPILE_OPTIONS
                              "$<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>")
  set(${list} ${joined} PARENT_SCOPE)
endfunction()
