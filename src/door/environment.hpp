// Everything that a host tells the world and that no save holds: the site's settings, the page and the clock.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "body/page.hpp"
#include "catalog/living.hpp"
#include "catalog/scene.hpp"

namespace gardenling {

enum class TimeOfDay : std::uint8_t { Auto, Day, Night };
inline constexpr auto kTimeNames = std::to_array<std::string_view>({"auto", "day", "night"});

// How much of the garden is on screen: a window that follows the pet, all of it, or none.
enum class Sight : std::uint8_t { Follow, Whole, None };
inline constexpr auto kSightNames = std::to_array<std::string_view>({"follow", "whole", "none"});

// False in the page-only script. The linker then leaves out whatever lies behind it.
extern const bool kHomesExist;

struct Environment {
  bool hasGarden = true;
  bool outings = false;
  bool earn = false;
  bool mortal = false;
  // The pet greets the visitor, and answers a click, in words.
  bool chatty = false;
  // The site or the visitor has hidden it all.
  bool hidden = false;
  bool reducedMotion = false;
  // Pets keep off the page's text and pictures.
  bool polite = true;
  // The visitor wants them all at home.
  bool stayIn = false;
  // The dock is folded to its button.
  bool folded = false;
  Pace pace = Pace::Lively;
  CareMode care = CareMode::Auto;
  TimeOfDay time = TimeOfDay::Auto;
  SeasonSetting season = SeasonSetting::Auto;
  // Null if the site has none. Own gifts in the next two are numbered as in this file.
  std::shared_ptr<const HomeFile> home;
  GiftSet lent = kStarterGifts;
  GiftSet album = kAllGifts;
  Outfit outfit;

  body::Page page;
  Sight sight = Sight::None;
  // The size of the window that follows the pet, in art pixels.
  Point window = kUsualWindow;
  // The part of the garden that shows in `page.garden`.
  Rect gardenArea{0, 0, kSceneWidth, kSceneHeight};

  // The visitor's date, in days since 1970; negative while unknown.
  int day = -1;
  int month = 1;
  int hour = 12;

  [[nodiscard]] bool hasHome() const { return kHomesExist && hasGarden; }
  [[nodiscard]] bool night() const;
  [[nodiscard]] std::optional<Weather> weather() const { return weatherOn(day, month, season); }
  [[nodiscard]] bool allowsOutings() const { return hasHome() && outings && !stayIn && !reducedMotion; }
  // The site has listed an album of its own: a treasure hunt.
  [[nodiscard]] bool listsAlbum() const { return !(kAllGifts - album).empty(); }
  // How much of the garden shows at once, in art pixels.
  [[nodiscard]] Point viewSize() const {
    return sight == Sight::Follow ? window : Point{kSceneWidth, kSceneHeight};
  }
  [[nodiscard]] bool overGarden(Point screen) const {
    return hasHome() && page.garden && page.garden->contains(screen);
  }
  // Between viewport pixels and the garden's art pixels. A garden that is not on screen is all at the door.
  [[nodiscard]] Point toGarden(Point screen) const;
  [[nodiscard]] Point toScreen(Point art) const;
  // The same, but never outside the garden's box.
  [[nodiscard]] Point toVisible(Point art) const;
};

}  // namespace gardenling
