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

add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC medoidlab_core)

add_executable(native_results native_results.cpp)
target_link_libraries(native_results PRIVATE test_support)

add_executable(core_tests ${tests})
target_link_libraries(core_tests PRIVATE test_support Catch2::Catch2WithMain)
# Assertions expand to much code, and optimising it takes far longer than running it.
set_source_files_properties(${tests} PROPERTIES COMPILE_OPTIONS -O0)
add_test(NAME core COMMAND core_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
