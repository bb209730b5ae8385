set(MEDOIDLAB_TEST_FILES "" CACHE STRING "Build only these test files, given from the project's root")

find_package(Catch2 3)
if(NOT Catch2_FOUND)
  message(STATUS "Catch2 was not found, so the tests are not built")
  return()
endif()

if(MEDOIDLAB_TEST_FILES)
  list(TRANSFORM MEDOIDLAB_TEST_FILES PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE tests)
else()
  file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
endif()
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)

add_executable(core_tests ${tests} ${support})
target_include_directories(core_tests PRIVATE .)
target_link_libraries(core_tests PRIVATE medoidlab_core Catch2::Catch2WithMain)
# Assertions expand to much code, and optimising it takes far longer than running it.
set_source_files_properties(${tests} PROPERTIES COMPILE_OPTIONS -O0)
add_test(NAME core COMMAND core_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
