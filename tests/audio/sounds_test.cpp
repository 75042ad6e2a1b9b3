// What must hold for every built-in sound.
#include <gtest/gtest.h>

#include <fstream>
#include <numeric>
#include <sstream>

#include "audio/synthesiser.hpp"
#include "measures.hpp"

namespace gardenling::audio {
namespace {

using namespace measures;

struct Made {
  std::string_view name;
  Score score;
  std::vector<std::int16_t> samples;
};

const std::vector<Made>& allSounds() {
  static const std::vector<Made> sounds = [] {
    std::vector<Made> made;
    for (std::size_t i = 0; i < kSoundNames.size(); ++i) {
      const auto sound = static_cast<Sound>(i);
      made.push_back({nameOf(sound), readScore(scoreText(sound)), synthesise(sound)});
    }
    return made;
  }();
  return sounds;
}

std::string sourceFile(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(GARDENLING_SOURCE_DIR "/" + path).rdbuf();
  return text.str();
}

TEST(Sounds, EachHasOneScoreThatReadsToItsEnd) {
  EXPECT_GE(kSoundNames.size(), 40U);
  std::vector<std::string> written;
  std::istringstream lines(sourceFile("assets/sounds.txt"));
  for (std::string line; std::getline(lines, line);) {
    if (!line.empty() && line[0] != '#') written.push_back(line.substr(0, line.find(' ')));
  }
  EXPECT_EQ(written.size(), kSoundNames.size());
  for (const Made& sound : allSounds()) {
    EXPECT_EQ(std::ranges::count(written, sound.name), 1) << sound.name;
    EXPECT_EQ(sound.score.badWord, "") << sound.name;
  }
}

TEST(Sounds, AreShort) {
  for (const Made& sound : allSounds()) {
    EXPECT_GE(sound.samples.size(), 100 * kMs) << sound.name;
    EXPECT_LE(sound.samples.size(), 1600 * kMs) << sound.name;
  }
}

TEST(Sounds, AreSoftAndEvenInLoudness) {
  for (const Made& sound : allSounds()) EXPECT_NEAR(loudness(sound.samples), -25.5, 2.5) << sound.name;
}

TEST(Sounds, FourAtOnceCannotClip) {
  for (const Made& sound : allSounds()) EXPECT_LE(4 * peak(sound.samples), INT16_MAX) << sound.name;
}

TEST(Sounds, RiseFromSilenceAndReturnToIt) {
  for (const Made& sound : allSounds()) {
    const Samples samples = sound.samples;
    ASSERT_FALSE(samples.empty()) << sound.name;
    EXPECT_EQ(samples.front(), 0) << sound.name;
    EXPECT_EQ(samples.back(), 0) << sound.name;
    EXPECT_LT(peak(samples.first(kMs / 2)), peak(samples) / 4) << sound.name;
    EXPECT_LT(peak(samples.last(kMs)), peak(samples) / 50) << sound.name;
    const double offset =
        std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size());
    EXPECT_NEAR(offset, 0, 10) << sound.name;
  }
}

constexpr double kAudibleClick = 0.0005;

TEST(Sounds, NoToneClicks) {
  for (const Made& sound : allSounds()) {
    // Noise has a hiss of its own up there, and gets its ramps from the same code.
    std::vector<Note> tones = sound.score.notes;
    std::erase_if(tones, [](const Note& note) { return note.wave == Wave::Noise; });
    EXPECT_LT(worstClick(synthesise(tones)), kAudibleClick) << sound.name;
  }
}

TEST(Sounds, TheMeasureFindsANoteThatIsCutOff) {
  std::vector<std::int16_t> samples = synthesise(Sound::Hum);
  samples.erase(std::ranges::max_element(samples), samples.end());
  EXPECT_GT(worstClick(samples), 4 * kAudibleClick);
}

TEST(Sounds, NoTwoAreAlike) {
  const std::vector<Made>& sounds = allSounds();
  std::vector<std::vector<double>> prints;
  for (const Made& sound : sounds) prints.push_back(fingerprint(sound.samples));
  for (std::size_t a = 0; a < sounds.size(); ++a) {
    EXPECT_NEAR(likeness(prints[a], prints[a]), 1, 1e-9) << sounds[a].name;
    for (std::size_t b = 0; b < a; ++b) {
      EXPECT_LT(likeness(prints[a], prints[b]), 0.9) << sounds[a].name << " and " << sounds[b].name;
    }
  }
}

TEST(Sounds, TheManualListsEachAndQuotesARealScore) {
  const std::string manual = sourceFile("docs/sound.md");
  for (const std::string_view name : kSoundNames) {
    EXPECT_NE(manual.find("`" + std::string{name} + "`"), std::string::npos) << name;
  }
  EXPECT_NE(manual.find("\nsneeze " + std::string{scoreText(Sound::Sneeze)} + "\n"), std::string::npos);
}

}  // namespace
}  // namespace gardenling::audio
