// The magpie as others see it: in the scene, in the public state, in a save, and as time that the host may
// sleep.
#include <algorithm>

#include "base/archive.hpp"
#include "fair/magpie.hpp"

namespace gardenling::fair {
namespace {

constexpr auto kGameNames = std::to_array<std::string_view>({"none", "round", "quiz"});
// The top of a prize's arc, in pixels.
constexpr int kArcHeight = 20;

}  // namespace

void Magpie::show(Scene& scene, int sinceBeat) const {
  if (pose_ != Pose::Away) {
    const int age = pose_ == Pose::Sit || pose_ == Pose::Doze ? restingAge(scene, 0) : age_ + sinceBeat;
    const Figure figure{rules().sprite, toPixels(spot_.at), age, flipped_, spot_.onPage};
    scene.actors.push_back({figure, Role::Magpie, 0, tagged(kFlying)});
  }
  if (spotlight_ > 0 && present() && !spot_.onPage) {
    scene.spotlight = toPixels(tagged(kFlying) ? goal_ : spot_.at);
  }
  if (prizeAge_ >= kPrizeTicks) return;
  const int flown = std::min(prizeAge_, kThrowTicks);
  const Point from = toPixels(prizeFrom_.at);
  const Point way = toPixels(prizeTo_) - from;
  const int lift = 4 * kArcHeight * flown * (kThrowTicks - flown) / (kThrowTicks * kThrowTicks);
  const Point at = from + Point{way.x * flown / kThrowTicks, way.y * flown / kThrowTicks - lift};
  const Point apart{flown / (prizeFrom_.onPage ? 3 : 5), 0};
  // Ids below zero are no bird's.
  scene.actors.push_back({{"item-ticket", at - apart, 0, false, prizeFrom_.onPage}, Role::Prop, -1, true});
  scene.actors.push_back({{"item-token", at + apart, 0, false, prizeFrom_.onPage}, Role::Prop, -2, true});
}

int Magpie::ticksUntilChange() const {
  if (prizeAge_ < kPrizeTicks || owesThanks_) return 0;
  if (pose_ == Pose::Away) return game_ != Game::None || verdict_ ? shy_ : ticks_;
  if (travelling()) return 0;
  return std::min({ticks_, snack_ ? snackTicks_ : kForever, spotlight_ > 0 ? spotlight_ : kForever});
}

void Magpie::report(JsonWriter& json) const {
  json.flag("present", present())
      .textOrNull("snack", snack_ ? nameOf(*snack_) : "")
      .text("state", kPoseNames[static_cast<std::size_t>(pose_)]);
}

void Magpie::describe(Archive& archive) {
  archive.activity("pose", pose_, kPoseNames);
  archive.ticks("age", age_);
  archive.ticks("ticks", ticks_);
  archive.object("spot", spot_);
  archive.point("goal", goal_);
  archive.flag("flipped", flipped_);
  archive.ticks("stay", stay_);
  archive.ticks("shy", shy_);
  archive.number("spotlight", spotlight_, 0, kSpotlightTicks);
  archive.activity("game", game_, kGameNames);
  archive.number("sinceMoment", sinceMoment_, 0, minutes(10));
  archive.flag("reacted", reacted_);
  archive.activity("verdict", verdict_, kPoseNames);
  if (verdict_ && verdict_ != Pose::FinalCheer && verdict_ != Pose::FinalBoo) archive.reject("verdict");
  archive.choice("snack", snack_, kItemNames);
  archive.ticks("snackTicks", snackTicks_);
  archive.flag("owesThanks", owesThanks_);
  archive.ticks("prizeAge", prizeAge_);
  archive.object("prizeFrom", prizeFrom_);
  archive.point("prizeTo", prizeTo_);
  archive.activity("topic", topic_, kTopicNames);
  archive.number("line", line_, 0, kLinesPerTopic - 1);
}

}  // namespace gardenling::fair
