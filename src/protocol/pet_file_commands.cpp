#include "protocol/pet_file_commands.hpp"

#include <algorithm>
#include <climits>

#include "base/json_value.hpp"
#include "base/json_writer.hpp"
#include "graph/home_reader.hpp"
#include "graph/reader.hpp"

namespace gardenling::protocol {
namespace {

void writeNumbers(JsonWriter& json, std::string_view key, std::initializer_list<int> numbers) {
  json.list(key);
  for (const int number : numbers) json.number({}, number);
  json.close();
}

// Answers from the request's `images`. Until it has them, it lists the addresses in the reply instead.
class GlueHost final : public graph::ReaderHost {
 public:
  GlueHost(PetFileCommands::Normalize normalize, const JsonValue& images, JsonWriter& reply)
      : normalize_(normalize), images_(images), reply_(reply) {}

  std::string normalize(std::string_view text) override { return normalize_(text); }

  List<graph::ImageReport> measure(Names addresses) override {
    List<graph::ImageReport> reports(addresses.size());
    for (std::size_t i = 0; i < addresses.size(); ++i) {
      graph::ImageReport& report = reports[i];
      if (i < images_.items.size()) {
        const JsonValue& image = images_.items[i];
        report.width = side(image["width"]);
        report.height = side(image["height"]);
        if (const auto& cell = image["cell"].items; cell.size() == 2)
          report.cell = {side(cell[0]), side(cell[1])};
        for (const JsonValue& duration : image["durations"].items) report.durations.push_back(side(duration));
        report.code = image["code"].text;
        report.message = image["message"].text;
      } else {
        report.code = graph::kImageUnchecked;
        reply_.text({}, addresses[i]);
      }
    }
    return reports;
  }

  std::string_view sample(int image, const Rect& frame, int step) override {
    writeNumbers(wanted, {}, {image, frame.x, frame.y, frame.width / step, frame.height / step, step});
    const auto length =
        std::min<std::size_t>(samples.size(), std::size_t{4} * (frame.width / step) * (frame.height / step));
    const std::string_view rgba(samples.data(), length);
    samples.remove_prefix(length);
    return rgba;
  }

  // The samples that have yet to be asked for, and the list of all that have been.
  std::string_view samples;
  JsonWriter wanted;

 private:
  static int side(const JsonValue& value) {
    return static_cast<int>(std::clamp<double>(value.number, 0, INT_MAX));
  }

  PetFileCommands::Normalize normalize_;
  const JsonValue& images_;
  JsonWriter& reply_;
};

void writeSprite(JsonWriter& json, const graph::Sprite& sprite) {
  json.object().text("name", sprite.name).number("image", sprite.image).list("frames");
  for (const auto& [source, endTick, marks] : sprite.frames) {
    writeNumbers(json, {}, {source.x, source.y, source.width, source.height, endTick});
  }
  json.close();
  writeNumbers(json, "anchor", {sprite.anchor.x, sprite.anchor.y});
  writeNumbers(json, "scale", {sprite.pageScale.times, sprite.pageScale.per});
  json.flag("flip", sprite.flip).flag("smooth", sprite.smooth);
  if (!sprite.frames.empty()) {
    const Marks& marks = sprite.frames[0].marks;
    writeNumbers(json.object("marks"), "head", {marks.head.x, marks.head.y});
    writeNumbers(json, "hands", {marks.hands.x, marks.hands.y});
    json.list("eyes");
    for (const Rect& eye : marks.eyes) {
      if (!eye.empty()) writeNumbers(json, {}, {eye.x, eye.y, eye.width, eye.height});
    }
    json.close().close();
  }
  json.close();
}

}  // namespace

std::string PetFileCommands::check(std::string_view bytes, std::string_view request) {
  const JsonValue& options = parseJson(request).root;
  JsonWriter reply;
  reply.object();
  if (options["texts"].flag) {
    graph::readTexts(bytes, reply);
    return reply.json();
  }
  reply.list("unmeasured");
  GlueHost host{normalize_, options["images"], reply};
  for (const JsonValue& id : options["gifts"].items) {
    if (host.ownGifts.size() < kMaxOwnGifts) host.ownGifts.emplace_back(id.text);
  }
  host.homeIsMissing = options["homeIsMissing"].flag;
  const auto sampled =
      static_cast<std::size_t>(std::clamp<double>(options["sampled"].number, 0, bytes.size()));
  host.samples = {bytes.data(), sampled};
  bytes.remove_prefix(sampled);
  host.wanted.list();
  graph::Reading reading = graph::readPetFile(bytes, host, options["skin"].text);
  reply.close().raw("unsampled", host.wanted.json());
  graph::writeProblems(reply, reading.problems, options["args"].flag);
  passed_ = std::move(reading.file);
  const graph::PetFile none;
  const graph::PetFile& file = passed_ ? *passed_ : none;
  reply.text("name", file.name).flag("hasOwnGraph", file.hasOwnGraph).flag("isDrawing", file.isDrawing);
  reply.list("sprites");
  for (const graph::Sprite& sprite : file.sprites) writeSprite(reply, sprite);
  return reply.json();
}

std::string PetFileCommands::checkHome(std::string_view bytes, std::string_view request,
                                       std::shared_ptr<const HomeFile>& file) const {
  const JsonValue& options = parseJson(request).root;
  JsonWriter reply;
  reply.object().list("unmeasured");
  GlueHost host{normalize_, options["images"], reply};
  const graph::HomeReading reading = graph::readHomeFile(bytes, host);
  reply.close();
  graph::writeProblems(reply, reading.problems, options["args"].flag);
  reply.flag("isHomeFile", reading.isHomeFile).list("sprites");
  for (const graph::Sprite& sprite : reading.sprites) writeSprite(reply, sprite);
  reply.close();
  file = reading.file;
  if (!file) return reply.json();
  reply.list("gifts");
  for (const HomeGift& gift : file->gifts) {
    reply.object()
        .text("id", gift.id)
        .text("name", gift.name)
        .text("hint", gift.hint)
        .flag("own", isOwn(gift.gift));
    reply.number("sprite", gift.picture ? gift.picture->sprite : -1).close();
  }
  return reply.json();
}

}  // namespace gardenling::protocol
