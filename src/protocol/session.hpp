// One world, driven by commands in JSON. The browser, the native command and the tests all go through it.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "base/values.hpp"
#include "protocol/command.hpp"
#include "protocol/display.hpp"
#include "protocol/forecast.hpp"
#include "protocol/gestures.hpp"
#include "protocol/pet_file_commands.hpp"
#include "render/renderer.hpp"
#include "save/unknown.hpp"

namespace gardenling::protocol {

// What all the sessions of one host share.
struct Shared {
  // With a null kit, no world has a home.
  Shared(PetFileCommands::Normalize normalize, const HomeKit* kit) : homeKit(kit), petFiles(normalize) {}

  const HomeKit* homeKit;
  PetFileCommands petFiles;
  std::shared_ptr<const graph::PetFile> builtIn = graph::builtIn();
  render::Renderer renderer;
  // The one that was made last. A host paints its pictures at once.
  Plan plan;
  // The home file that was checked last, until a world takes it.
  std::shared_ptr<const HomeFile> checkedHome;
};

class Session {
 public:
  // Without a file it runs the built-in pet.
  Session(Shared& shared, std::uint32_t seed, std::shared_ptr<const graph::PetFile> file = nullptr);

  // An argument that is missing or of the wrong type counts as left out, and a number out of range is
  // clamped.
  std::string send(std::string_view name, std::string_view arguments = "{}");
  void run(int ticks);

  [[nodiscard]] bool hasOutput() {
    return !world_.outbox().empty() || world_.pet().guidingProgress() != toldGuiding_;
  }
  // Both empty the outbox. The second gives it as JSON.
  Outbox takeOutbox();
  std::string output();
  const Frame& frame() { return replace(frame_, frameOf(world_, camera_, gardenKit(), paused_)); }
  // The last frame's garden: all of it, or what has changed since this was last called.
  render::Painting paintGarden(bool whole);
  // All of the garden, whatever is on screen. Needs a home. If `posed`, everyone is lined up in it.
  render::Painting snapshot(bool posed = false);
  // Of one of the last frame's figures.
  render::Painting paintFigure(std::size_t index) {
    return shared_.renderer.paint(frame_.figures[index].portrait);
  }
  const Plan& plan(std::size_t mostGardens = 0);
  // Whether a command has come since this was last asked, which a plan could not have foreseen.
  bool takePlanOutdated() { return std::exchange(planOutdated_, false); }

  [[nodiscard]] const world::World& world() const { return world_; }

  // What commands use.
  [[nodiscard]] Shared& shared() { return shared_; }
  [[nodiscard]] Gestures& gestures() { return gestures_; }
  [[nodiscard]] save::Unknown& unknownInSave() { return unknownInSave_; }
  void sense(const JsonValue& given);
  // The site's gifts and album lose their own gifts, so configure them next.
  void useHomeFile(std::shared_ptr<const HomeFile> file);
  void advance(int ticks);
  // Lives through part of an absence, and returns how much is left.
  int catchUp(int ticks);
  void reset(std::uint32_t seed);
  void worldReplaced();

 private:
  [[nodiscard]] const Command* find(std::string_view name) const;
  // Null unless the garden is seen.
  [[nodiscard]] const HomeKit* gardenKit() const;
  void cutCamera();

  Shared& shared_;
  std::uint32_t seed_;
  world::World world_;
  save::Unknown unknownInSave_;
  render::Camera camera_;
  Frame frame_;
  render::GardenView painted_;
  Gestures gestures_;
  std::optional<roam::GuidingProgress> toldGuiding_;
  bool planOutdated_ = false;
  bool paused_ = false;
  // Until something happens, the settings still decide what pet is born, and where.
  bool started_ = false;
};

}  // namespace gardenling::protocol
