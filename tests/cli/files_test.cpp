// The subcommands that write a file: shot, sheet and sound.
#include <cstring>

#include "audio/synthesiser.hpp"
#include "cli/sdl.hpp"
#include "home_protocol/kit.hpp"
#include "protocol/session.hpp"
#include "terminal.hpp"

namespace gardenling::cli::terminal {
namespace {

using Files = Terminal;

render::Rgba gardenOf(protocol::Session& session) {
  session.frame();
  return session.paintGarden(true).layers.at(0).rgba;
}

TEST_F(Files, AShotIsThePictureThatAPageWouldShow) {
  protocol::Shared shared(nullptr, home_protocol::kit());
  protocol::Session session(shared, 3);
  session.send("configure", R"({"view": "whole", "time": "night"})");
  session.run(seconds(90) + 30);
  const auto expected = gardenOf(session);

  EXPECT_EQ(output("gardenling shot --seed 3 --seconds 90.5 --time night -o shot.png"), "");
  const render::Image shot = picture("shot.png");
  EXPECT_EQ((Point{shot.width, shot.height}), (Point{384, 216}));
  EXPECT_TRUE(std::ranges::equal(shot.rgba, expected));
}

TEST_F(Files, FollowShowsTheDocksWindow) {
  protocol::Shared shared(nullptr, home_protocol::kit());
  protocol::Session session(shared, 1);
  session.send("configure", R"({"view": "follow", "time": "day"})");
  session.send("advance", R"({"ticks": 2400})");
  output("gardenling shot --follow --seconds 40 -o shot.png");
  EXPECT_EQ(picture("shot.png").width, kUsualWindow.x);
  EXPECT_TRUE(std::ranges::equal(picture("shot.png").rgba, gardenOf(session)));
}

TEST_F(Files, ScaleMakesEachPixelASquare) {
  for (const std::string command : {"gardenling shot --seconds 5", "gardenling sheet idle"}) {
    output(command + " -o small.png && " + command + " --scale 3 -o large.png");
    const render::Image small = picture("small.png");
    const render::Image large = picture("large.png");
    ASSERT_GT(small.width, 0);
    ASSERT_EQ((Point{large.width, large.height}), (Point{3 * small.width, 3 * small.height}));
    int wrong = 0;
    for (int i = 0; i < large.width * large.height; ++i) {
      const int from = i / large.width / 3 * small.width + i % large.width / 3;
      wrong += std::memcmp(&large.rgba[std::size_t{4} * i], &small.rgba[std::size_t{4} * from], 4) != 0;
    }
    EXPECT_EQ(wrong, 0) << command;
  }
}

TEST_F(Files, FramesGoOnFromTheEndOfTheRun) {
  output("gardenling shot --seconds 20 --frames 7 -o strip.png");
  output("gardenling shot --seconds 20 -o first.png && gardenling shot --seconds 20.5 -o last.png");
  const std::vector<std::uint8_t> strip = picture("strip.png").rgba;
  const std::vector<std::uint8_t> first = picture("first.png").rgba;
  const std::vector<std::uint8_t> last = picture("last.png").rgba;
  ASSERT_EQ(strip.size(), 7 * first.size());
  EXPECT_FALSE(first == last);
  EXPECT_TRUE(std::equal(first.begin(), first.end(), strip.begin()));
  EXPECT_TRUE(std::equal(last.rbegin(), last.rend(), strip.rbegin()));
}

TEST_F(Files, AShotShowsAPetFilesOwnArtOnThePageAndInTheGarden) {
  writeOwnArtPet("pet.json", kRed);
  output("gardenling shot --graph pet.json --seconds 5 -o page.png");
  const render::Image page = picture("page.png");
  EXPECT_EQ((Point{page.width, page.height}), (Point{1280, 720}));
  EXPECT_EQ(boxAround(page, kRed), (Rect{616, 672, 24, 48}));
  EXPECT_EQ(boxAround(page, kBlue), (Rect{640, 672, 24, 48}));

  output("gardenling shot --graph pet.json --garden --gifts none --seconds 0 --scale 2 -o garden.png");
  const render::Image garden = picture("garden.png");
  EXPECT_EQ(garden.width, 768);
  EXPECT_NEAR(boxAround(garden, kRed).height, 44, 4);
  EXPECT_NEAR(boxAround(garden, kBlue).width, 22, 2);
}

TEST_F(Files, OwnArtIsMirroredToFaceTheWayItWalks) {
  write("pet.json", R"({"sprites": {"idle": {"image": "square.png"}}, "nodes": [
    {"id": "start", "type": "start", "next": "go"},
    {"id": "go", "type": "walk", "sprite": "idle", "duration": 60, "next": "go"}]})");
  writeOwnArtPet("pet.json", kRed);
  const auto facesRight = [&](const std::string& time) {
    output("gardenling shot --graph pet.json -o page.png --seconds " + time);
    const render::Image page = picture("page.png");
    return boxAround(page, kRed).x < boxAround(page, kBlue).x;
  };
  // By then it has turned round at the edge.
  EXPECT_NE(facesRight("5"), facesRight("20"));
}

TEST_F(Files, TheSheetHoldsAllArtOrWhatIsAskedFor) {
  output(
      "gardenling sheet -o all.png && gardenling sheet gift-bed 'emote-*' -o some.png && gardenling sheet "
      "gift-bed -o one.png");
  EXPECT_TRUE(picture("all.png").rgba == render::drawSheet().rgba);
  EXPECT_LT(picture("one.png").height, picture("some.png").height);
  EXPECT_LT(picture("some.png").height, picture("all.png").height);
}

TEST_F(Files, ASoundIsAWaveFileOfTheSynthesisersSamples) {
  EXPECT_EQ(std::ranges::count(output("gardenling sound --list"), '\n'), std::ssize(kSoundNames));
  output("gardenling sound fish-catch -o catch.wav");
  SDL_AudioSpec format{};
  std::uint8_t* bytes = nullptr;
  std::uint32_t length = 0;
  ASSERT_NE(SDL_LoadWAV((folder / "catch.wav").c_str(), &format, &bytes, &length), nullptr) << SDL_GetError();
  std::vector<std::int16_t> samples(length / 2);
  std::memcpy(samples.data(), bytes, length);
  SDL_FreeWAV(bytes);
  EXPECT_EQ(format.freq, audio::kSampleRate);
  EXPECT_EQ(format.channels, 1);
  EXPECT_EQ(format.format, AUDIO_S16LSB);
  EXPECT_TRUE(samples == std::vector<std::int16_t>(audio::synthesise(Sound::FishCatch)));
}

}  // namespace
}  // namespace gardenling::cli::terminal
