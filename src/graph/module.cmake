gardenling_embed(graph pets/built-in.json built_in_text.hpp kBuiltInText COMPACT)

# Declares the Behaviour that each file in nodes/ defines, and lists them in the order of NodeType.
catalogue_ids(types NodeType)
set(declared "")
set(listed "")
foreach(type IN LISTS types)
  if(NOT EXISTS "${CMAKE_CURRENT_LIST_DIR}/nodes/${type}.cpp")
    message(FATAL_ERROR "The catalogue has the node \"${type}\", so there must be a src/graph/nodes/${type}.cpp")
  endif()
  pascal_case(type "${type}")
  string(APPEND declared "extern const Behaviour k${type};\n")
  string(APPEND listed "&k${type}, ")
endforeach()
write_catalogue_header("${GENERATED_DIR}/node_list.hpp" "" "namespace graph {
struct Behaviour;
namespace nodes {
${declared}inline constexpr std::array kAll{${listed}};
}
}
")
