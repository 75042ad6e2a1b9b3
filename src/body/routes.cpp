#include "body/routes.hpp"

#include <climits>
#include <cstdlib>

#include "base/list.hpp"

namespace gardenling::body {
namespace {

// Costs are in pixels of running. A leap costs this much whatever its length, and a climb twice its height.
constexpr int kLeapCost = 110;
constexpr int kClimbCost = 2;

// A ledge, and the best way to it that is known so far. All in pixels.
struct Stop {
  int ledge = kViewport;
  Rect box;
  Span room;
  int cost = INT_MAX;
  // Where that way arrives, and how it sets out.
  int x = 0;
  Leg first{};
  bool settled = false;

  [[nodiscard]] Foothold at(int place) const { return {ledge, {(place - box.x) * kFine, 0}}; }
};

// Dijkstra's search, over at most a hundred ledges.
class Search {
 public:
  Search(const Terrain& terrain, int goalX) : terrain_(terrain), goalX_(goalX) {
    add(kViewport);
    add(kPost);
    for (const Ledge& ledge : terrain.page->ledges) add(ledge.id);
  }

  std::optional<Leg> run(int from, int x, int goal) {
    for (Stop& stop : stops_) {
      if (stop.ledge != from) continue;
      stop.cost = 0;
      stop.x = x;
    }
    while (Stop* here = cheapest()) {
      if (here->ledge == goal) return here->first;
      here->settled = true;
      for (Stop& there : stops_) {
        if (!there.settled) link(*here, there);
      }
    }
    return std::nullopt;
  }

 private:
  void add(int ledge) {
    if (const auto box = terrain_.top(ledge)) stops_.push_back({ledge, *box, terrain_.standingRoom(*box)});
  }

  Stop* cheapest() {
    Stop* found = nullptr;
    for (Stop& stop : stops_) {
      if (!stop.settled && stop.cost < (found != nullptr ? found->cost : INT_MAX)) found = &stop;
    }
    return found;
  }

  void link(const Stop& here, Stop& there) const {
    const int across = kLeapAcross * terrain_.page->scale;
    if (here.box.y - there.box.y <= kLeapUp * terrain_.page->scale) {
      const int takeOff = here.room.nearest(there.room.nearest(here.x));
      // It leaps on toward the goal, and not straight up.
      const int landing =
          there.room.nearest(Span{takeOff - across / 2, takeOff + across / 2}.nearest(goalX_));
      if (std::abs(landing - takeOff) <= across) offer(here, there, takeOff, std::nullopt, landing);
      return;
    }
    const int half = terrain_.size.x / 2;
    const auto climb = [&](Wall wall) {
      const int landing = there.room.nearest(wall.x);
      if (here.room.nearest(wall.x) == wall.x && std::abs(landing - wall.x) <= across) {
        offer(here, there, wall.x, wall, landing);
      }
    };
    climb({kViewport, half, -1});
    climb({kViewport, terrain_.page->width - half, 1});
    // Its own sides must come down to within the pet's grasp.
    if (there.box.bottom() < here.box.y - terrain_.size.y) return;
    climb({there.ledge, there.box.x - half, 1});
    climb({there.ledge, there.box.right() + half, -1});
  }

  static void offer(const Stop& here, Stop& there, int takeOff, std::optional<Wall> wall, int landing) {
    const int height = std::abs(here.box.y - there.box.y);
    const int cost = here.cost + std::abs(takeOff - here.x) + kLeapCost + std::abs(landing - takeOff) / 2 +
                     (wall ? height * kClimbCost : height / 2);
    if (cost >= there.cost) return;
    there.cost = cost;
    there.x = landing;
    there.first = here.cost == 0 ? Leg{here.at(takeOff), wall, there.at(landing)} : here.first;
  }

  const Terrain& terrain_;
  int goalX_;
  List<Stop> stops_;
};

}  // namespace

std::optional<Leg> firstLeg(const Terrain& terrain, Foothold from, Foothold goal) {
  const auto start = terrain.locate(from);
  const auto end = terrain.locate(goal);
  if (!start || !end) return std::nullopt;
  return Search(terrain, toPixels(end->x)).run(from.ledge, toPixels(start->x), goal.ledge);
}

}  // namespace gardenling::body
