// The notation, and what the synthesiser makes of it.
#include <gtest/gtest.h>

#include "audio/synthesiser.hpp"
#include "measures.hpp"

namespace gardenling::audio {
namespace {

using namespace measures;

std::vector<std::int16_t> played(std::string_view text) { return synthesise(readScore(text).notes); }

TEST(Score, SettingsLastUntilTheyAreChangedOrAVoiceEnds) {
  const Score score = readScore("bell ring wobble 40% 50 c5 . 70 f+5>g5 | a4");
  ASSERT_EQ(score.notes.size(), 3U);
  const Note& slide = score.notes[1];
  EXPECT_EQ(slide.startMs, 100);
  EXPECT_EQ(slide.lengthMs, 70);
  EXPECT_EQ(slide.levelPercent, 40);
  EXPECT_EQ(slide.wave, Wave::Bell);
  EXPECT_EQ(slide.shape, Shape::Ring);
  EXPECT_EQ(slide.motion, Motion::Wobble);
  EXPECT_EQ(slide.pitchCount, 2);
  EXPECT_EQ(slide.pitches[0], 66);

  const Note& plain = score.notes[2];
  EXPECT_EQ(plain.startMs, 0);
  EXPECT_EQ(plain.lengthMs, 100);
  EXPECT_EQ(plain.levelPercent, 100);
  EXPECT_EQ(plain.wave, Wave::Sine);
}

TEST(Score, NamesTheWordThatItCannotRead) {
  for (const std::string word :
       {"h4", "c8", "c", "c4>>d4", "c4>d4>e4>f4>g4>a4>b4", "0", "1000", "%", "sin"}) {
    const std::string text = "c4 " + word + " d4";
    const Score score = readScore(text);
    EXPECT_EQ(score.badWord, word);
    EXPECT_EQ(score.notes.size(), 1U) << word;
  }
}

TEST(Synthesiser, IsInTune) {
  for (const auto& [text, hertz] : {std::pair{"900 a4", 440.0}, {"900 c4", 261.63}, {"900 f+6", 1479.98}}) {
    const std::vector<std::int16_t> samples = played(text);
    // Five cents either way.
    EXPECT_GT(strength(samples, hertz), strength(samples, hertz * 1.003)) << text;
    EXPECT_GT(strength(samples, hertz), strength(samples, hertz / 1.003)) << text;
    EXPECT_GT(strength(samples, hertz), 0.03) << text;
  }
}

TEST(Synthesiser, PlaysVoicesTogetherAndRestsInSilence) {
  const std::vector<std::int16_t> samples = played("200 a4 . a4 | 200 e5");
  ASSERT_EQ(samples.size(), 600 * kMs);
  EXPECT_GT(strength(Samples{samples}.first(200 * kMs), 440), 0.03);
  EXPECT_GT(strength(Samples{samples}.first(200 * kMs), 659.26), 0.03);
  EXPECT_EQ(peak(Samples{samples}.subspan(200 * kMs, 200 * kMs)), 0);
}

TEST(Synthesiser, KeepsTheExtremesOfTheNotationInBounds) {
  for (const std::string wave : {"sine", "triangle", "hollow", "square", "reed", "bell", "noise"}) {
    for (const char* rest : {" warble ring 999% 99 c0>b+7 b+7", " flutter pluck 1% 1 c0 b7"}) {
      EXPECT_LE(4 * peak(played(wave + rest)), INT16_MAX) << wave << rest;
    }
  }
  EXPECT_TRUE(played("").empty());
}

}  // namespace
}  // namespace gardenling::audio
