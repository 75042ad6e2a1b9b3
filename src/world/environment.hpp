// Everything that a host tells the world and that no save holds: the site's settings, the page and the clock.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "body/page.hpp"
#include "catalog/living.hpp"
#include "catalog/scene.hpp"

namespace gardenling::world {

enum class TimeOfDay : std::uint8_t { Auto, Day, Night };
inline constexpr auto kTimeNames = std::to_array<std::string_view>({"auto", "day", "night"});

struct Environment {
  bool hasGarden = true;
  bool outings = false;
  bool earn = false;
  bool mortal = false;
  // Reduced motion.
  bool still = false;
  // The dock is folded to its button.
  bool folded = false;
  Pace pace = Pace::Lively;
  CareMode care = CareMode::Auto;
  TimeOfDay time = TimeOfDay::Auto;
  GiftSet lent = kStarterGifts;
  GiftSet album = kAllGifts;

  // Its pet size and pointer are the world's to fill in.
  body::Page page;
  std::string path = "/";
  // In percent.
  int scroll = 0;
  // Where the garden is on screen, if it is, and which part of it shows there.
  std::optional<Rect> gardenBox;
  Rect gardenArea{0, 0, kSceneWidth, kSceneHeight};
  // The size of the window that follows the pet, in art pixels, and whether the garden is seen through it.
  Point window = kUsualWindow;
  bool windowed = false;
  // The dock's button, if it is on screen.
  std::optional<Rect> button;
  // Where home is when the garden is not on screen.
  Point door{1240, 700};

  // The visitor's date, in days since 1970; negative while unknown.
  int day = -1;
  int month = 1;
  int hour = 12;

  [[nodiscard]] bool night() const;
  [[nodiscard]] bool allowsOutings() const { return hasGarden && outings && !still; }
  [[nodiscard]] bool overGarden(Point screen) const {
    return hasGarden && gardenBox && gardenBox->contains(screen);
  }
  // Between viewport pixels and the garden's art pixels. A garden that is not on screen is all at the door.
  [[nodiscard]] Point toGarden(Point screen) const;
  [[nodiscard]] Point toScreen(Point art) const;
  // The same, but never outside the garden's box.
  [[nodiscard]] Point toVisible(Point art) const;
};

}  // namespace gardenling::world
