#include <gmock/gmock.h>

#include "meddler.hpp"

namespace gardenling {
namespace {

TEST(Saves, AWorldRestoredAtAnyTickGoesOnExactlyAsTheOriginal) {
  for (std::uint32_t seed = 1; seed <= 6; ++seed) {
    Pilot original(seed);
    Pilot restored(seed + 100);
    original.use(kBusyGraph, "stay");
    restored.use(kBusyGraph, "stay");
    Meddler meddler(seed);
    for (int turn = 0; turn < 300; ++turn) {
      SCOPED_TRACE(std::to_string(seed) + " " + std::to_string(turn));
      // Loading takes a pet out of the hand, which has a test of its own.
      if (original.session.world().place() != body::Place::Held) {
        ASSERT_EQ(restored.load(original.save()), (Json{{"ok", true}}));
      }
      const Command command = meddler.next();
      const int ticks = meddler.pause();
      for (Pilot* pilot : {&original, &restored}) {
        pilot->send(command.name, command.arguments);
        pilot->run(ticks);
      }
      ASSERT_EQ(restored.session.output(), original.session.output()) << command.name;
      ASSERT_TRUE(original.save() == restored.save())
          << command.name << Json::diff(Json::parse(original.save()), Json::parse(restored.save()));
    }
  }
}

TEST(Saves, APetSavedInTheHandIsPutDown) {
  Pilot pilot;
  pilot.send("grab");
  Pilot next;
  next.load(pilot.save());
  EXPECT_EQ(next.state()["place"], "garden");
}

TEST(Saves, AChangedPetFileBeginsAtStart) {
  const auto graph = [](const std::string& sprite) {
    return R"({"nodes": [{"id": "s", "type": "start", "next": "a"},
      {"id": "a", "type": "idle", "sprite": "idle", "duration": 1, "next": "b"},
      {"id": "b", "type": "idle", "duration": 50, "next": "s", "sprite": ")" +
           sprite + "\"}]}";
  };
  Pilot pilot;
  pilot.use(graph("sit"));
  pilot.run(seconds(2));
  for (const auto& [sprite, node] : {std::pair{"sit", "b"}, std::pair{"sleep", "a"}}) {
    Pilot next;
    next.use(graph(sprite), "stay");
    next.load(pilot.save());
    EXPECT_EQ(next.state()["node"], node);
  }
}

TEST(Saves, ARefusalNamesItsCauseAndChangesNothing) {
  Pilot pilot;
  pilot.run(minutes(1));
  const std::string before = pilot.save();
  const auto with = [&](const std::string& pointer, const Json& value) {
    Json save = Json::parse(before);
    save[Json::json_pointer(pointer)] = value;
    return save.dump();
  };
  const std::vector<std::array<std::string, 3>> cases{
      {"", "damaged-save", "not JSON"},
      {before.substr(0, before.size() / 2), "damaged-save", "not JSON"},
      {"[]", "damaged-save", "no version"},
      {R"({"version": 1, "world": {}})", "damaged-save", "lacks $.world.gifts"},
      {with("/world/tick", -1), "damaged-save", "$.world.tick"},
      {with("/world/pets/0/body/move", 7), "damaged-save", "$.world.pets.body.move"},
      {with("/world/pets", Json::array()), "damaged-save", "lacks $.world.pets"},
      {with("/world/home", nullptr), "damaged-save", "lacks $.world.home"},
      {with("/note", std::string(300'000, 'x')), "damaged-save", "over 256 KB"},
      {std::string(100'000, '['), "damaged-save", "not JSON"},
      {with("/version", 4), "newer-save", "Update the script"},
  };
  for (const auto& [text, reason, words] : cases) {
    const Json reply = pilot.load(text);
    EXPECT_EQ(reply["reason"], reason);
    EXPECT_THAT(reply["message"].get<std::string>(), ::testing::HasSubstr(words));
    EXPECT_EQ(pilot.save(), before);
  }
  EXPECT_EQ(pilot.load(with("/note", std::string(240'000, 'x')))["ok"], true);
}

TEST(Saves, ATextEditorsByteOrderMarkAndLineEndsDoNoHarm) {
  Pilot pilot;
  pilot.run(minutes(1));
  std::string edited = "\xEF\xBB\xBF";
  for (const char letter : Json::parse(pilot.save()).dump(2))
    edited += letter == '\n' ? "\r\n" : std::string(1, letter);
  Pilot next(2);
  EXPECT_EQ(next.load(edited)["ok"], true);
  EXPECT_EQ(next.save(), pilot.save());
}

TEST(Saves, AResetPetBeginsAtHomeUnlessTheSiteGaveItAGraph) {
  Pilot pilot;
  pilot.send("reset", {{"seed", 5}});
  EXPECT_EQ(pilot.state()["place"], "garden");
  pilot.use(kBusyGraph, "stay");
  pilot.send("reset", {{"seed", 5}});
  EXPECT_EQ(pilot.state()["place"], "page");
}

}  // namespace
}  // namespace gardenling
