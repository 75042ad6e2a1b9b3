// Reads the speeds of nodes, and the fields of a `move`.
#pragma once

#include "catalog/course.hpp"
#include "graph/check/field.hpp"

namespace gardenling::graph {

// From pixels a second to fine units a tick; 0 if it is absent or wrong.
int readSpeed(const Field& field);

void readCourse(Field& node, Course& course);

}  // namespace gardenling::graph
