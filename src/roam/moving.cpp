// A pet in a `move` node: its velocity, its way out, its opacity, and its hold on a wall or the ceiling.
#include "graph/animation.hpp"
#include "roam/pet.hpp"

namespace gardenling::roam {
namespace {

int part(int from, int to, int done, int outOf) {
  return from + static_cast<int>(std::int64_t{to - from} * done / std::max(outOf, 1));
}

}  // namespace

const Course* Pet::course() const {
  const bool follows = body_.followsCourse() && runner_.acting() && node()->type == graph::NodeType::Move;
  return follows ? &node()->course : nullptr;
}

bool Pet::setCourse() {
  const graph::Node& now = *node();
  const Course& course = now.course;
  const bool placed = course.at != kNowhere;
  if (environment_->reducedMotion && (placed || course.moves())) return false;
  const bool hasFooting = placed || body_.touches(course.on);
  if (!hasFooting && now.otherwise != graph::kNoNode) return false;
  body_.setCourse(course);
  return true;
}

void Pet::followCourse(const Course& course) {
  const graph::Node& now = *node();
  const int done = runner_.nodeAge() - 1;
  const int length = done + runner_.ticksLeft();
  Point velocity{part(course.velocity.x, course.endVelocity.x, done, length),
                 part(course.velocity.y, course.endVelocity.y, done, length)};
  if (!course.velocities.empty()) {
    const auto frame = static_cast<std::size_t>(graph::poseAt(*file(), now.sprite, done, now.milliFps).frame);
    velocity = course.velocities[frame % course.velocities.size()];
  }
  const body::Contact contact = body_.follow(course, velocity);
  if (contact == body::Contact::Lost) {
    if (!runner_.leadTo(now.otherwise)) body_.letGo(body_.feet(), {});
    return;
  }
  if (contact == body::Contact::Edge && runner_.leadTo(now.edge)) return;
  if (contact == body::Contact::Goal) runner_.finished();
  if (course.turn && runner_.ticksLeft() == 0) body_.turnRound();
}

int Pet::opacity() const {
  const Course* now = course();
  if (now == nullptr) return 100;
  return part(now->opacity.x, now->opacity.y, runner_.nodeAge(), runner_.nodeAge() + runner_.ticksLeft());
}

void Pet::takeHold(Figure& figure) const {
  const bool climbs = node()->type == graph::NodeType::Climb && body_.ticksUntilChange() > 1;
  const Course* now = course();
  const Point reach = graph::reachOf(*file(), figure.sprite, environment_->page.scale);
  if (climbs || (now != nullptr && now->on == Surface::Wall))
    figure.at.x += (figure.flipped ? -1 : 1) * (body_.terrain().size.x / 2 - reach.x);
  if (now != nullptr && now->on == Surface::Ceiling) figure.at.y = reach.y;
}

}  // namespace gardenling::roam
