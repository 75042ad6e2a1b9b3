# The WebAssembly module: a standalone reactor with one import and no JavaScript runtime.

set(GARDENLING_SDL_SOURCES "" CACHE PATH "SDL 2.32's source tree")
if(NOT EXISTS "${GARDENLING_SDL_SOURCES}/src/video/SDL_surface.c")
  message(FATAL_ERROR "Set GARDENLING_SDL_SOURCES to SDL 2.32's source tree, or use ci/build")
endif()

set(CMAKE_C_FLAGS_RELEASE "-Oz -flto")
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -flto")
# A quick build links at -O0, which skips Binaryen.
set(CMAKE_C_FLAGS_QUICK -O1)
set(CMAKE_CXX_FLAGS_QUICK -O1)
set(CMAKE_EXE_LINKER_FLAGS_QUICK -O0)
add_compile_definitions(NDEBUG)
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti;-fno-threadsafe-statics;-fno-c++-static-destructors>")

# The native build's headers, alone: the rest of the system's include folder is not for Emscripten.
find_path(GARDENLING_JSON_HEADERS nlohmann/json.hpp
  PATHS /usr/include /usr/local/include /opt/homebrew/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/json")
file(CREATE_LINK "${GARDENLING_JSON_HEADERS}/nlohmann" "${PROJECT_BINARY_DIR}/json/nlohmann" SYMBOLIC)
add_library(gardenling_json INTERFACE)
target_include_directories(gardenling_json SYSTEM INTERFACE "${PROJECT_BINARY_DIR}/json")
target_compile_definitions(gardenling_json INTERFACE JSON_NO_IO)

add_library(gardenling_sdl STATIC src/wasm/lean/sdl.c)
target_include_directories(gardenling_sdl SYSTEM
  PUBLIC "${GARDENLING_SDL_SOURCES}/include" PRIVATE "${GARDENLING_SDL_SOURCES}/src")

# Makes gardenling.wasm from src/wasm and the module that it serves.
function(gardenling_add_wasm module)
  gardenling_unity(unit wasm "${PROJECT_SOURCE_DIR}/src/wasm")
  add_executable(gardenling "${unit}" src/wasm/lean/libc.c)
  set_target_properties(gardenling PROPERTIES SUFFIX .wasm)
  gardenling_expose_headers(gardenling wasm)
  target_link_libraries(gardenling PRIVATE gardenling_${module})
  target_link_options(gardenling PRIVATE
    --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sASSERTIONS=0 -sSUPPORT_LONGJMP=0 -sAUTO_NATIVE_LIBRARIES=0
    -fno-exceptions -fno-rtti -Wno-version-check
    -sMALLOC=emmalloc -sINITIAL_MEMORY=2MB -sALLOW_MEMORY_GROWTH
    # The stack comes first, so that an overflow traps instead of running over the data.
    -sSTACK_SIZE=256KB -Wl,--stack-first
    # Names and the map are for stack traces and ci/size; the bundler strips the names from a release.
    --profiling-funcs -Wl,-Map=gardenling.map)
endfunction()
