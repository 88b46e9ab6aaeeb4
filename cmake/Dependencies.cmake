find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
# toml++ and xxHash are used as headers alone.
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

# An interface target for libraries that are linked as archives when UPSOLVE_STATIC is on.
function(upsolve_find_libraries target)
  add_library(${target} INTERFACE)
  foreach(name IN LISTS ARGN)
    if(UPSOLVE_STATIC)
      find_library(${name}_ARCHIVE lib${name}.a REQUIRED)
      target_link_libraries(${target} INTERFACE ${${name}_ARCHIVE})
    else()
      find_library(${name}_LIBRARY ${name} REQUIRED)
      target_link_libraries(${target} INTERFACE ${${name}_LIBRARY})
    endif()
  endforeach()
endfunction()

upsolve_find_libraries(gmp_library gmpxx gmp)
upsolve_find_libraries(yaml_library yaml-cpp)

# Debian ships no archive of fmt.
add_library(fmt_library INTERFACE)
target_link_libraries(fmt_library
                      INTERFACE $<IF:$<BOOL:${UPSOLVE_STATIC}>,fmt::fmt-header-only,fmt::fmt>)
