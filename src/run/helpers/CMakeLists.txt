# The keeper and the fork server are built here and carried inside upsolve_run, so that nothing
# need be installed beside upsolve. They run beside or inside users' programs, so they take none of
# the build's own flags: no sanitizer, no coverage, no link-time optimisation.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
set(CMAKE_CXX_FLAGS "-O2 -fno-exceptions -fno-rtti")
set(CMAKE_CXX_FLAGS_${build_type} "")
set(CMAKE_EXE_LINKER_FLAGS "")
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
set(CMAKE_UNITY_BUILD OFF)

add_executable(run_keeper keeper/main.cpp)
target_link_libraries(run_keeper PRIVATE upsolve_options)
target_link_options(run_keeper PRIVATE -s -Wl,--gc-sections,--as-needed
                    $<$<BOOL:${UPSOLVE_STATIC}>:-static>)

add_library(run_server OBJECT server/main.cpp)
target_link_libraries(run_server PRIVATE upsolve_options)
target_compile_options(run_server PRIVATE -fPIC -fno-stack-protector)

set(images ${PROJECT_BINARY_DIR}/embedded/run_images.cpp)
add_custom_command(
  OUTPUT ${images}
  COMMAND ${CMAKE_COMMAND} -DKEEPER=$<TARGET_FILE:run_keeper> -DSERVER=$<TARGET_OBJECTS:run_server>
          -DOUTPUT=${images} -P ${CMAKE_CURRENT_SOURCE_DIR}/Images.cmake
  DEPENDS run_keeper run_server $<TARGET_OBJECTS:run_server> Images.cmake
  COMMENT "Embedding the keeper and the fork server"
  VERBATIM)
add_custom_target(run_images DEPENDS ${images})
add_dependencies(upsolve_run run_images)
target_sources(upsolve_run PRIVATE ${images})
set_source_files_properties(${images} TARGET_DIRECTORY upsolve_run
                            PROPERTIES GENERATED ON SKIP_UNITY_BUILD_INCLUSION ON)
