# The cut-down route, which releases take for its size: a standalone module with one import and no JavaScript
# runtime. src/wasm/lean reaches into SDL's private sources and Emscripten's libraries, so it is held to the
# versions that it was written for.

function(require_version what key found)
  file(STRINGS "${PROJECT_SOURCE_DIR}/ci/versions" line REGEX "^${key}=")
  string(REPLACE "${key}=" "" wanted "${line}")
  if(NOT found STREQUAL wanted)
    message(FATAL_ERROR "GARDENLING_LEAN needs ${what} ${wanted}, and this is ${found}. "
                        "Use ci/build, which installs it, or leave the option off.")
  endif()
endfunction()

require_version(Emscripten emscripten_version "${EMSCRIPTEN_VERSION}")

set(GARDENLING_SDL_SOURCES "" CACHE PATH "SDL's source tree, for GARDENLING_LEAN")
set(sdl_version_header "${GARDENLING_SDL_SOURCES}/include/SDL_version.h")
if(NOT EXISTS "${sdl_version_header}")
  message(FATAL_ERROR "GARDENLING_LEAN needs SDL's source tree in GARDENLING_SDL_SOURCES. ci/build fetches it.")
endif()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${sdl_version_header}" ci/versions)
file(STRINGS "${sdl_version_header}" sdl_version REGEX "^#define SDL_(MAJOR_VERSION|MINOR_VERSION|PATCHLEVEL) ")
list(TRANSFORM sdl_version REPLACE ".* " "")
list(JOIN sdl_version . sdl_version)
require_version(SDL sdl_version "${sdl_version}")

string(APPEND CMAKE_C_FLAGS_RELEASE " -flto")
string(APPEND CMAKE_CXX_FLAGS_RELEASE " -flto")

# LLVM weighs code as if for a processor. In wasm a load is long, and so is a value that is kept for later.
foreach(option inline-memaccess-cost=5 enable-pre=false enable-load-pre=false)
  string(APPEND CMAKE_CXX_FLAGS_RELEASE " -mllvm -${option}")
  string(APPEND CMAKE_EXE_LINKER_FLAGS_RELEASE " -Wl,-mllvm,-${option}")
endforeach()

# Binaryen again, until it finds no more.
# Runs of zeros in the data cost less than the headers that would skip them.
set(binaryen_passes
  --low-memory-unused --zero-filled-memory --skip-pass=memory-packing --gufa --flatten --rereloop
  --generate-global-effects -Oz --converge)
list(JOIN binaryen_passes , binaryen_passes)
string(APPEND CMAKE_EXE_LINKER_FLAGS_RELEASE " -sBINARYEN_EXTRA_PASSES=${binaryen_passes}")

add_library(gardenling_sdl STATIC src/wasm/lean/sdl.c)
target_include_directories(gardenling_sdl SYSTEM
  PUBLIC "${GARDENLING_SDL_SOURCES}/include" PRIVATE "${GARDENLING_SDL_SOURCES}/src")

add_library(gardenling_runtime INTERFACE)
target_sources(gardenling_runtime INTERFACE "${PROJECT_SOURCE_DIR}/src/wasm/lean/libc.c")
target_link_options(gardenling_runtime INTERFACE
  -sSTANDALONE_WASM -sFILESYSTEM=0 -sASSERTIONS=0 -sSUPPORT_LONGJMP=0 -sAUTO_NATIVE_LIBRARIES=0 -sMALLOC=emmalloc
  # The stack comes first, so that an overflow traps instead of running over the data.
  -Wl,--stack-first
  # Names and the map are for stack traces and ci/size; the bundler strips the names from a release.
  --profiling-funcs "-Wl,-Map=$<TARGET_PROPERTY:NAME>.map")
set(core_suffix .wasm)
