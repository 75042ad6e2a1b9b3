// Plays the built-in sounds on the default device, several at once.
#pragma once

#include <SDL.h>

#include <cstdint>
#include <deque>

#include "catalog/sounds.hpp"

namespace gardenling::cli {

class Speaker {
 public:
  Speaker() = default;
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker() { turnOff(); }

  // If there is no device, it says so on standard error and stays off.
  void turnOn();
  void turnOff();
  [[nodiscard]] bool isOn() const { return device_ != 0; }
  void play(Sound sound);

 private:
  // SDL calls this from its own thread.
  static void fill(void* speaker, std::uint8_t* bytes, int length);

  SDL_AudioDeviceID device_ = 0;
  // The sum of all that is still to be heard. SDL's lock on the device guards it.
  std::deque<int> ahead_;
};

}  // namespace gardenling::cli
