# CPack runs this before it packs. The archive cannot ask apt for libraries as the .deb does, so it
# carries all those that the program is linked to, less those of every Linux system.
if(NOT CPACK_GENERATOR STREQUAL "TGZ")
  return()
endif()

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${CPACK_TEMPORARY_DIRECTORY}/bin/recre"
     RESOLVED_DEPENDENCIES_VAR libraries PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|z|gcc_s|stdc\\+\\+)\\.so")
set(folder "${CPACK_TEMPORARY_DIRECTORY}/lib/recre")
file(MAKE_DIRECTORY "${folder}")
foreach(library IN LISTS libraries)
  cmake_path(GET library FILENAME name)
  file(COPY_FILE "${library}" "${folder}/${name}")
endforeach()
