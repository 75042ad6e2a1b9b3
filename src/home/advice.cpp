// What the panel shows that takes a rule to tell: how pressing a need is, what is worth doing now, and which
// buttons would work.
#include <algorithm>

#include "garden/rules.hpp"
#include "home/home.hpp"

namespace gardenling::home {
namespace {

// A need is called urgent this far before it does harm, while there is time to help.
constexpr int kWarning = 100;

void writeNeed(JsonWriter& json, std::string_view name, int stat, int felt, int harmful) {
  std::string_view band = stat < harmful - kWarning ? "high" : "urgent";
  if (stat < felt) band = "low";
  json.object(name).number("level", std::max(100 - (stat * 100 + harmful / 2) / harmful, 0));
  json.text("band", band).close();
}

void writeOffer(JsonWriter& json, std::string_view id, int price, bool possible) {
  json.object(id).number("price", price).flag("possible", possible);
}

}  // namespace

void Home::reportCare(JsonWriter& json) const {
  const Stats& stats = household_.garden().stats();
  const Stats& felt = garden::kNeedLevels;
  json.object("needs");
  writeNeed(json, "hunger", stats.hunger, felt.hunger, kHarmfulLevel);
  writeNeed(json, "fatigue", stats.fatigue, felt.fatigue, kHarmfulLevel);
  writeNeed(json, "poop", stats.poop, felt.poop, kAccidentLevel);
  json.close().list("todo");
  const care::Care& care = household_.care();
  const market::Market& market = household_.market();
  const auto advise = [&](std::string_view what, bool worthDoing) {
    if (worthDoing) json.text({}, what);
  };
  // What the pet is already seeing to needs no one.
  const auto task = care.task();
  const auto adviseCare = [&](care::Action action, bool helps) {
    const bool inHand = care.requested(action) || (task && task->action == action);
    advise(nameOf(action), helps && !inHand && !care.dead() && environment_.care != CareMode::Off);
  };
  adviseCare(care::Action::Medicine, care.sick());
  adviseCare(care::Action::Clean, care.messes() > 0);
  advise("birds", birds_.anyHungry());
  advise("pull", nursery_.ripe());
  adviseCare(care::Action::Toilet, stats.poop >= felt.poop);
  adviseCare(care::Action::Feed, stats.hunger >= felt.hunger);
  adviseCare(care::Action::Bathe, care.hygieneBand() >= care::HygieneBand::Dirty);
  const bool hasSeed = nursery_.hasFreeSeed() || market.count(Item::FriendSeed) > 0;
  advise("plant", hasSeed && nursery_.hasRoom(environment_.outfit.look));
  bool affordable = false;
  for (const Gift gift : giftsForSale()) affordable = affordable || market.tickets() >= market::priceOf(gift);
  advise("buy", affordable);
  advise("play", market.count(Item::Token) > 0 && household_.mayPlay().ok() && !fair_.playing());
  json.close();
}

void Home::reportOffers(JsonWriter& json) const {
  const market::Market& market = household_.market();
  json.object("offers");
  for (std::size_t i = 0; i < kItemNames.size(); ++i) {
    const auto item = static_cast<Item>(i);
    const bool sells = market::buysBack(item);
    writeOffer(json, nameOf(item), market::priceOf(item),
               sells ? market.count(item) > 0 : market.mayBuy(item).ok());
    json.text("deal", sells ? "sell" : "buy").flag("useful", useful(item)).close();
  }
  json.close().object("giftOffers");
  for (const Gift gift : giftsForSale()) {
    const int price = market::priceOf(gift);
    writeOffer(json, idOf(gift, environment_.home.get()), price, market.tickets() >= price);
    json.close();
  }
  json.close();
}

bool Home::useful(Item item) const {
  // Without care there is no illness.
  if (item == Item::Medicine) return environment_.care != CareMode::Off;
  if (item == Item::Feather) return household_.market().count(item) > 0;
  if (item == Item::Seeds) return birds_.any();
  return item != Item::FriendSeed ||
         nursery_.seedsWanted(environment_.outfit.look) > household_.market().count(item);
}

}  // namespace gardenling::home
