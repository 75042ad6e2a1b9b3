// What a visitor or a site may ask of one bird.
#include <algorithm>

#include "base/text.hpp"
#include "birds/birds.hpp"

namespace gardenling::birds {
namespace {

constexpr Outcome kUnknownBird = refused("unknown-bird");
constexpr int kPeckishPercent = 90;
constexpr int kReactionTicks = 40;

constexpr std::array kFoods{Item::Seeds, Item::Meal, Item::Popcorn};

bool isBirdFood(Item item) { return std::ranges::find(kFoods, item) != kFoods.end(); }

// Of a young bird. `other` is the bird that `leader` names, if any.
bool mayFollow(const Bird& bird, Party leader, const Bird* other) {
  if (other != nullptr) return other->stage == Stage::Adult;
  return !bird.spring && (leader == kNobody || leader == kPet || leader == kPointer);
}

}  // namespace

Outcome Birds::grow(int id, Outbox& outbox) {
  Bird* bird = find(id);
  if (bird == nullptr) return kUnknownBird;
  if (bird->stage == Stage::Adult) return refused("fully-grown");
  growUp(*bird, outbox);
  return kAccepted;
}

Outcome Birds::setLeader(int id, Party leader, Outbox& outbox) {
  Bird* bird = find(id);
  if (bird == nullptr) return kUnknownBird;
  if (bird->stage == Stage::Adult) return leader == kNobody ? kAccepted : refused("independent");
  if (!mayFollow(*bird, leader, find(leader))) return refused("bad-leader");
  if (leader == bird->leader) return kAccepted;
  bird->leader = leader;
  bird->makePeace();
  bird->wake(outbox);
  if (bird->act == Act::Idle) bird->actTicks = 0;
  bird->tell("follow", outbox).leader = someone(leader);
  return kAccepted;
}

Outcome Birds::feed(int id, Item item, Outbox& outbox) {
  Bird* bird = find(id);
  if (bird == nullptr) return kUnknownBird;
  bird->rouse(outbox);
  if (!isBirdFood(item) || !bird->bellyBelow(kPeckishPercent)) {
    bird->begin(Act::Refuse, kReactionTicks);
    bird->tell("refuse", outbox).item = item;
    outbox.play(Sound::Refuse);
    return refused(isBirdFood(item) ? "not-hungry" : "not-food");
  }
  bird->eat(kFullBelly);
  bird->health = std::min(bird->health + bird->rules().mealHeals, bird->rules().health);
  // The visitor stands for the pointer, the pet and the bird's leader alike.
  const bool withGiver = bird->target == kPet || bird->target == kPointer || bird->target == bird->leader;
  if (withGiver || bird->stage == Stage::Teen) bird->makePeace();
  bird->tell("feed", outbox).item = item;
  outbox.play(Sound::Munch);
  return kAccepted;
}

Outcome Birds::wake(int id, Outbox& outbox) {
  Bird* bird = find(id);
  if (bird == nullptr) return kUnknownBird;
  bird->rouse(outbox);
  return kAccepted;
}

Outcome Birds::poke(int id, const Surroundings& around, Outbox& outbox) {
  Bird* bird = find(id);
  if (bird == nullptr) return kUnknownBird;
  bird->tell("poke", outbox);
  provoke(*bird, bird->leader != kNobody ? bird->leader : kPointer, around, outbox);
  if (!bird->occupied()) bird->begin(Act::Peep, kReactionTicks);
  outbox.play(Sound::Peep);
  return kAccepted;
}

Outcome Birds::dismiss(int id, Outbox& outbox) {
  Bird* bird = find(id);
  if (bird == nullptr) return kUnknownBird;
  depart(*bird, "dismiss", false, outbox);
  return kAccepted;
}

void Birds::reportCards(JsonWriter& json) const {
  json.list("birdFoods");
  for (const Item food : kFoods) json.text({}, nameOf(food));
  json.close().object("birdCards");
  for (const Bird& bird : birds_) {
    json.object(filledIn("#", bird.id)).number("fullness", (bird.belly * 100 + kFullBelly / 2) / kFullBelly);
    json.flag("peckish", bird.bellyBelow(kPeckishPercent)).list("leaders");
    for (const Party leader : {kPet, kPointer, kNobody}) {
      if (mayFollow(bird, leader, nullptr)) someone(leader).write(json, {});
    }
    for (const Bird& other : birds_) {
      if (mayFollow(bird, other.id, &other)) json.number({}, other.id);
    }
    json.close().close();
  }
  json.close();
}

}  // namespace gardenling::birds
