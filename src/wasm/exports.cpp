// The flat interface that web/internal/core wraps. Text comes in through one buffer, and each call answers
// with a list of numbers, in which an address and a length stand for text or pixels. An answer lasts until
// the next call.
#include <emscripten.h>

#include <initializer_list>

#include "audio/synthesiser.hpp"
#include "protocol/session.hpp"
#ifndef GARDENLING_PAGE_ONLY
#include "home_protocol/kit.hpp"
#endif

// The browser's String.prototype.normalize. Returns the length written; `to` has room for any result.
extern "C" std::size_t hostNormalize(const char* from, std::size_t length, char* to);

namespace gardenling {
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
std::vector<double> answer;

double addressOf(const void* data) { return reinterpret_cast<std::uintptr_t>(data); }

void add(std::initializer_list<double> numbers) {
  for (const double number : numbers) answer.push_back(number);
}

void add(const protocol::Box& box) { add({box.x, box.y, box.width, box.height}); }
void add(const protocol::OwnArt& own) { add({1.0 * own.sprite, 1.0 * own.frame, 1.0 * own.mirrored}); }

void add(const protocol::PageFigure& figure) {
  add({1.0 * static_cast<int>(figure.role), 1.0 * figure.id, 1.0 * figure.key, 1.0 * figure.clickThrough,
       figure.opacity / 100.0});
  add(figure.box);
  add(figure.own);
}

double waitOf(int ticks) { return ticks < kForever ? ticks : __builtin_inf(); }

const double* answerWith(std::string text) {
  reply = std::move(text);
  answer.clear();
  add({addressOf(reply.data()), 1.0 * reply.size()});
  return answer.data();
}

const double* answerWith(const render::Picture& picture) {
  answer.clear();
  add(protocol::boxOf(picture.area));
  add({addressOf(picture.rgba.data())});
  return answer.data();
}

// web/internal/core/frame.ts reads these in the same order.
const double* answerWith(const protocol::Frame& frame) {
  answerWith(frame.garden.picture);
  add({frame.garden.front.empty() ? 0 : addressOf(frame.garden.front.data()), waitOf(frame.wake),
       waitOf(frame.gardenWake), waitOf(frame.pageWake), 1.0 * frame.smooth, 1.0 * frame.needsPage,
       1.0 * frame.playing});
  add(frame.pet);
  add(frame.magpie);
  add({1.0 * frame.figures.size()});
  for (const protocol::PageFigure& figure : frame.figures) add(figure);
#ifndef GARDENLING_PAGE_ONLY
  add({1.0 * frame.ownArt.size()});
  for (const protocol::GardenFigure& figure : frame.ownArt) {
    add({1.0 * figure.id});
    add(figure.box);
    add(figure.own);
  }
  add({1.0 * frame.garden.homeArt.size()});
  for (const render::HomeStamp& stamp : frame.garden.homeArt) {
    add({1.0 * stamp.sprite, 1.0 * stamp.frame, 1.0 * stamp.dark, 1.0 * stamp.isScenery});
    add(protocol::boxOf(stamp.box));
  }
#endif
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

EXPORT const double* frame(Session* session, bool redrawAll) { return answerWith(session->frame(redrawAll)); }

EXPORT bool takePlanOutdated(Session* session) { return session->takePlanOutdated(); }

#ifndef GARDENLING_PAGE_ONLY
EXPORT const double* snapshot(Session* session) { return answerWith(session->snapshot()); }
#endif

EXPORT const double* plan(Session* session) {
  const protocol::Plan& plan = session->plan();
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
  return answer.data();
}

EXPORT const double* plannedPixels(Session* session, std::size_t index) {
  return answerWith(session->plannedPixels(index));
}

EXPORT const double* figurePixels(Session* session, std::size_t index) {
  return answerWith(session->figurePixels(index));
}

// The look and the hat are places in their tables.
EXPORT const double* sprite(std::size_t look, std::size_t hat) {
  const Outfit outfit{static_cast<Look>(look % kLookNames.size()), static_cast<Hat>(hat % kHatNames.size())};
  return answerWith(shared().renderer.drawSprite(input, outfit));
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
