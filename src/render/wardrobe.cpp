#include "render/wardrobe.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/list.hpp"
#include "catalog/art_compose.hpp"

namespace gardenling::render {
namespace {

// Pim's body, standing. A pose's body is this much larger or smaller, and so is the look's in that pose.
constexpr Point kPimsBody{16, 12};
// A body grows and shrinks at its eyes, where it is plain: so far from its middle, and above its base.
constexpr Point kSeams{3, 6};
// The room that a larger body needs beside and above Pim's frames.
constexpr Point kRoom{4, 6};

// The colours of Pim's limbs: the outline, the skin from light to dark, and the feet.
constexpr std::string_view kPimsLimbs = "kwcCpP";
// Its cheeks, its mouth, and the glint in its eyes.
constexpr std::string_view kPimsFace = "pms";

struct Tailoring {
  std::string_view limbs;
  std::string_view face;
  // How much higher than Pim's the face sits.
  int faceRise = 0;
};

// In the order of Look.
constexpr std::array<Tailoring, kLookNames.size()> kTailorings{{
    {kPimsLimbs, kPimsFace},
    {"drmmwc", "pdw", 2},
    {"dorror", "ymw", 3},
    {"dcCCCt", kPimsFace},
    {"doBBlG", "ymw", 1},
    {"kvNNVv", "Ppw", 1},
    {"fLlGlG", kPimsFace},
    {"dYytlG", "oms", 3},
    {"btBBYt", "pmw"},
}};

const art::Sprite* findAs(std::string_view prefix, std::string_view name) {
  return art::find(std::string(prefix).append(name));
}

// Where a row or column comes from, when `grown` have been added at the seam, or taken away.
int beforeGrowing(int place, int seam, int grown) {
  return place < seam ? place : std::max(seam, place - grown);
}

// Bending leaves gaps in the outline.
void mendOutline(art::Sprite& body, art::Color ink) {
  List<art::Color>& pixels = body.frames[0].pixels;
  const Rect grid{0, 0, body.width, body.height};
  for (int i = 0; i < body.width * body.height; ++i) {
    // The edge of the grid is left alone, where a root may end in its own colour.
    for (const Point step : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}}) {
      const Point next = Point{i % body.width, i / body.width} + step;
      const bool bare = grid.contains(next) && pixels[next.y * body.width + next.x] == art::kClear;
      if (bare && pixels[i] != art::kClear) pixels[i] = ink;
    }
  }
}

// The look's body, squashed, stretched and leaning as Pim's `pose` is. It has kRoom.x to spare on each side.
art::Sprite bent(const art::Sprite& look, const art::Sprite& pose, art::Color ink) {
  const Point grown = Point{pose.width, pose.height} - kPimsBody;
  const Point head = pose.frames[0].head.value_or(Point{});
  const int lean = std::clamp(head.x - pose.width / 2, -kRoom.x, kRoom.x);
  art::Sprite body{.width = look.width + grown.x + 2 * kRoom.x, .height = look.height + grown.y};
  body.role = art::Role::Body;
  body.frames.emplace_back();
  art::Frame& frame = body.frames[0];
  frame.head = Point{body.width / 2 + lean, look.frames[0].head.value_or(Point{}).y + head.y};
  frame.pixels.resize(static_cast<std::size_t>(body.width) * body.height);
  for (int y = 0; y < body.height; ++y) {
    const int row = beforeGrowing(y, look.height - kSeams.y, grown.y);
    const int up = body.height - y;
    const int left = kRoom.x + lean * up * up / (body.height * body.height);
    for (int x = 0; x < look.width + grown.x; ++x) {
      int column = beforeGrowing(x, look.width / 2 - kSeams.x, grown.x / 2);
      column = beforeGrowing(column, look.width / 2 + kSeams.x, grown.x - grown.x / 2);
      frame.pixels[y * body.width + left + x] = look.frames[0].pixels[row * look.width + column];
    }
  }
  mendOutline(body, ink);
  return body;
}

void recolour(art::Layer& layer, std::string_view from, std::string_view to) {
  for (std::size_t i = 0; i < from.size(); ++i) {
    layer.swaps.push_back(art::colorOf(from[i]));
    layer.swaps.push_back(art::colorOf(to[i]));
  }
}

void paintDressed(const art::Sprite& sprite, art::Frame& frame, art::Layer layer, Outfit outfit) {
  const Tailoring& tailoring = kTailorings[static_cast<std::size_t>(outfit.look)];
  const art::Sprite* look = findAs("look-", kLookNames[static_cast<std::size_t>(outfit.look)]);
  const art::Sprite* source = layer.sprite == art::Layer::kFill ? nullptr : &art::sprites()[layer.sprite];
  const art::Role role = source == nullptr ? art::Role::Prop : source->role;
  if (role == art::Role::Costume && outfit.hat != Hat::None) return;

  layer.area.x += kRoom.x;
  layer.area.y += kRoom.y;
  if (role == art::Role::Face) recolour(layer, kPimsFace, tailoring.face);
  if (role == art::Role::Limb || role == art::Role::Arm) recolour(layer, kPimsLimbs, tailoring.limbs);
  if (role == art::Role::Face || role == art::Role::Arm) layer.area.y -= tailoring.faceRise;
  art::Sprite body;
  if (look != nullptr && role == art::Role::Costume) {
    layer.area.y -= look->height - kPimsBody.y - look->frames[0].head.value_or(Point{}).y;
  } else if (look != nullptr && role == art::Role::Body) {
    body = bent(*look, *source, art::colorOf(tailoring.limbs[0]));
    layer.area.x -= (body.width - source->width) / 2;
    layer.area.y -= body.height - source->height;
    source = &body;
  }
  art::paintLayer(sprite, frame, layer, source);
}

const art::Sprite* tailor(const art::Sprite& sprite, Outfit outfit) {
  if (!showsPim(sprite)) return &sprite;

  auto* made = new art::Sprite{.name = sprite.name,
                               .width = sprite.width + 2 * kRoom.x,
                               .height = sprite.height + kRoom.y,
                               .anchor = sprite.anchor + kRoom,
                               .once = sprite.once,
                               .steps = sprite.steps};
  made->frames.resize(sprite.frames.size());
  for (std::size_t i = 0; i < sprite.frames.size(); ++i) {
    art::Frame& frame = made->frames[i];
    frame.pixels.resize(static_cast<std::size_t>(made->width) * made->height);
    for (const art::Layer& layer : sprite.frames[i].layers) paintDressed(*made, frame, layer, outfit);
    frame.opaque = art::opaqueBox(*made, frame);
  }
  return made;
}

}  // namespace

bool showsPim(const art::Sprite& sprite) {
  return std::ranges::any_of(sprite.frames[0].layers, [](const art::Layer& layer) {
    return layer.sprite != art::Layer::kFill && art::sprites()[layer.sprite].role == art::Role::Body;
  });
}

const art::Sprite& dressed(const art::Sprite& sprite, Outfit outfit) {
  if (outfit == Outfit{}) return sprite;
  // For each sprite and look, bareheaded and not. Never destroyed, as stamps point into it.
  static auto* const wardrobe = new List<const art::Sprite*>(art::sprites().size() * kLookNames.size() * 2);
  const auto index = static_cast<std::size_t>(&sprite - art::sprites().data());
  const std::size_t hanger = index * kLookNames.size() + static_cast<std::size_t>(outfit.look);
  const art::Sprite*& kept = (*wardrobe)[hanger * 2 + (outfit.hat != Hat::None)];
  if (kept == nullptr) kept = tailor(sprite, outfit);
  return *kept;
}

const art::Sprite* topOf(Look look) { return findAs("top-", kLookNames[static_cast<std::size_t>(look)]); }
const art::Sprite* spriteOf(Hat hat) { return findAs("hat-", kHatNames[static_cast<std::size_t>(hat)]); }

}  // namespace gardenling::render
