// Who decides what a pet does. A pet has exactly one, and roam::Pet::updateController alone changes it.
#pragma once

#include <cstdint>

namespace gardenling {

enum class Controller : std::uint8_t {
  // The visitor holds it.
  Hand,
  // Gravity: it was dropped or thrown, or is leaping through the door.
  Fall,
  // It lies fainted or dead.
  Faint,
  // The catching game.
  Game,
  // The site has it show or perform something on the page.
  Guide,
  // It is introducing itself to a new visitor.
  Intro,
  // It is after a ball or a treat, or in a game with other pets.
  Play,
  // It is on its way home.
  Homeward,
  // Its graph, on the page.
  Graph,
  // Its life at home.
  Garden,
};

}  // namespace gardenling
