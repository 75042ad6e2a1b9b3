// A visitor and a site that do things at random: throws, scrolling, gifts, care, birds and the fair.
#pragma once

#include <utility>

#include "pilot.hpp"

namespace gardenling {

// Uses every kind of node.
inline const std::string kBusyGraph = R"({"nodes": [
  {"id": "start", "type": "start", "next": "pick"},
  {"id": "pick", "type": "random", "paths": [{"next": "walk", "weight": 3}, {"next": "jump"}, {"next": "climb"},
    {"next": "hang"}, {"next": "chase"}, {"next": "say"}, {"next": "if"}, {"next": "home", "weight": 0.1}]},
  {"id": "walk", "type": "walk", "sprite": "walk", "fps": 7, "duration": {"min": 0.5, "max": 4}, "next": "end"},
  {"id": "jump", "type": "jump", "next": "rest", "else": "walk"},
  {"id": "climb", "type": "climb", "next": "rest", "else": "walk"},
  {"id": "hang", "type": "hang", "next": "rest", "else": "walk"},
  {"id": "chase", "type": "chase", "next": "rest"},
  {"id": "say", "type": "say", "text": ["Hello", "Grüß dich"], "next": "sound"},
  {"id": "sound", "type": "sound", "sound": "hum", "next": "end"},
  {"id": "if", "type": "if", "fact": "pointer-near", "then": "emit", "else": "rest"},
  {"id": "emit", "type": "emit", "name": "near", "next": "rest"},
  {"id": "rest", "type": "idle", "sprite": "sit", "duration": {"mode": "loops", "min": 1, "max": 2}, "next": "end"},
  {"id": "on", "type": "on", "event": "signal", "name": "prize", "next": "unlock"},
  {"id": "unlock", "type": "unlock", "gift": "kite", "next": "rest"},
  {"id": "home", "type": "home", "next": "end"},
  {"id": "end", "type": "end"}]})";

struct Command {
  std::string name;
  Json arguments = Json::object();
};

class Meddler {
 public:
  explicit Meddler(std::uint32_t seed) : random_(seed + 1000, Stream::Graph) {}

  int pause() { return random_.chance(1, 5) ? random_.between(1, seconds(40)) : random_.between(1, 40); }

  Command next() {
    switch (random_.below(27)) {
      case 0:
      case 1: return scroll();
      case 2: return {"grab"};
      case 3: return {"drag", point()};
      case 4:
      case 5: return {"drop", {{"vx", random_.between(-3000, 3000)}, {"vy", random_.between(-3000, 500)}}};
      case 6: return {"cancel"};
      case 7: return {"moveTo", point()};
      case 8:
      case 9: return {"goHome"};
      case 10: return {"visitor", point()};
      case 11: return {"touch", {{"kind", pick({"click", "stroke"})}}};
      case 12: return {"signal", {{"name", "prize"}}};
      case 13: return {pick({"unlock", "unlock", "lock"}), {{"gifts", {pick(kGiftNames), pick(kGiftNames)}}}};
      case 14: return {"tend", {{"action", pick(care::kActionNames)}}};
      case 15: return {pick({"buy", "buy", "sell"}), {{"item", pick(kItemNames)}}};
      case 16: return {"spawnBird", {{"stage", pick(kBirdStageNames)}, {"spring", random_.chance(1, 6)}}};
      case 17:
        return {"bird",
                {{"action", pick({"grow", "setLeader", "feed", "wake", "poke", "dismiss"})},
                 {"id", random_.between(1, 8)},
                 {"leader", pick({"pet", "pointer", "none"})},
                 {"item", pick(kItemNames)}}};
      case 18:
      case 19:
        return {"fair",
                {{"action", pick({"play", "quit", "invite", "give", "begin", "excite", "end"})},
                 {"item", pick(kItemNames)},
                 {"good", random_.chance(1, 2)}}};
      case 20: return {"steer", point()};
      case 21: return {"press", {{"role", pick(kRoleNames)}, {"id", random_.below(6)}}};
      case 22:
        return {"clock", {{"day", day_ += random_.below(2)}, {"month", 4}, {"hour", random_.below(24)}}};
      case 23: return {"goOut"};
      case 24: return {"intro"};
      default:
        return {"configure",
                {{"care", pick(kCareModeNames)},
                 {"outings", true},
                 {"folded", random_.chance(1, 3)},
                 {"earn", true},
                 {"reducedMotion", random_.chance(1, 8)},
                 {"garden", !random_.chance(1, 12)},
                 {"scale", random_.between(1, 3)}}};
    }
  }

 private:
  std::string pick(Names names) { return std::string(names[random_.below(static_cast<int>(names.size()))]); }
  std::string pick(std::initializer_list<std::string_view> names) { return pick(Names(names)); }
  Json point() { return {{"x", random_.between(-50, 1300)}, {"y", random_.between(-50, 750)}}; }

  Command scroll() {
    scrolled_ = (scrolled_ + random_.between(0, 120)) % 900;
    Json ledges = Json::array();
    for (int id = 0; id < 12; ++id) {
      const int y = 90 + id * 130 - scrolled_;
      if (y < 0 || y > 720) continue;
      ledges.push_back({{"id", id}, {"x", 100 + id % 3 * 220}, {"y", y}, {"width", 380}, {"height", 70}});
    }
    const Json dock{{"x", 880}, {"y", 500}, {"width", 320}, {"height", 192}};
    const Json button{{"x", 20}, {"y", 650}, {"width", 48}, {"height", 48}};
    const Json link{{"x", scrolled_}, {"y", 690}, {"width", 300}, {"height", 20}};
    return {"page",
            {{"width", random_.between(1200, 1280)},
             {"height", 720},
             {"ledges", ledges},
             {"garden", dock},
             {"button", button},
             {"avoid", {link}}}};
  }

  Random random_;
  int scrolled_ = 0;
  int day_ = 20'000;
};

}  // namespace gardenling
