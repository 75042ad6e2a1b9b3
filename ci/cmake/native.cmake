# The system's libraries, and the gardenling command.

find_package(nlohmann_json 3.11 REQUIRED)
add_library(gardenling_json INTERFACE)
target_link_libraries(gardenling_json INTERFACE nlohmann_json::nlohmann_json)

find_package(SDL2 REQUIRED)
add_library(gardenling_sdl INTERFACE)
target_link_libraries(gardenling_sdl INTERFACE SDL2::SDL2)

find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cli_packages REQUIRED IMPORTED_TARGET stb libwebp libwebpdemux glib-2.0>=2.66)
add_library(gardenling_cli_libraries INTERFACE)
target_link_libraries(gardenling_cli_libraries INTERFACE CLI11::CLI11 PkgConfig::cli_packages)
target_compile_definitions(gardenling_cli_libraries INTERFACE GARDENLING_VERSION="${PROJECT_VERSION}")

# Makes and installs the command from src/MODULE/main.cpp and the rest of that module.
function(gardenling_add_command module)
  file(GLOB main CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${module}/main.cpp")
  if(main)
    add_executable(gardenling "${main}")
    target_link_libraries(gardenling PRIVATE gardenling_${module})
    install(TARGETS gardenling)
  endif()
endfunction()
