// One world, driven by commands in JSON. web/internal/core/protocol.ts lists the commands and their replies.
// It is plain C++, so the native tests run the very code that the browser does.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "base/json_value.hpp"
#include "protocol/display.hpp"
#include "protocol/pet_file_commands.hpp"
#include "world/world.hpp"

namespace gardenling::protocol {

// What all the sessions of one host share.
struct Commons {
  explicit Commons(PetFileCommands::Normalize normalize) : petFiles(normalize) {}

  PetFileCommands petFiles;
  std::shared_ptr<const graph::PetFile> builtIn = graph::builtIn();
  render::Renderer renderer;
};

class Session {
 public:
  Session(Commons& commons, std::uint32_t seed);

  // An argument that is missing or of the wrong type counts as left out, and a number out of range is
  // clamped.
  std::string send(std::string_view command, std::string_view arguments);
  void run(int ticks);

  [[nodiscard]] bool hasOutput() { return !world_.outbox().empty(); }
  // Empties the outbox.
  std::string output();
  const Frame& frame(bool redrawAll);
  // Of one of the last frame's figures.
  render::Picture figurePixels(std::size_t index) { return display_.draw(index, commons_.renderer); }

  [[nodiscard]] const world::World& world() const { return world_; }

 private:
  // Each writes its reply, or nothing for null, and returns false if the command is not one of its own.
  bool sense(std::string_view command, const JsonValue& given);
  bool handle(std::string_view command, const JsonValue& given, JsonWriter& reply);
  bool answer(std::string_view command, const JsonValue& given, JsonWriter& reply);
  bool manage(std::string_view command, const JsonValue& given, JsonWriter& reply);

  void startAnew(const world::Environment& environment);

  Commons& commons_;
  std::uint32_t seed_;
  world::World world_;
  Display display_;
  bool paused_ = false;
  // Nothing has happened yet, so the settings may still decide what pet is born, and where.
  bool unborn_ = true;
};

}  // namespace gardenling::protocol
