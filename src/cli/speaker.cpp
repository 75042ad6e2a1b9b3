#include "cli/speaker.hpp"

#include <algorithm>
#include <cstdio>
#include <cstring>

#include "audio/synthesiser.hpp"

namespace gardenling::cli {

void Speaker::turnOn() {
  if (isOn()) return;
  const SDL_AudioSpec format{.freq = audio::kSampleRate,
                             .format = AUDIO_S16SYS,
                             .channels = 1,
                             .samples = 512,
                             .callback = fill,
                             .userdata = this};
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
  if (isOn()) {
    SDL_PauseAudioDevice(device_, 0);
  } else {
    std::fprintf(stderr, "gardenling: going on without sound: %s\n", SDL_GetError());
  }
}

void Speaker::turnOff() {
  if (isOn()) SDL_CloseAudioDevice(device_);
  device_ = 0;
  ahead_.clear();
}

void Speaker::play(Sound sound) {
  if (!isOn()) return;
  const List<std::int16_t> samples = audio::synthesise(sound);
  SDL_LockAudioDevice(device_);
  ahead_.resize(std::max(ahead_.size(), samples.size()));
  for (std::size_t i = 0; i < samples.size(); ++i) ahead_[i] += samples[i];
  SDL_UnlockAudioDevice(device_);
}

void Speaker::fill(void* speaker, std::uint8_t* bytes, int length) {
  std::deque<int>& ahead = static_cast<Speaker*>(speaker)->ahead_;
  std::memset(bytes, 0, length);
  for (int at = 0; at < length && !ahead.empty(); at += sizeof(std::int16_t)) {
    const auto sample = static_cast<std::int16_t>(std::clamp<int>(ahead.front(), INT16_MIN, INT16_MAX));
    std::memcpy(bytes + at, &sample, sizeof sample);
    ahead.pop_front();
  }
}

}  // namespace gardenling::cli
