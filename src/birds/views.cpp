// The birds as others see them: in the scene, in the public state, and as time that the host may sleep.
#include <algorithm>

#include "birds/birds.hpp"

namespace gardenling::birds {
namespace {

constexpr int kCrackingSeconds = 2;

const char* spriteOf(Stage stage, Act act) { return kActs[act].sprites[static_cast<std::size_t>(stage)]; }

const char* moodOf(const Bird& bird) {
  if (bird.act == Act::Sleep) return "asleep";
  if (bird.belly == 0) return "starving";
  if (bird.target != kNobody) return "angry";
  if (bird.bellyBelow(50)) return "hungry";
  return bird.health * 2 < bird.rules().health ? "hurt" : "content";
}

// So that only nothing at all reads as 0.
int roundedUp(int amount, int unit) { return (amount + unit - 1) / unit; }

}  // namespace

bool Birds::anyHungry() const {
  for (const Bird& bird : birds_) {
    if (bird.stage != Stage::Adult && bird.bellyBelow(50)) return true;
  }
  return false;
}

void Birds::show(Scene& scene) const {
  const auto put = [&](const char* sprite, const Spot& spot, int age, bool flipped, Role role, int id) {
    scene.actors.push_back({{sprite, toPixels(spot.at), age + sinceBeat_, flipped, spot.onPage}, role, id});
  };
  if (egg_ != kNobody) {
    const int cracking = eggSeconds_ - (kHatchSeconds - kCrackingSeconds);
    // An egg that must wait for room stays whole.
    const bool hatching = cracking >= 0 && eggSeconds_ < kHatchSeconds;
    put(hatching ? "egg-hatch" : "egg", kNest, seconds(hatching ? cracking : eggSeconds_) + secondAge_, false,
        Role::Prop, egg_);
  }
  beetle_.show(scene, sinceBeat_);
  for (const Bird& bird : birds_) {
    const int age = bird.act == Act::Sleep ? restingAge(scene, bird.id) - sinceBeat_ : bird.actAge;
    put(spriteOf(bird.stage, scene.posed ? Act::Idle : bird.act), bird.spot, age, bird.flipped, Role::Bird,
        bird.id);
    scene.actors.back().inFront = bird.act == Act::Scuffle;
  }
  for (const Departure& gone : departures_) {
    if (gone.flying) put(spriteOf(gone.stage, Act::Fly), gone.spot, gone.age, true, Role::Prop, gone.id);
    if (gone.hasFeather)
      put("feather", {gone.feather, gone.spot.onPage}, gone.age, false, Role::Feather, gone.id);
  }
}

int Birds::ticksUntilChange() const {
  if (birds_.empty() && departures_.empty() && egg_ == kNobody && !hasNest_ && !beetle_.present())
    return kForever;
  // Hunger, growth and the egg move on each second.
  int ticks = beetle_.present() ? 0 : kTicksPerSecond - secondAge_;
  for (const Bird& bird : birds_) {
    if (bird.moving() || bird.target != kNobody || bird.leader == kPointer) ticks = 0;
    if (bird.act != Act::Sleep) ticks = std::min(ticks, bird.actTicks);
  }
  for (const Departure& gone : departures_) {
    ticks = std::min(ticks, gone.flying || !gone.featherLanded ? 0 : kFeatherTicks - gone.age);
  }
  return std::max(roundedUp(ticks, kBeat), 1) * kBeat - sinceBeat_;
}

void Birds::report(JsonWriter& json) const {
  json.list("birds");
  for (const Bird& bird : birds_) {
    json.object()
        .number("id", bird.id)
        .text("name", kBirdNames[bird.name])
        .text("stage", kBirdStageNames[static_cast<std::size_t>(bird.stage)])
        .number("health", roundedUp(bird.health, kHealthPoint))
        .number("belly", roundedUp(bird.belly * rowOf(bird.stage).belly, kFullBelly));
    someone(bird.leader).write(json, "leader");
    someone(bird.target).write(json, "target");
    json.flag("asleep", bird.act == Act::Sleep)
        .text("mood", moodOf(bird))
        .flag("spring", bird.spring)
        .number("growth",
                bird.stage == Stage::Adult ? 100 : bird.stageSeconds * 100 / bird.rules().growSeconds)
        .close();
  }
  json.close();
}

}  // namespace gardenling::birds
