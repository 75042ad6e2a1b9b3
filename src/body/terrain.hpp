// The page as a figure of one size meets it: where there is room to stand, land and climb.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>

#include "base/random.hpp"
#include "body/page.hpp"

namespace gardenling::body {

// The id of the viewport itself, whose bottom is the floor and whose sides are walls.
constexpr int kViewport = -1;
// The id of a figure's own post.
constexpr int kPost = std::numeric_limits<int>::max();

// A point fixed to a ledge, so that it moves when the page scrolls. The offset is in fine units, from the
// left end of the ledge's top edge.
struct Foothold {
  int ledge = kViewport;
  Point offset;

  void describe(Archive& archive);
};

// A side to climb: it stands at `x` and the pet faces `direction` (-1 or 1) to hold it.
struct Wall {
  int ledge = kViewport;
  int x = 0;
  int direction = 1;
};

// In fine units a tick. A fall down a laptop's screen takes about a second.
constexpr int kGravity = 450;
constexpr int kTerminalSpeed = 22'000;
// In pixels a second: a hard throw crosses a laptop's screen in half a second.
constexpr int kFastestThrow = 2700;

// From pixels a second to fine units a tick.
Point thrownVelocity(Point speed);

// Reach, in art pixels: a leap clears a paragraph or two.
constexpr int kLeapAcross = 110;
constexpr int kLeapUp = 80;

// From `left` to `right`, both included.
struct Span {
  int left = 0;
  int right = 0;

  // Unlike std::clamp, this allows an empty span; `right` wins.
  [[nodiscard]] int nearest(int x) const { return std::min(std::max(x, left), right); }
};

// What a figure keeps off by its own choice. Each includes the one before.
enum class Manners : std::uint8_t {
  None,
  // It does not rest over a control, or walk over anything of ours.
  OffControls,
  // It crosses text and pictures only on its way to somewhere else.
  OffContent,
  // It leaves the gaps between them alone too.
  InMargins,
};

struct Terrain {
  // Not owned. It is never null once the figure has sensed a page.
  const Page* page = nullptr;
  // The figure's width and height.
  Point size{32, 32};
  Manners manners = Manners::OffControls;
  // From its feet to the ceiling that it hangs from.
  int hangingHeight = 42;
  // The bodies of others, which it does not rest over either.
  std::span<const Rect> crowd{};
  // A ledge that is not of the page, and that nothing lands on by chance.
  std::optional<Rect> post{};

  // Whether the whole figure would be in view on this box.
  [[nodiscard]] bool fitsOn(const Rect& box) const;
  // The top edge of a ledge or the floor, while there is room on it for the whole pet to be in view.
  [[nodiscard]] std::optional<Rect> top(int ledge) const;
  // Where on an edge its feet may be, in pixels, with its body on the edge and in view.
  [[nodiscard]] Span standingRoom(const Rect& edge) const;
  // The bottom edge of a ledge or the top of the viewport, while there is room to hang from it.
  [[nodiscard]] std::optional<Rect> underside(int ledge) const;
  // The nearest place to hang within a leap up from `feet`. Its offset is along the underside.
  [[nodiscard]] std::optional<Foothold> nearestCeiling(Point feet) const;
  // In fine units; nothing if the ledge has gone.
  [[nodiscard]] std::optional<Point> locate(Foothold foothold) const;
  // `feet` is in fine units, and the ledge must be there.
  [[nodiscard]] Foothold footholdOn(int ledge, Point feet) const;
  // The nearest place, in fine units, where the whole pet is in view.
  [[nodiscard]] Point keepInView(Point feet) const;
  // Where a thing that was left at this pixel lies: there while a ledge is, and otherwise on the floor.
  [[nodiscard]] Point restingPlace(Point left) const;

  // The first ledge under `feet`, or the floor.
  [[nodiscard]] int ledgeBelow(Point feet) const;
  // The nearest wall that can be walked to along the ledge `from`.
  [[nodiscard]] std::optional<Wall> nearestWall(Point feet, int from) const;

  // room.cpp. Feet are in pixels, but for pickLanding's.
  // It keeps off content, and the page has some.
  [[nodiscard]] bool polite() const { return manners >= Manners::OffContent && !page->content.empty(); }
  // Whether it lies over something that it should not rest on. On the floor that includes content higher up
  // in the same column.
  [[nodiscard]] bool covers(Point feet) const;
  // The same for what it should not even walk over.
  [[nodiscard]] bool bars(Point feet) const;
  // Whether it can get from one place to the other without crossing content that it minds.
  [[nodiscard]] bool wayIsClear(Point from, Point to) const;
  // How far its feet can go each way from a free spot, on the same ledge, and cover nothing.
  [[nodiscard]] Span freeSpan(Foothold spot) const;
  // The nearest stretch of the floor that is free and wide enough to stroll on: on a page of text, a margin.
  [[nodiscard]] std::optional<Span> marginNear(int x) const;
  // The place on a ledge, nearest to the pixel `x`, where it covers nothing.
  [[nodiscard]] std::optional<Foothold> freeSpotOn(int ledge, int x) const;
  // The same on whichever ledge is nearest to this pixel.
  [[nodiscard]] std::optional<Foothold> freeSpotNear(Point feet) const;
  // A place within a leap on some other ledge, drawn evenly among those ledges: among the ones with a free
  // spot, if there are any. A polite figure takes only a free one, and by a clear way unless it `mayCross`.
  [[nodiscard]] std::optional<Foothold> pickLanding(Point feet, int from, Random& random,
                                                    bool mayCross = false) const;
};

}  // namespace gardenling::body
