#include "render/animals.hpp"

#include <string>

#include "render/timing.hpp"

namespace gardenling::render {
namespace {

// Its eyes are the layers that are drawn `as face`.
Marks marksOf(const art::Frame& frame) {
  Marks marks{.body = frame.opaque, .head = frame.head.value_or(Point{})};
  for (const art::Layer& layer : frame.layers) {
    const art::Sprite* part = layer.sprite == art::Layer::kFill ? nullptr : &art::sprites()[layer.sprite];
    if (part != nullptr && part->role == art::Role::Face)
      marks.eyes[marks.eyes[0].empty() ? 0 : 1] = {layer.area.x, layer.area.y, part->width, part->height};
  }
  marks.hands = {marks.body.right() - 1, marks.below(kHandLevel)};
  marks.skin = {marks.eyes[0].x + marks.eyes[0].width / 2, std::max(marks.eyes[0].y - 1, 0)};
  return marks;
}

const art::Sprite* drawingOf(Look look, std::string_view name) {
  return art::find(std::string(nameOf(look)).append("-").append(name));
}

// The letters in which animals are drawn. Each row of `ID-coats` has the colours that take their places.
constexpr std::string_view kCoatLetters = "YtBcCVvns";

const art::Sprite& coated(const art::Sprite& sprite, Outfit outfit) {
  // Never destroyed, as stamps point into them.
  struct Kept {
    const art::Sprite* plain;
    int coat;
    art::Sprite sprite;
    const Kept* next;
  };
  static const Kept* latest = nullptr;
  const art::Sprite& coats = *drawingOf(outfit.look, "coats");
  const int coat = outfit.coat < coats.height ? outfit.coat : 0;
  for (const Kept* kept = latest; kept != nullptr; kept = kept->next) {
    if (kept->plain == &sprite && kept->coat == coat) return kept->sprite;
  }
  auto* made = new Kept{&sprite, coat, sprite, latest};
  latest = made;
  for (art::Frame& frame : made->sprite.frames) {
    for (art::Color& color : frame.pixels) {
      const std::size_t place = kCoatLetters.find(art::palette()[color].letter);
      if (place != std::string_view::npos) color = coats.frames[0].pixels[coat * kCoatLetters.size() + place];
    }
  }
  return made->sprite;
}

}  // namespace

const art::Sprite* animalOf(Outfit outfit, std::string_view animation) {
  if (!isAnimal(outfit.look)) return nullptr;
  // The first is one of the pet's idle ways on the page, and the second at home.
  const bool isHabit = animation == "groom" || animation == "chill-bend";
  const art::Sprite* sprite = drawingOf(outfit.look, isHabit ? "habit" : animation);
  return sprite == nullptr ? nullptr : &coated(*sprite, outfit);
}

std::optional<Animal> animalIn(const Scene& scene, const Figure& figure) {
  const art::Sprite* resting = animalOf(figure.outfit, "idle");
  if (resting == nullptr) return std::nullopt;
  for (const std::string_view name : standInsFor(figure.sprite)) {
    const art::Sprite* sprite = animalOf(figure.outfit, name);
    if (sprite == nullptr) continue;
    // Its sleep is drawn without Zs, which would otherwise count as a part of it.
    const Casting casting =
        name == "sleep" ? Casting::Equipped : castingOf(figure.sprite, name, sprite == resting, false);
    const Timing timing = casting == Casting::Posed ? Timing{} : timingOf(*sprite, figure.age, scene);
    const art::Frame& frame = casting == Casting::Posed ? sprite->frames[0] : sprite->frameAt(timing.age);
    Animal animal{{.ticksUntilChange = timing.ticksUntilChange,
                   .casting = casting,
                   .marks = marksOf(frame),
                   .size = {sprite->width, sprite->height},
                   .anchor = sprite->anchor},
                  {sprite, &frame, {}}};
    if (casting == Casting::Real) animal.picture = stampOf(*sprite, {}, timing.age, figure.flipped);
    return animal;
  }
  return std::nullopt;
}

}  // namespace gardenling::render
