# The plain route: Emscripten's own SDL2 port, libraries and JavaScript runtime.

add_library(gardenling_sdl INTERFACE)
target_compile_options(gardenling_sdl INTERFACE --use-port=sdl2)
target_link_options(gardenling_sdl INTERFACE --use-port=sdl2)

add_library(gardenling_runtime INTERFACE)
target_link_options(gardenling_runtime INTERFACE -sMODULARIZE -sENVIRONMENT=web -sEXPORTED_RUNTIME_METHODS=HEAPU8)
set(core_suffix .cjs)
