#include "catalog/art.hpp"

#include <algorithm>

#include "catalog/art_data.hpp"
#include "catalog/art_unpack.hpp"

namespace gardenling::art {
namespace {

Unpacker& unpacker() {
  static Unpacker unpacker(kPackedNames, kPackedArt);
  return unpacker;
}

// Sprites are looked up several times for each picture, so their names are hashed.
class Library {
 public:
  Library() : art(unpacker().finish()) {
    for (const Sprite& sprite : art.sprites) {
      if (!sprite.isPart) slots_[slotOf(sprite.name)] = &sprite;
      if (sprite.isPublic) publicNames.push_back(sprite.name);
    }
  }

  [[nodiscard]] const Sprite* find(std::string_view name) const { return slots_[slotOf(name)]; }

  Unpacked art;
  List<std::string_view> publicNames;

 private:
  // Where the name is, or else the free slot where it would go.
  [[nodiscard]] std::size_t slotOf(std::string_view name) const {
    std::size_t slot = 0;
    for (const char letter : name) slot = slot * 31 + static_cast<unsigned char>(letter);
    while (slots_[slot %= slots_.size()] != nullptr && slots_[slot]->name != name) ++slot;
    return slot;
  }

  List<const Sprite*> slots_ = List<const Sprite*>(2 * art.sprites.size() + 1);
};

const Library& library() {
  // Never destroyed, which spares the wasm the code to do it.
  static const Library* const library = new Library;
  return *library;
}

struct Moment {
  std::size_t step = 0;
  int ticksLeft = 0;
};

Moment momentOf(const Sprite& sprite, int age) {
  const int loop = sprite.loopTicks();
  age = std::max(age, 0);
  age = sprite.once ? std::min(age, loop - 1) : age % loop;
  std::size_t step = 0;
  while (age >= sprite.steps[step].ticks) age -= sprite.steps[step++].ticks;
  return {step, sprite.steps[step].ticks - age};
}

}  // namespace

int Sprite::loopTicks() const {
  int ticks = 0;
  for (const Step& step : steps) ticks += step.ticks;
  return ticks;
}

const Frame& Sprite::frameAt(int age) const {
  return frames[steps.size() > 1 ? steps[momentOf(*this, age).step].frame
                : steps.empty()  ? 0
                                 : steps[0].frame];
}

int Sprite::ticksUntilChange(int age) const {
  if (steps.size() < 2) return kForever;
  const Moment now = momentOf(*this, age);
  int ticks = now.ticksLeft;
  const std::size_t end = once ? steps.size() : now.step + steps.size();
  for (std::size_t later = now.step + 1; later < end; ++later) {
    const Step& step = steps[later % steps.size()];
    if (step.frame != steps[now.step].frame) return ticks;
    ticks += step.ticks;
  }
  return kForever;
}

Color colorOf(char letter) {
  const std::span<const Swatch> swatches = palette();
  std::size_t color = swatches.size() - 1;
  while (color > kClear && swatches[color].letter != letter) --color;
  return static_cast<Color>(color);
}

bool unpackOne() { return unpacker().step(); }
std::span<const Swatch> palette() { return library().art.palette; }
std::span<const Sprite> sprites() { return library().art.sprites; }
const Sprite* find(std::string_view name) { return library().find(name); }
Names publicAnimations() { return library().publicNames; }

}  // namespace gardenling::art
