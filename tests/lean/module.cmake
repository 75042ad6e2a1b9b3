# These tests need the stand-in, and nothing of the core.
target_sources(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src/wasm/lean/strtod.c")
set_target_properties(${target} PROPERTIES LINK_LIBRARIES GTest::gtest_main)
