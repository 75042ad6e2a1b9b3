# Helpers for a module.cmake that generates sources.

# gardenling_host_tool(OUT FOLDER) builds FOLDER's .cpp files into a program that runs on the building
# machine, also in the wasm build. Use ${OUT} as a custom command's COMMAND and among its DEPENDS.
# The program may include any header of src/ or of the catalogue, and links nothing.
function(gardenling_host_tool out folder)
  get_filename_component(name "${folder}" NAME)
  gardenling_unity(unit ${name} "${folder}" WITH_MAIN)
  set(tables "${PROJECT_BINARY_DIR}/generated/catalog")
  if(CMAKE_CROSSCOMPILING)
    find_program(GARDENLING_HOST_CXX NAMES c++ g++ clang++ NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    set(tool "${PROJECT_BINARY_DIR}/host_${name}")
    add_custom_command(
      OUTPUT "${tool}"
      COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} "${GARDENLING_HOST_CXX}" -std=c++20 -O1 "-I${PROJECT_SOURCE_DIR}/src"
              "-I${tables}" -MD -MT "${tool}" -MF "${tool}.d" -c "${unit}" -o "${tool}.o"
      COMMAND "${GARDENLING_HOST_CXX}" "${tool}.o" -o "${tool}"
      DEPENDS "${unit}"
      DEPFILE "${tool}.d"
      VERBATIM)
  else()
    set(tool gardenling_${name})
    add_executable(${tool} "${unit}")
    target_include_directories(${tool} PRIVATE "${PROJECT_SOURCE_DIR}/src" "${tables}")
  endif()
  set(${out} "${tool}" PARENT_SCOPE)
endfunction()

# gardenling_embed(MODULE ASSET HEADER CONSTANT [COMPACT]) generates "MODULE/HEADER", in which the
# std::string_view gardenling::MODULE::CONSTANT holds the bytes of assets/ASSET.
# COMPACT drops # comments and blank lines, and shrinks each run of spaces to one.
function(gardenling_embed module asset header constant)
  cmake_parse_arguments(PARSE_ARGV 4 arg COMPACT "" "")
  set(input "${PROJECT_SOURCE_DIR}/assets/${asset}")
  set(output "${GENERATED_DIR}/${header}")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DINPUT=${input}" "-DOUTPUT=${output}" -DMODULE=${module}
            -DCONSTANT=${constant} -DCOMPACT=${arg_COMPACT} -P "${script}"
    DEPENDS "${input}" "${script}"
    VERBATIM)
  target_sources(gardenling_${module} PRIVATE "${output}")
endfunction()
