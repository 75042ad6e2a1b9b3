gardenling_catalogue_headers("${GENERATED_DIR}")

# Packs the palette and the sprites into catalog/art_data.hpp.

gardenling_host_tool(packer "${PROJECT_SOURCE_DIR}/src/catalog/packer")
file(GLOB_RECURSE drawings CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/sprites/*.txt")
# The list is a dependency too, so that removing a file packs the rest again.
file(CONFIGURE OUTPUT "${GENERATED_DIR}/art_files.txt" CONTENT "${drawings}" @ONLY)
add_custom_command(
  OUTPUT "${GENERATED_DIR}/art_data.hpp"
  COMMAND ${packer} "${PROJECT_SOURCE_DIR}/assets" "${GENERATED_DIR}/art_data.hpp"
  DEPENDS ${packer} "${PROJECT_SOURCE_DIR}/assets/palette.txt" "${GENERATED_DIR}/art_files.txt" ${drawings}
  VERBATIM)
target_sources(gardenling_catalog PRIVATE "${GENERATED_DIR}/art_data.hpp")
