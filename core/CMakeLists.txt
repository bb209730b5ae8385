file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(medoidlab_core STATIC ${sources})
target_include_directories(medoidlab_core PUBLIC .)

# Every first visit downloads the engine, and the catalogue is on no hot path, so it is built for size.
if(EMSCRIPTEN)
  file(GLOB catalogue catalogue/*.cpp)
  set_source_files_properties(${catalogue} PROPERTIES COMPILE_OPTIONS -Oz)
endif()

# Each header-only library is linked into a folder of ours: the rest of its prefix would shadow Emscripten's headers.
find_path(HIGHWAY_DIR hwy/highway.h REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_path(EIGEN_DIR Eigen/Core PATH_SUFFIXES eigen3 REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(libraries ${CMAKE_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${libraries})
file(CREATE_LINK ${HIGHWAY_DIR}/hwy ${libraries}/hwy SYMBOLIC)
file(CREATE_LINK ${EIGEN_DIR}/Eigen ${libraries}/Eigen SYMBOLIC)
target_include_directories(medoidlab_core SYSTEM PUBLIC ${libraries})
# Eigen's vector code would add in a different order natively and in WebAssembly.
target_compile_definitions(medoidlab_core PUBLIC HWY_HEADER_ONLY EIGEN_DONT_VECTORIZE)

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(medoidlab_core PUBLIC Threads::Threads)
endif()
