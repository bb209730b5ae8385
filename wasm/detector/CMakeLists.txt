# Google's compact_enc_det as a module of its own, which loads only when a file's encoding is not named.
set(ced ${PROJECT_SOURCE_DIR}/toolchain/node_modules/ced/vendor/compact_enc_det)
add_library(ced STATIC ${ced}/compact_enc_det/compact_enc_det.cc ${ced}/compact_enc_det/compact_enc_det_hint_code.cc
  ${ced}/util/encodings/encodings.cc ${ced}/util/languages/languages.cc)
target_include_directories(ced SYSTEM PUBLIC ${ced})
target_compile_options(ced PRIVATE -Os -w)

add_executable(detector detector.cpp)
target_link_libraries(detector PRIVATE ced embind)
target_link_options(detector PRIVATE ${module_flags})
set_target_properties(detector PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/dist/engine)
add_custom_command(TARGET detector POST_BUILD
  COMMAND ${CMAKE_COMMAND} -E copy ${ced}/LICENSE $<TARGET_FILE_DIR:detector>/detector-licence.txt)
