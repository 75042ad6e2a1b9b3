// Every field of the birds, with the range in which it is safe.
#include "base/archive.hpp"
#include "birds/birds.hpp"

namespace gardenling::birds {

void Bird::describe(Archive& archive) {
  archive.number("id", id, 1, kForever);
  archive.number("givenName", name, kNameless, kForever);
  // A stage of a later version passes for the one that never changes.
  if (archive.loading()) stage = Stage::Adult;
  archive.choice("stage", stage, kBirdStageNames);
  archive.flag("spring", spring);
  archive.number("stageSeconds", stageSeconds, 0, rules().growSeconds);
  archive.number("health", health, 1, rules().health);
  archive.number("belly", belly, 0, kFullBelly);
  archive.number("starvedSeconds", starvedSeconds, 0, rules().starveSeconds);
  archive.ticks("wakefulSeconds", wakefulSeconds);
  archive.number("leader", leader, kPointer, kForever);
  archive.number("target", target, kBeetle, kForever);
  archive.ticks("quarrelSeconds", quarrelSeconds);
  archive.flag("betrayed", betrayed);
  archive.ticks("windUp", windUp);
  archive.ticks("truce", truce);
  archive.object("spot", spot);
  archive.point("goal", goal);
  archive.flag("flipped", flipped);
  archive.activity("act", act, kActNames);
  archive.ticks("actAge", actAge);
  archive.ticks("actTicks", actTicks);
}

void Departure::describe(Archive& archive) {
  archive.number("id", id, 1, kForever);
  archive.choice("stage", stage, kBirdStageNames);
  archive.object("spot", spot);
  archive.number("age", age, 0, kFeatherTicks);
  archive.flag("flying", flying);
  archive.flag("hasFeather", hasFeather);
  archive.flag("featherLanded", featherLanded);
  archive.point("feather", feather);
}

void Birds::describe(Archive& archive) {
  archive.object("random", random_);
  archive.number("sinceBeat", sinceBeat_, 0, kBeat - 1);
  archive.number("secondAge", secondAge_, 0, kTicksPerSecond - 1);
  archive.number("lastId", lastId_, 0, kForever);
  archive.enter("ledge");
  archive.number("x", ledge_.x, -kFarthest, kFarthest);
  archive.number("y", ledge_.y, -kFarthest, kFarthest);
  archive.number("width", ledge_.width, -kForever, kForever);
  archive.number("height", ledge_.height, -kForever, kForever);
  archive.leave();
  archive.list("birds", birds_, kMostBirds);
  // Those of an older save.
  for (Bird& bird : birds_) {
    if (bird.name == kNameless) bird.name = freeName();
  }
  archive.list("departures", departures_, kMostDepartures);
  archive.number("egg", egg_, kNobody, kForever);
  archive.number("eggSeconds", eggSeconds_, 0, kHatchSeconds);
  archive.ticks("springSeconds", springSeconds_);
  archive.object("beetle", beetle_);
}

}  // namespace gardenling::birds
