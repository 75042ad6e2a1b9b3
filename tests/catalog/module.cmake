# The packer is a program of its own, so its tests compile it in.
gardenling_unity(packer_unit packer_under_test "${PROJECT_SOURCE_DIR}/src/catalog/packer")
target_sources(catalog_tests PRIVATE "${packer_unit}")
