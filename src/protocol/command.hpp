// A command is one row in assets/catalogue.json, and one function of that name in the namespace `command`.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/json_value.hpp"
#include "base/json_writer.hpp"
#include "render/camera.hpp"
#include "world/world.hpp"

namespace gardenling::protocol {

class Session;

struct Call {
  Session& session;
  world::World& world;
  const JsonValue& given;
  // Left empty, it is null.
  JsonWriter& reply;

  void answer(const Outcome& outcome) const;
};

enum class Effect : std::uint8_t {
  // It changes nothing.
  Reads,
  // It tells the world of its environment.
  Senses,
  Acts,
};

struct Command {
  std::string_view name;
  Effect effect;
  void (*run)(const Call& call);
};

// The commands that need no home.
std::span<const Command> commands();

struct Frame;

// All that a session needs of the home and of the garden's renderer. It names neither itself, so a program
// that passes no kit links neither. src/home_protocol has the one kit.
struct HomeKit {
  door::MakeHome make;
  std::span<const Command> commands;
  void (render::Camera::*follow)(const Scene& scene);
  void (*show)(Frame& frame, Scene& scene, const render::Camera& camera);
};

}  // namespace gardenling::protocol
