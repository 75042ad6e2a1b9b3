// The flat interface that web/internal/core wraps. Text comes in through one buffer, and each call answers
// with a list of numbers, in which an address and a length stand for text or pixels. An answer lasts until
// the next call.
#include <emscripten.h>

#include <initializer_list>

#include "audio/synthesiser.hpp"
#include "protocol/pet_picture.hpp"
#include "protocol/session.hpp"
#ifndef GARDENLING_PAGE_ONLY
#include "home_protocol/kit.hpp"
#endif

// The browser's String.prototype.normalize. Returns the length written; `to` has room for any result.
extern "C" std::size_t hostNormalize(const char* from, std::size_t length, char* to);

namespace gardenling {

#ifdef GARDENLING_PAGE_ONLY
extern const bool kHomesExist = false;
#endif

namespace {

using protocol::Session;

std::string normalize(std::string_view text) {
  // The most that Unicode lets composing lengthen UTF-8.
  constexpr std::size_t kGrowth = 3;
  std::string composed(text.size() * kGrowth, '\0');
  composed.resize(hostNormalize(text.data(), text.size(), composed.data()));
  return composed;
}

protocol::Shared& shared() {
#ifdef GARDENLING_PAGE_ONLY
  static protocol::Shared parts(normalize, nullptr);
#else
  static protocol::Shared parts(normalize, home_protocol::kit());
#endif
  return parts;
}

std::string input;
std::string reply;
List<double> answer;

double addressOf(const void* data) { return reinterpret_cast<std::uintptr_t>(data); }

void add(std::initializer_list<double> numbers) {
  for (const double number : numbers) answer.push_back(number);
}

void add(const Box& box) { add({box.x, box.y, box.width, box.height}); }

void add(const protocol::PageFigure& figure) {
  add({1.0 * static_cast<int>(figure.role), 1.0 * figure.id, 1.0 * figure.key, 1.0 * figure.clickThrough,
       figure.opacity / 100.0});
  add(figure.box);
}

double waitOf(int ticks) { return ticks < kForever ? ticks : __builtin_inf(); }

const double* answerWith(std::string text) {
  reply = std::move(text);
  answer.clear();
  add({addressOf(reply.data()), 1.0 * reply.size()});
  return answer.data();
}

// web/internal/core/frame.ts reads the next three in the same order.
const double* answerWith(const render::Painting& painting) {
  answer.clear();
  add(painting.box);
  add({1.0 * painting.layers.size()});
  for (const auto& [box, rgba, own] : painting.layers) {
    add(box);
    add({addressOf(rgba.data()), 1.0 * own.owner, 1.0 * own.sprite, 1.0 * own.frame, 1.0 * own.mirrored,
         1.0 * own.dark, 1.0 * own.angle});
    add(boxOf(own.part));
  }
  return answer.data();
}

const double* answerWith(const protocol::Frame& frame) {
  answer.clear();
  add({!kHomesExist || frame.garden.area.empty() ? -1.0 : frame.garden.key(), waitOf(frame.wake),
       waitOf(frame.gardenWake), waitOf(frame.pageWake), 1.0 * frame.smooth, 1.0 * frame.needsPage,
       1.0 * frame.playing});
  add(frame.pet);
  add(frame.magpie);
  add({1.0 * frame.figures.size()});
  for (const protocol::PageFigure& figure : frame.figures) add(figure);
  return answer.data();
}

const double* answerWith(const protocol::Plan& plan) {
  answer.clear();
  add({1.0 * plan.moments.size()});
  for (const auto& [tick, tells, sounds] : plan.moments) add({1.0 * tick, 1.0 * tells, 1.0 * sounds});
  add({1.0 * plan.tracks.size()});
  for (const auto& track : plan.tracks) {
    add({1.0 * track.size()});
    for (const auto& [tick, figure] : track) {
      add({1.0 * tick, 1.0 * figure});
      add(plan.figures[figure]);
    }
  }
  add({1.0 * plan.garden.size()});
  for (const auto& step : plan.garden) add({1.0 * step.tick, 1.0 * step.key});
  return answer.data();
}

// The input is two texts, one after the other.
std::string_view firstInput(std::size_t length) { return {input.data(), length}; }
std::string_view secondInput(std::size_t after) { return {input.data() + after, input.size() - after}; }

}  // namespace

#define EXPORT extern "C" EMSCRIPTEN_KEEPALIVE

EXPORT char* reserveInput(std::size_t length) {
  std::string(length, '\0').swap(input);
  return input.data();
}

EXPORT bool unpackOneSprite() { return art::unpackOne(); }

EXPORT Session* createWorld(std::uint32_t seed) { return new Session(shared(), seed); }
EXPORT void disposeWorld(Session* session) { delete session; }
EXPORT void run(Session* session, int ticks) { session->run(ticks); }

EXPORT const double* command(Session* session, std::size_t nameLength) {
  return answerWith(session->send(firstInput(nameLength), secondInput(nameLength)));
}

// Null if nothing has happened.
EXPORT const double* output(Session* session) {
  return session->hasOutput() ? answerWith(session->output()) : nullptr;
}

EXPORT const double* frame(Session* session) { return answerWith(session->frame()); }

EXPORT bool takePlanOutdated(Session* session) { return session->takePlanOutdated(); }

EXPORT const double* plan(Session* session, std::size_t mostGardens) {
  return answerWith(session->plan(mostGardens));
}

EXPORT const double* paintFigure(Session* session, std::size_t index) {
  return answerWith(session->paintFigure(index));
}

EXPORT const double* paintPlannedFigure(std::size_t index) {
  return answerWith(shared().renderer.paint(shared().plan.figures[index].portrait));
}

#ifndef GARDENLING_PAGE_ONLY
EXPORT const double* paintGarden(Session* session, bool whole) {
  return answerWith(session->paintGarden(whole));
}

EXPORT const double* paintPlannedGarden(std::size_t index) {
  return answerWith(shared().renderer.paint(shared().plan.garden[index].view));
}

EXPORT const double* snapshot(Session* session, bool posed) { return answerWith(session->snapshot(posed)); }
#endif

// With a session, it is in that pet's own art if there is any. The look, the hat and the coat are places
// in their lists.
EXPORT const double* sprite(const Session* session, std::size_t look, std::size_t hat, std::uint8_t coat) {
  const Outfit outfit{static_cast<Look>(look % kLookNames.size()), static_cast<Hat>(hat % kHatNames.size()),
                      coat};
  const Scene scene;
  Figure figure{.sprite = input, .at = {}, .onPage = true, .outfit = outfit};
  if (session != nullptr) figure.own = protocol::ownPoseOf(scene, figure, *session->world().pet().file(), 0);
  return answerWith(shared().renderer.paint(render::Portrait(scene, figure)));
}

// 16-bit samples, and none for an unknown name.
EXPORT const double* sound() {
  const auto named = parse<Sound>(kSoundNames, input);
  if (!named) return answerWith(std::string{});
  const auto samples = audio::synthesise(*named);
  return answerWith(
      std::string(reinterpret_cast<const char*>(samples.data()), samples.size() * sizeof samples[0]));
}

EXPORT int sampleRate() { return audio::kSampleRate; }

EXPORT const double* check(std::size_t fileLength) {
  return answerWith(shared().petFiles.check(firstInput(fileLength), secondInput(fileLength)));
}

#ifndef GARDENLING_PAGE_ONLY
EXPORT const double* checkHome(std::size_t fileLength) {
  protocol::Shared& parts = shared();
  return answerWith(
      parts.petFiles.checkHome(firstInput(fileLength), secondInput(fileLength), parts.checkedHome));
}
#endif

}  // namespace gardenling
