// The names that birds and friends come with. They are short, and easily said in many languages.
#pragma once

#include <string_view>

namespace gardenling {

// A list in which each name has four letters, and a space after it.
struct GivenNames {
  static constexpr int kLetters = 4;

  std::string_view text;

  [[nodiscard]] constexpr int size() const { return static_cast<int>(text.size()) / (kLetters + 1); }
  // Past its end, the list begins again.
  [[nodiscard]] constexpr std::string_view operator[](int place) const {
    return {text.data() + static_cast<std::size_t>(place % size() * (kLetters + 1)), kLetters};
  }
};

// No name is in two lists. Saves hold a bird's place in its list, so new ones go at the end.
constexpr GivenNames kBirdNames{
    "Kiwi Tiko Lulu Nino Peri Yuzu Wren Sora Tuki Lark Pino Suzu Dodo Mimi Rico Kiri "};
// Two for each vegetable.
constexpr GivenNames kGrownNames{
    "Momo Milo Ruby Remy Cleo Rudi Toki Nori Otto Bodo Lila Nasu Olly Moss Maya Nemo Suki Juno "};
// One for each of the friends that a site may lend.
constexpr GivenNames kLentNames{
    "Luna Taro Nala Hugo Mika Enzo Lola Theo Yuki Niko Nina Toby Mona Beni Lena Riko "
    "Hana Arlo Mila Timo Nora Kobi Tina Luca Mina Kato Lina Tomo Nika Hiro Mara Dino "};

}  // namespace gardenling
