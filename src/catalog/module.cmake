gardenling_catalogue_headers("${GENERATED_DIR}")

gardenling_host_tool(packer "${PROJECT_SOURCE_DIR}/src/catalog/packer")
file(GLOB_RECURSE drawings CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/sprites/*.txt")
# The list is a dependency too, so that removing a file packs the rest again.
file(CONFIGURE OUTPUT "${GENERATED_DIR}/art_files.txt" CONTENT "${drawings}" @ONLY)

# Makes the library gardenling_NAME, which defines what art_data.hpp declares. A further argument is the file that
# chooses its sprites.
function(add_art_pack name)
  add_custom_command(
    OUTPUT "${GENERATED_DIR}/${name}.cpp"
    COMMAND ${packer} "${PROJECT_SOURCE_DIR}/assets" "${GENERATED_DIR}/${name}.cpp" ${ARGN}
    DEPENDS ${packer} "${PROJECT_SOURCE_DIR}/assets/palette.txt" "${GENERATED_DIR}/art_files.txt" ${drawings} ${ARGN}
    VERBATIM)
  add_library(gardenling_${name} STATIC "${GENERATED_DIR}/${name}.cpp")
endfunction()

add_art_pack(whole_art)
if(EMSCRIPTEN)
  add_art_pack(page_art "${PROJECT_SOURCE_DIR}/assets/page-sprites.txt")
else()
  target_link_libraries(gardenling_catalog PUBLIC gardenling_whole_art)
endif()
