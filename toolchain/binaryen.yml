# Emscripten's package pins binaryen 117, which cannot optimise its output, so a newer one lives in a second prefix.
channels: [conda-forge]
dependencies:
  - binaryen=121
