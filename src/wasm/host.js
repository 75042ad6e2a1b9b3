// What the wasm imports from the glue, as a library for Emscripten's linker. Without Emscripten's runtime, the glue
// supplies the same names itself.
/* global addToLibrary, Module */
addToLibrary({
  hostNormalize: (from, length, to) => Module['host']['hostNormalize'](from, length, to),
});
