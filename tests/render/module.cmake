# The pictures are checked against what the simulation asks for.
target_link_libraries(render_tests PRIVATE gardenling_home_protocol)
