// Prints an hour of a meddled-with world as JSON, for a browser test to replay on the built wasm.
// Usage: transcript SEED
#include <iostream>

#include "meddler.hpp"

int main(int count, char** words) {
  using namespace gardenling;
  if (count != 2) return 2;
  const auto seed = static_cast<std::uint32_t>(std::stoul(words[1]));
  Pilot pilot(seed);
  pilot.use(kBusyGraph);
  Meddler meddler(seed);
  Json steps = Json::array();
  while (pilot.session.world().tick() < minutes(60)) {
    const Command command = meddler.next();
    const int ticks = meddler.pause();
    const Json reply = pilot.send(command.name, command.arguments);
    pilot.run(ticks);
    steps.push_back({{"name", command.name},
                     {"arguments", command.arguments},
                     {"ticks", ticks},
                     {"reply", reply},
                     {"records", pilot.output()["records"]}});
  }
  std::cout << Json{{"graph", kBusyGraph}, {"steps", steps}, {"save", pilot.save()}};
}
