# Turns assets/catalogue.json into C++ headers while CMake configures. ci/catalogue does the same for the web.

set(catalogue_file "${PROJECT_SOURCE_DIR}/assets/catalogue.json")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${catalogue_file}")
file(READ "${catalogue_file}" catalogue)

# Sets OUT to the keys of an object, or the indices of an array. It is empty if there is no such member.
function(json_keys out json)
  string(JSON count ERROR_VARIABLE missing LENGTH "${json}" ${ARGN})
  set(keys "")
  if(NOT missing AND count GREATER 0)
    string(JSON type TYPE "${json}" ${ARGN})
    math(EXPR last "${count} - 1")
    foreach(key RANGE ${last})
      if(type STREQUAL "OBJECT")
        string(JSON key MEMBER "${json}" ${ARGN} ${key})
      endif()
      list(APPEND keys ${key})
    endforeach()
  endif()
  set(${out} "${keys}" PARENT_SCOPE)
endfunction()

# hot-tub becomes HotTub.
function(pascal_case out id)
  if(NOT id MATCHES "^[a-z][a-z0-9]*(-[a-z0-9]+)*$")
    message(FATAL_ERROR "assets/catalogue.json: the id \"${id}\" must be lower-case words with hyphens between")
  endif()
  string(REPLACE "-" ";" words "${id}")
  set(name "")
  foreach(word IN LISTS words)
    string(SUBSTRING "${word}" 0 1 first)
    string(SUBSTRING "${word}" 1 -1 rest)
    string(TOUPPER "${first}" first)
    string(APPEND name "${first}${rest}")
  endforeach()
  set(${out} "${name}" PARENT_SCOPE)
endfunction()

# Sets OUT to a JSON value as C++, and OUT_type to its type. A list has room for two items, of text if it is empty.
function(cpp_value out json)
  string(JSON kind TYPE "${json}" ${ARGN})
  string(JSON value GET "${json}" ${ARGN})
  if(kind STREQUAL "ARRAY")
    json_keys(indices "${value}")
    set(items "")
    set(item_type std::string_view)
    foreach(index IN LISTS indices)
      cpp_value(item "${value}" ${index})
      string(APPEND items "${item}, ")
    endforeach()
    set(value "{${items}}")
    set(type "std::array<${item_type}, 3>")
  elseif(kind STREQUAL "BOOLEAN")
    string(REPLACE ON true value "${value}")
    string(REPLACE OFF false value "${value}")
    set(type bool)
  elseif(kind STREQUAL "NUMBER")
    set(type int)
  else()
    set(value "R\"(${value})\"")
    set(type std::string_view)
  endif()
  set(${out} "${value}" PARENT_SCOPE)
  set(${out}_type "${type}" PARENT_SCOPE)
endfunction()

# Sets OUT to the ids of a table's rows. A row is an object, or just its id.
function(catalogue_ids out name)
  string(JSON rows GET "${catalogue}" tables ${name} rows)
  json_keys(indices "${rows}")
  set(ids "")
  foreach(index IN LISTS indices)
    string(JSON id ERROR_VARIABLE is_bare GET "${rows}" ${index} id)
    if(is_bare)
      string(JSON id GET "${rows}" ${index})
    endif()
    list(APPEND ids "${id}")
  endforeach()
  set(${out} "${ids}" PARENT_SCOPE)
endfunction()

# For the table Gift: the enum Gift, kGiftNames and nameOf(); with columns also GiftRow and rowOf().
function(table_as_cpp out name table)
  catalogue_ids(ids ${name})
  set(values "")
  set(names "")
  foreach(id IN LISTS ids)
    pascal_case(value "${id}")
    string(APPEND values "  ${value},\n")
    string(APPEND names "  \"${id}\",\n")
  endforeach()
  set(at "[static_cast<std::size_t>(value)]")
  set(text "enum class ${name} : std::uint8_t {\n${values}};
inline constexpr auto k${name}Names = std::to_array<std::string_view>({\n${names}});
constexpr std::string_view nameOf(${name} value) { return k${name}Names${at}; }\n")

  json_keys(columns "${table}" columns)
  if(columns)
    string(APPEND text "struct ${name}Row {\n")
    foreach(column IN LISTS columns)
      cpp_value(usual "${table}" columns ${column} default)
      string(JSON about GET "${table}" columns ${column} about)
      string(APPEND text "  // ${about}\n  ${usual_type} ${column} = ${usual};\n")
    endforeach()
    string(APPEND text "};\ninline constexpr auto k${name}Rows = std::to_array<${name}Row>({\n")
    json_keys(indices "${table}" rows)
    foreach(index IN LISTS indices)
      json_keys(given "${table}" rows ${index})
      string(APPEND text "  {")
      foreach(column IN LISTS columns)
        if(column IN_LIST given)
          cpp_value(cell "${table}" rows ${index} ${column})
          string(APPEND text ".${column} = ${cell}, ")
        endif()
      endforeach()
      string(APPEND text "},\n")
    endforeach()
    string(APPEND text "});\nconstexpr const ${name}Row& rowOf(${name} value) { return k${name}Rows${at}; }\n")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# For the number max-nodes: kMaxNodes, and kMaxNodesText as a message writes it.
function(numbers_as_cpp out group)
  set(text "")
  json_keys(indices "${group}" rows)
  foreach(index IN LISTS indices)
    foreach(key id value about)
      string(JSON ${key} GET "${group}" rows ${index} ${key})
    endforeach()
    pascal_case(name "${id}")
    set(written "${value}")
    while(written MATCHES "^([0-9]+)([0-9][0-9][0-9].*)$")
      set(written "${CMAKE_MATCH_1},${CMAKE_MATCH_2}")
    endwhile()
    string(APPEND text "// ${about}\nconstexpr int k${name} = ${value};\n"
                       "constexpr std::string_view k${name}Text = \"${written}\";\n")
  endforeach()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# A header is touched only if its text changes, so a new row rebuilds only what includes its table.
function(write_catalogue_header path about text)
  file(CONFIGURE OUTPUT "${path}" @ONLY CONTENT "// Generated from assets/catalogue.json. @about@
#pragma once
#include <array>
#include <cstdint>
#include <string_view>
namespace gardenling {
@text@}
")
endfunction()

# Writes the header that declares MODULE's function for each of its commands, and lists them as kCommands. HOME is
# ON for the home's commands, and OFF for the rest.
function(write_command_table path module home)
  string(JSON rows GET "${catalogue}" commands rows)
  json_keys(indices "${rows}")
  set(functions "")
  set(table "")
  foreach(index IN LISTS indices)
    string(JSON row GET "${rows}" ${index})
    string(JSON needs_home ERROR_VARIABLE unsaid GET "${row}" home)
    if(unsaid)
      set(needs_home OFF)
    endif()
    if(NOT needs_home STREQUAL home)
      continue()
    endif()
    string(JSON id GET "${row}" id)
    string(JSON effect ERROR_VARIABLE unsaid GET "${row}" effect)
    if(unsaid)
      set(effect acts)
    endif()
    pascal_case(effect "${effect}")
    string(APPEND functions "void ${id}(const protocol::Call& call);\n")
    string(APPEND table "  {\"${id}\", protocol::Effect::${effect}, command::${id}},\n")
  endforeach()
  file(CONFIGURE OUTPUT "${path}" @ONLY CONTENT "// Generated from the commands of assets/catalogue.json.
#pragma once
#include <array>
#include \"protocol/command.hpp\"
namespace gardenling::@module@ {
namespace command {
@functions@}
inline constexpr auto kCommands = std::to_array<protocol::Command>({
@table@});
}
")
endfunction()

# Writes each table and each group of numbers into FOLDER, under the name in its "header".
function(gardenling_catalogue_headers folder)
  foreach(section tables numbers)
    json_keys(names "${catalogue}" ${section})
    foreach(name IN LISTS names)
      string(JSON part GET "${catalogue}" ${section} ${name})
      string(JSON header GET "${part}" header)
      string(JSON about GET "${part}" about)
      if(section STREQUAL "tables")
        table_as_cpp(text ${name} "${part}")
      else()
        numbers_as_cpp(text "${part}")
      endif()
      write_catalogue_header("${folder}/${header}" "${about}" "${text}")
    endforeach()
  endforeach()
  write_command_table("${folder}/command_table.hpp" protocol OFF)
  write_command_table("${folder}/home_command_table.hpp" home_protocol ON)
endfunction()
