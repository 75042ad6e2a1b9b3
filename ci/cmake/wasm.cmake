# The core as WebAssembly, and the script that carries it.

set(CMAKE_C_FLAGS_RELEASE -Oz)
set(CMAKE_CXX_FLAGS_RELEASE -Oz)
# A quick build links at -O0, which skips Binaryen.
set(CMAKE_C_FLAGS_QUICK -O1)
set(CMAKE_CXX_FLAGS_QUICK -O1)
set(CMAKE_EXE_LINKER_FLAGS_QUICK -O0)
add_compile_definitions(NDEBUG)
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti;-fno-threadsafe-statics;-fno-c++-static-destructors>")

# Either file makes the targets gardenling_sdl and gardenling_runtime, and sets core_suffix.
if(GARDENLING_LEAN)
  include("${CMAKE_CURRENT_LIST_DIR}/wasm-lean.cmake")
else()
  include("${CMAKE_CURRENT_LIST_DIR}/wasm-plain.cmake")
endif()

# Makes NAME.wasm from src/wasm and the modules that it serves, and from that the script NAME.js.
function(gardenling_add_wasm name)
  gardenling_unity(unit wasm "${PROJECT_SOURCE_DIR}/src/wasm")
  add_executable(${name} "${unit}")
  set(host_functions "${PROJECT_SOURCE_DIR}/src/wasm/host.js")
  set_target_properties(${name} PROPERTIES SUFFIX ${core_suffix} LINK_DEPENDS "${host_functions}")
  gardenling_expose_headers(${name} wasm)
  list(TRANSFORM ARGN PREPEND gardenling_ OUTPUT_VARIABLE modules)
  target_link_libraries(${name} PRIVATE ${modules} gardenling_runtime)
  target_link_options(${name} PRIVATE
    --no-entry -fno-exceptions -fno-rtti -Wno-version-check "--js-library=${host_functions}"
    -sINITIAL_MEMORY=2MB -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=256KB)

  add_custom_target(${name}-script ALL
    COMMAND "${PROJECT_SOURCE_DIR}/ci/bundle" "$<TARGET_FILE:${name}>"
    DEPENDS ${name}
    VERBATIM)
endfunction()
