// The graph's counts between tabs: reported as changes, repeated, and not made again by another tab's save.
#include <gtest/gtest.h>

#include "pilot.hpp"

namespace gardenling {
namespace {

std::string countingFile(int idleSeconds) {
  return Json{{"version", 2},
              {"nodes",
               {{{"id", "start"}, {"type", "start"}, {"next", "count"}},
                {{"id", "count"}, {"type", "count"}, {"name", "starts"}, {"next", "idle"}},
                {{"id", "idle"}, {"type", "idle"}, {"sprite", "idle"}, {"duration", idleSeconds}}}}}
      .dump();
}

Json startsOf(Pilot& pilot) {
  return Json::parse(pilot.save())["world"]["pets"][0]["graph"]["counts"].at(0)["value"];
}

TEST(Counts, ComeOutAsOneChangeThatAnotherWorldCanRepeat) {
  Pilot first;
  first.use(countingFile(1));
  first.run(seconds(5) / 2);
  const Json changes = first.output()["changes"];
  ASSERT_EQ(changes.size(), 1U);
  Pilot second;
  second.send(changes[0]["name"], changes[0]["args"]);
  EXPECT_EQ(startsOf(first), 3);
  EXPECT_EQ(startsOf(second), 3);
  EXPECT_EQ(second.output()["changes"].size(), 0U);
}

TEST(Counts, TwoTabsWithDifferentFilesCountOnceEach) {
  Pilot first;
  Pilot second;
  first.use(countingFile(600));
  second.use(countingFile(601));
  second.send("load", {{"text", first.save()}, {"otherFile", "wait"}});
  second.send("away", {{"ticks", seconds(1)}});
  second.send("startNewGraph");
  EXPECT_EQ(startsOf(second), 2);
  for (int turn = 0; turn < 3; ++turn) {
    for (const auto& [to, from] : {std::pair{&first, &second}, std::pair{&second, &first}}) {
      to->send("load", {{"text", from->save()}, {"otherFile", "keep-pet"}});
      to->run(seconds(1));
      EXPECT_EQ(to->output()["saveDue"], false);
      EXPECT_EQ(to->state()["node"], "idle");
      EXPECT_EQ(startsOf(*to), 2);
    }
  }
}

TEST(Commands, ARoundIsRefusedWhileAllIsHidden) {
  Pilot pilot(1, {{"hidden", true}});
  EXPECT_EQ(pilot.send("fair", {{"action", "play"}})["reason"], "hidden");
  EXPECT_EQ(pilot.state()["tokens"], 3);
}

}  // namespace
}  // namespace gardenling
