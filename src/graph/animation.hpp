// Turns an animation's name into a picture and a length of time, in a pet file's own art or the built-in
// pet's.
#pragma once

#include <string_view>

#include "base/geometry.hpp"
#include "base/random.hpp"
#include "graph/pet_file.hpp"

namespace gardenling::graph {

constexpr int kBuiltInArt = -1;

// The index of the file's sprite that plays `name`, on the page and in the garden alike, or kBuiltInArt if
// the file has no art. A missing name tries its mirror image (run-e for run-w), its first word (sleep for
// sleep-bed), walk if it moves, idle, and last the file's first sprite.
int spriteFor(const PetFile& file, std::string_view name);

// The sprite for a chase along `heading` (y down): run-n, run-ne and so on in a file's own art, else run.
// Face the pet left when heading.x < 0.
std::string_view runToward(const PetFile& file, Point heading);

struct Pose {
  int sprite = kBuiltInArt;
  // Index into Sprite::frames, or the built-in sprite's step.
  int frame = 0;
  // The age at which the sprite's own timing shows this frame: what a Figure needs when `milliFps` is set.
  int age = 0;
  // At least 1; kForever if the picture stays.
  int ticksToChange = 1;
};

// Own art is mirrored when Sprite::flip differs from "faces left".
Pose poseAt(const PetFile& file, std::string_view name, int age, int milliFps = 0);

// What a sprite covers in art pixels, facing right, with its feet at 0,0.
Rect boxOf(const Sprite& sprite, Scale scale);

// How far in front of the feet a wall touches this animation, and how far above them the ceiling does, at
// `scale` pixels to an art pixel.
Point reachOf(const PetFile& file, std::string_view name, int scale);

// The length of one visit to a node that has a duration: from 1 to kForever.
int drawTicks(const PetFile& file, const Node& node, Random& random);

}  // namespace gardenling::graph
