#include "protocol/forecast.hpp"

#include <algorithm>
#include <utility>

#include "base/values.hpp"

namespace gardenling::protocol {
namespace {

// A longer plan is seldom played to its end, and takes longer to make than a frame lasts on a slow phone.
constexpr int kLongestPlan = seconds(6);
constexpr std::size_t kMostMoments = 96;
// After so long with no change, a timer costs less than an animation.
constexpr int kLongestRest = 4 * kBeat;

bool sameActor(const PageFigure& a, const PageFigure& b) {
  return a.role == b.role && a.id == b.id && a.clickThrough == b.clickThrough && a.opacity == b.opacity;
}

bool sameLook(const PageFigure& a, const PageFigure& b) {
  return a.key == b.key && a.box.x == b.box.x && a.box.y == b.box.y;
}

// Returns whether any figure has changed.
bool addSteps(Plan& plan, const List<PageFigure>& figures, int tick) {
  const std::size_t before = plan.figures.size();
  plan.tracks.resize(figures.size());
  for (std::size_t i = 0; i < figures.size(); ++i) {
    auto& track = plan.tracks[i];
    if (!track.empty() && sameLook(plan.figures[track.back().figure], figures[i])) continue;
    track.push_back({tick, plan.figures.size()});
    plan.figures.push_back(figures[i]);
  }
  return plan.figures.size() > before;
}

// The same for the garden.
bool addGarden(Plan& plan, render::GardenView& view, int tick) {
  if (!kHomesExist || view.area.empty()) return false;
  const std::uint32_t key = view.key();
  if (!plan.garden.empty() && plan.garden.back().key == key) return false;
  plan.garden.push_back({tick, key, std::move(view)});
  return true;
}

}  // namespace

Plan forecast(const world::World& world, render::Camera camera, const HomeKit* kit, std::size_t mostGardens) {
  world::World ahead = world;
  if (mostGardens == 0) kit = nullptr;
  Frame frame = frameOf(ahead, camera, kit, false);
  const List<PageFigure> cast = frame.figures;
  const bool neededPage = frame.needsPage;

  Plan plan{.moments = {{}}, .tracks = {}, .figures = {}, .garden = {}};
  addSteps(plan, cast, 0);
  addGarden(plan, frame.garden, 0);
  for (int tick = 0, changedAt = 0; tick < kLongestPlan && plan.moments.size() < kMostMoments;) {
    if (frame.wake > changedAt + kLongestRest - tick) break;
    tick += frame.wake;
    ahead.outbox().clear();
    runWithCamera(ahead, camera, kit, frame.wake);
    replace(frame, frameOf(ahead, camera, kit, false));
    const Outbox& news = ahead.outbox();
    const bool tells = !news.records.empty() || !news.speech.empty() || news.saveDue ||
                       ahead.pet().guidingProgress() != world.pet().guidingProgress();
    plan.moments.push_back({tick, tells, !news.sounds.empty()});
    if (frame.needsPage != neededPage || !std::ranges::equal(cast, frame.figures, sameActor)) break;
    if (addSteps(plan, frame.figures, tick)) changedAt = tick;
    if (!addGarden(plan, frame.garden, tick)) continue;
    changedAt = tick;
    if (plan.garden.size() >= mostGardens) break;
  }
  return plan;
}

}  // namespace gardenling::protocol
