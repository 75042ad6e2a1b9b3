#include "audio/score.hpp"

#include "audio/sounds_text.hpp"
#include "base/text.hpp"

namespace gardenling::audio {
namespace {

constexpr std::string_view kWaveNames[] = {"sine", "triangle", "hollow", "square", "reed", "bell", "noise"};
constexpr std::string_view kShapeNames[] = {"hold", "pluck", "ring", "swell"};
constexpr std::string_view kMotionNames[] = {"steady", "wobble", "warble", "flutter"};

// An octave's white keys, each at its semitone.
constexpr std::string_view kKeys = "c d ef g a b";
// Higher pitches would make the noise filter unstable.
constexpr char kTopOctave = '7';

// Removes the text up to the next separator, and returns it.
std::string_view takeUntil(std::string_view& text, char separator) {
  std::size_t length = 0;
  while (length < text.size() && text[length] != separator) ++length;
  const std::string_view taken{text.data(), length};
  text.remove_prefix(length + (length < text.size()));
  return taken;
}

template <typename Enum>
bool readName(Names names, std::string_view word, Enum& value) {
  const int index = indexOf(names, word);
  if (index >= 0) value = static_cast<Enum>(index);
  return index >= 0;
}

// "120" is a length and "60%" a level, of at most three digits.
bool readNumber(std::string_view word, Note& note) {
  const bool isLevel = word.back() == '%';
  word.remove_suffix(isLevel);
  if (word.size() > 3) return false;
  int value = 0;
  for (const char digit : word) {
    if (digit < '0' || digit > '9') return false;
    value = value * 10 + digit - '0';
  }
  (isLevel ? note.levelPercent : note.lengthMs) = value;
  return value > 0;
}

// "c5", "f+5" (sharp) or "c5>g5>e5".
bool readPitches(std::string_view word, Note& note) {
  for (note.pitchCount = 0; !word.empty(); ++note.pitchCount) {
    const std::string_view pitch = takeUntil(word, '>');
    const bool isSharp = pitch.size() == 3 && pitch[1] == '+';
    if (pitch.size() != 2U + isSharp || note.pitchCount == note.pitches.size()) return false;
    const std::size_t key = kKeys.find(pitch.front());
    if (key == std::string_view::npos || pitch.back() < '0' || pitch.back() > kTopOctave) return false;
    note.pitches[note.pitchCount] = static_cast<std::uint8_t>((pitch.back() - '0') * 12 + key + isSharp);
  }
  return true;
}

}  // namespace

Score readScore(std::string_view text) {
  Score score;
  Note next;
  while (!text.empty() && score.badWord.empty()) {
    const std::string_view word = takeUntil(text, ' ');
    if (word.empty()) continue;
    if (word == "|") {
      next = {};
    } else if (word == ".") {
      next.startMs += next.lengthMs;
    } else if (readPitches(word, next)) {
      score.notes.push_back(next);
      next.startMs += next.lengthMs;
    } else if (!readName(kWaveNames, word, next.wave) && !readName(kShapeNames, word, next.shape) &&
               !readName(kMotionNames, word, next.motion) && !readNumber(word, next)) {
      score.badWord = word;
    }
  }
  return score;
}

std::string_view scoreText(Sound sound) {
  for (std::string_view text = kSoundsText; !text.empty();) {
    std::string_view line = takeUntil(text, '\n');
    if (takeUntil(line, ' ') == nameOf(sound)) return line;
  }
  return {};
}

}  // namespace gardenling::audio
