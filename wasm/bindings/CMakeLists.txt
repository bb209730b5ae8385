file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine ${sources})
target_link_libraries(engine PRIVATE medoidlab_core embind)
# The bindings only copy values, so they are built for size.
target_compile_options(engine PRIVATE -Os)

target_link_options(engine PRIVATE ${module_flags} -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB)

if(MEDOIDLAB_THREADS)
  target_link_options(engine PRIVATE -Wno-pthreads-mem-growth -sPTHREAD_POOL_SIZE=Module.poolSize
    -sEXPORTED_RUNTIME_METHODS=PThread --pre-js ${CMAKE_CURRENT_SOURCE_DIR}/worker-class.js)
  set_target_properties(engine PROPERTIES OUTPUT_NAME threads)
else()
  set_target_properties(engine PROPERTIES OUTPUT_NAME single)
endif()
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/dist/engine)
