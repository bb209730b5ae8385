channels: [conda-forge]
dependencies:
  - emscripten=4.0.9
  - clangxx=21
  - clang-tools=21
  - cmake=4
  - ninja=1
  - catch2=3
  - eigen=5
  - libhwy=1
