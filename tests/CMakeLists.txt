# Each folder of .cpp files here is one GoogleTest program, NAME_tests. It links the module of the same name,
# or the whole core if there is none; NAME/module.cmake may add more.

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE . support)
target_compile_definitions(test_support INTERFACE GARDENLING_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support INTERFACE gardenling_json)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

function(add_suite name)
  set(target ${name}_tests)
  gardenling_unity(unit ${target} "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
  add_executable(${target} "${unit}")
  # Optimising the tests' own code takes far longer than it saves. What they test stays optimised.
  target_compile_options(${target} PRIVATE -O0)
  set(module gardenling_${name})
  if(NOT TARGET ${module})
    set(module gardenling_home_protocol)
  endif()
  target_link_libraries(${target} PRIVATE ${module} test_support GTest::gmock_main rapidcheck)
  if(name STREQUAL "cli" AND TARGET gardenling)
    target_compile_definitions(${target} PRIVATE GARDENLING_COMMAND="$<TARGET_FILE:gardenling>")
    add_dependencies(${target} gardenling)
  endif()
  add_test(NAME ${name} COMMAND ${target} --gtest_brief=1)
  # A fixed seed keeps property tests repeatable.
  set_tests_properties(${name} PROPERTIES ENVIRONMENT RC_PARAMS=seed=1 TIMEOUT 600)
  # The long ones begin first, so that no core waits at the end.
  if(name MATCHES "^(protocol|cli|home)$")
    set_tests_properties(${name} PROPERTIES COST 100)
  endif()
  gardenling_include_extras("${CMAKE_CURRENT_SOURCE_DIR}/${name}")
endfunction()

file(GLOB suites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*.cpp)
list(TRANSFORM suites REPLACE "/.*" "")
list(REMOVE_DUPLICATES suites)
list(REMOVE_ITEM suites bench fuzz support)
foreach(name IN LISTS suites)
  add_suite(${name})
endforeach()

add_executable(transcript EXCLUDE_FROM_ALL support/transcript.cpp)
target_link_libraries(transcript PRIVATE gardenling_home_protocol test_support)

if(GARDENLING_FUZZ)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
  foreach(source IN LISTS fuzzers)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(fuzz_${name} "${source}")
    target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(fuzz_${name} PRIVATE gardenling_home_protocol test_support)
  endforeach()
endif()

if(GARDENLING_BENCH)
  find_package(benchmark REQUIRED)
  gardenling_unity(unit benchmarks "${CMAKE_CURRENT_SOURCE_DIR}/bench")
  add_executable(benchmarks "${unit}")
  target_link_libraries(benchmarks PRIVATE gardenling_home_protocol test_support benchmark::benchmark_main)
endif()
