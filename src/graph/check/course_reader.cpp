#include "graph/check/course_reader.hpp"

#include <cmath>

#include "base/ticks.hpp"
#include "catalog/pet_file_limits.hpp"

namespace gardenling::graph {
namespace {

// What a number may be, and what it is multiplied by.
struct Measure {
  int least;
  int most;
  double unit;
  const char* range;
};

constexpr double kSpeedUnit = 1.0 * kFine / kTicksPerSecond;
constexpr Measure kSpeed{1, kMaxMoveSpeed, kSpeedUnit, "from 1 to 2700"};
constexpr Measure kVelocity{-kMaxMoveSpeed, kMaxMoveSpeed, kSpeedUnit, "from -2700 to 2700"};
constexpr Measure kPercent{0, 100, 1, "from 0 to 100"};
constexpr Measure kOpacity{0, 1, 100, "from 0 to 1"};
static_assert(kMaxMoveSpeed == 2700);

int read(const Field& field, const Measure& measure) {
  const std::optional<double> value = field.number();
  if (!value) return 0;
  if (*value >= measure.least && *value <= measure.most)
    return static_cast<int>(std::floor(*value * measure.unit + 0.5));
  field.mustBe(measure.range);
  return 0;
}

void readInto(Point& pair, const Field& field, const Measure& measure) {
  if (!field.isList()) return;
  if (field.size() != 2) return field.mustBe("two numbers");
  pair.x = read(field.item(0).required(), measure);
  pair.y = read(field.item(1).required(), measure);
}

}  // namespace

int readSpeed(const Field& field) { return read(field, kSpeed); }

void readCourse(Field& node, Course& course) {
  if (const int on = node["on"].oneOf(kSurfaceNames, "unknown-keyword"); on >= 0)
    course.on = static_cast<Surface>(on);
  if (const int face = node["face"].oneOf(kFacingNames, "unknown-keyword"); face >= 0)
    course.face = static_cast<Facing>(face);
  course.turn = node["turn"].flag(false);
  readInto(course.velocity, node["velocity"], kVelocity);
  course.endVelocity = course.velocity;
  readInto(course.endVelocity, node["endVelocity"], kVelocity);
  const Field velocities = node["velocities"];
  course.velocities.resize(velocities.isList() ? velocities.size() : 0);
  for (int index = 0; Point & velocity : course.velocities)
    readInto(velocity, velocities.item(index++).required(), kVelocity);
  readInto(course.opacity, node["opacity"], kOpacity);
  readInto(course.at, node["at"], kPercent);
  readInto(course.to, node["to"], kPercent);
  if (course.to.x > course.to.y) std::swap(course.to.x, course.to.y);
}

}  // namespace gardenling::graph
