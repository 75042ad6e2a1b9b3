// Reads a frame of one of Pim's animations as directions for another character: the pose, and the props.
#pragma once

#include "base/list.hpp"
#include "catalog/art.hpp"
#include "render/puppet.hpp"

namespace gardenling::render {

// One layer of the frame.
struct Cue {
  const art::Sprite* sprite = nullptr;
  const art::Frame* frame = nullptr;
  Rect box;
  bool mirrored = false;
  art::Role role = art::Role::Prop;
};

// Everything is in art pixels from the figure's place, as if Pim faced right.
struct Script {
  // Back to front. Its feet and face have gone into the pose, and each arm or hand is a Limb.
  List<Cue> cues;
  Pose pose;
  // Of Pim.
  Rect body;
  Point head;
  Point feet;
  // It is off its feet, with its crown to one side.
  bool lolls = false;
  // Above 0 if it looks ahead, and below if it looks back.
  int gaze = 0;
  // It holds or tends something that is in front of it.
  bool reaches = false;
};

// With `mirrored`, of the frame's mirror image.
Script scriptOf(const art::Sprite& animation, const art::Frame& frame, bool mirrored);

}  // namespace gardenling::render
