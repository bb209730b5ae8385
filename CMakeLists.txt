cmake_minimum_required(VERSION 3.25)
project(medoidlab CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(MEDOIDLAB_SANITIZE "Build natively under the address and undefined-behaviour sanitizers" OFF)
option(MEDOIDLAB_THREADS "Build the WebAssembly engine with threads" OFF)

# Fused multiply-adds would make results differ between machines.
add_compile_options(-Wall -Wextra -ffp-contract=off)

if(EMSCRIPTEN)
  set(engine_flags -O3 -msimd128 -fwasm-exceptions -Wno-version-check $<$<BOOL:${MEDOIDLAB_THREADS}>:-pthread>)
  add_compile_options(${engine_flags} -DNDEBUG)
  add_link_options(${engine_flags})
elseif(MEDOIDLAB_SANITIZE)
  add_compile_options(-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
elseif(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

add_subdirectory(core)
if(EMSCRIPTEN)
  # DYNAMIC_EXECUTION=0 lets a module run under a strict content security policy.
  set(module_flags -sMODULARIZE -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sENVIRONMENT=web,worker,node)
  add_subdirectory(wasm/bindings)
  if(NOT MEDOIDLAB_THREADS)
    add_subdirectory(wasm/detector)
  endif()
else()
  enable_testing()
  add_subdirectory(tests/core)
endif()
