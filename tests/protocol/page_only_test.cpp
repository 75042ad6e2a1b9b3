// A session that was given no home, as in the page-only script.
#include <gmock/gmock.h>

#include <set>

#include "meddler.hpp"

namespace gardenling {
namespace {

protocol::Shared& withoutHome() {
  static protocol::Shared parts(nullptr, nullptr);
  return parts;
}

bool isForTheHome(std::string_view name) {
  const auto table = home_protocol::kit()->commands;
  return std::ranges::find(table, name, &protocol::Command::name) != table.end();
}

TEST(PageOnly, TheHomesCommandsAreRefusedAndTheStateHasEveryField) {
  protocol::Session session(withoutHome(), 1);
  for (const protocol::Command& command : home_protocol::kit()->commands) {
    EXPECT_EQ(session.send(command.name), R"({"ok":false,"reason":"no-garden"})");
  }
  const Json state = Json::parse(session.send("state"));
  for (const Json& change : Json::diff(Pilot().state(), state)) EXPECT_EQ(change["op"], "replace") << change;
  EXPECT_EQ(state["place"], "page");
}

TEST(PageOnly, ThePetDoesWhatOneWithNoGardenDoes) {
  for (std::uint32_t seed = 1; seed <= 4; ++seed) {
    protocol::Session alone(withoutHome(), seed);
    Pilot whole(seed, {{"garden", false}});
    Meddler meddler(seed);
    for (int turn = 0; turn < 300; ++turn) {
      Command command = meddler.next();
      if (isForTheHome(command.name) || command.name == "press") continue;
      const std::string reply = alone.send(command.name, command.arguments.dump());
      if (command.name == "configure") command.arguments["garden"] = false;
      ASSERT_EQ(whole.send(command.name, command.arguments), Json::parse(reply));
      const int ticks = meddler.pause();
      alone.run(ticks);
      whole.run(ticks);
      const Json output = Json::parse(alone.output());
      // Only the whole script keeps a history, and saves it.
      Json wholeOutput = whole.output();
      std::erase_if(wholeOutput["records"].get_ref<Json::array_t&>(),
                    [](const Json& record) { return record["type"] == "history"; });
      if (output["saveDue"] == false) wholeOutput["saveDue"] = false;
      ASSERT_EQ(output, wholeOutput) << seed << " " << turn;
      ASSERT_EQ(alone.frame().figures.size(), whole.session.frame().figures.size());
    }
    EXPECT_EQ(alone.send("load", Json{{"text", alone.send("save")}}.dump()), R"({"ok":true})");
  }
}

TEST(Commands, NoTwoHaveOneName) {
  std::set<std::string_view> names;
  for (const auto table : {protocol::commands(), home_protocol::kit()->commands}) {
    for (const protocol::Command& command : table)
      EXPECT_TRUE(names.insert(command.name).second) << command.name;
  }
}

}  // namespace
}  // namespace gardenling
