#include "graph/home_reader.hpp"

#include <algorithm>

#include "catalog/home_file_limits.hpp"
#include "catalog/scene_size.hpp"
#include "graph/check/art_reader.hpp"
#include "graph/check/source_text.hpp"

namespace gardenling::graph {
namespace {

using Kind = JsonValue::Kind;

// The attributes `gifts` and `album` give these a meaning of their own.
constexpr auto kSetNames = std::to_array<std::string_view>({"all", "none", "starter"});

// It must be one word in an attribute's list, and safe in a key of the browser's storage.
bool isGoodId(std::string_view id) {
  const auto isPlain = [](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '-' ||
           letter == '_' || (letter & 0x80) != 0;
  };
  return id.size() <= kLongestGiftId && std::ranges::all_of(id, isPlain) && indexOf(kSetNames, id) < 0;
}

void readSpot(const Field& spot, HomeGift& gift) {
  if (!spot.is(Kind::List)) {
    gift.spot = static_cast<GiftSpot>(std::max(0, spot.oneOf(kGiftSpotNames, "unknown-keyword")));
  } else if (spot.size() != 2) {
    spot.mustBe("two numbers", ", such as [240, 160]");
  } else {
    const std::optional<int> x = spot.item(0).required().whole(0, kSceneWidth);
    const std::optional<int> y = spot.item(1).required().whole(0, kSceneHeight);
    if (x && y) gift.at = Point{*x, *y};
  }
}

class HomeReader {
 public:
  HomeReader(HomeFile& file, ReaderHost& host) : file_(file), host_(host) {}

  List<Sprite> read(const Field& gifts, Field& scenery) {
    // Reserved, since `pictures_` points into it.
    file_.gifts.reserve(kMaxOwnGifts + kGiftCount);
    for (int i = 0, count = gifts.isList() ? gifts.size() : 0; i < count; ++i) {
      if (!readGift(gifts.item(i))) break;
    }
    const std::size_t firstScenery = wanted_.size();
    if (scenery.isObject()) {
      want(scenery["day"], file_.day, true);
      want(scenery["night"], file_.night, true);
      scenery.warnOfUnknownKeys();
    }
    PetFile art;
    readPictures(wanted_, host_, art);
    for (std::size_t i = 0; i < art.sprites.size(); ++i) {
      if (art.sprites[i].frames.empty()) continue;
      const Point size = pictures_[i]->emplace(pictureOf(art.sprites[i], static_cast<int>(i))).size;
      if (i >= firstScenery) checkShape(wanted_[i].field, size);
    }
    for (const HomeGift& gift : file_.gifts) {
      if (!isOwn(gift.gift) && gift.picture) file_.repainted.add(gift.gift);
    }
    return std::move(art.sprites);
  }

 private:
  void want(const Field& field, std::optional<HomePicture>& picture, bool isScenery = false) {
    if (!field.present()) return;
    wanted_.push_back({field, isScenery});
    pictures_.push_back(&picture);
  }

  // False once there is no room for more.
  bool readGift(Field field) {
    if (!field.required().isObject()) return true;
    const Field idField = field["id"];
    const std::string_view id = idField.required().keyword();
    if (id.empty()) return true;
    if (!isGoodId(id)) {
      idField.mustBe(std::string{"one word of up to "}
                         .append(kLongestGiftIdText)
                         .append(" letters, digits and hyphens, and not all, none or starter"));
      return true;
    }
    if (std::ranges::find(file_.gifts, id, &HomeGift::id) != file_.gifts.end()) {
      idField.error("repeated-id", "An earlier gift has the id % too. Rename one.", id);
      return true;
    }
    const std::optional<Gift> builtIn = parse<Gift>(kGiftNames, id);
    if (!builtIn && file_.own.size() == kMaxOwnGifts) {
      field.error("too-many-gifts", "A home may have # gifts of its own. From % on, they are left out.", id,
                  kMaxOwnGiftsText);
      return false;
    }
    HomeGift& gift = file_.gifts.emplace_back();
    gift.gift = builtIn.value_or(ownGift(file_.own.size()));
    gift.id = id;
    gift.name = field["name"].name();
    gift.hint = field["hint"].name();
    if (!builtIn) {
      file_.own.add(gift.gift);
      gift.use = field["use"].keyword();
      readSpot(field["spot"], gift);
    }
    if (!builtIn || field["image"].present()) {
      want(field, gift.picture);
    } else {
      field.warnOfUnknownKeys();
    }
    return true;
  }

  static HomePicture pictureOf(const Sprite& sprite, int index) {
    const Rect& frame = sprite.frames[0].source;
    const Point anchor{sprite.flip ? frame.width - sprite.anchor.x : sprite.anchor.x, sprite.anchor.y};
    HomePicture picture{index, {frame.width, frame.height}, anchor, sprite.pageScale.times, {}};
    for (const Frame& each : sprite.frames) picture.endTicks.push_back(each.endTick);
    return picture;
  }

  static void checkShape(const Field& field, Point size) {
    // Rounding may leave a resized picture a pixel out.
    if (std::abs(size.x * kSceneHeight - size.y * kSceneWidth) <= kSceneWidth) return;
    field.warn("scenery-shape",
               "@ is not the shape of the garden, and is stretched. Make it # or a multiple.", {},
               std::string{kSceneWidthText}.append("×").append(kSceneHeightText));
  }

  HomeFile& file_;
  ReaderHost& host_;
  List<WantedPicture> wanted_;
  // Where each of those goes.
  List<std::optional<HomePicture>*> pictures_;
};

bool hasPetFileKeys(Field root) {
  return root["nodes"].present() || root["sprites"].present() || root["skin"].present() ||
         isPetdexManifest(root);
}

void readRoot(Field root, ReaderHost& host, HomeReading& reading) {
  if (!root.is(Kind::Object) || hasPetFileKeys(root)) {
    return root.error("wrong-type",
                      R"(A home file is an object, such as {"gifts": […]}, and not a pet file.)");
  }
  root["$schema"];
  const Field version = root["version"];
  const Field gifts = root["gifts"];
  Field scenery = root["scenery"];
  reading.isHomeFile = gifts.present() || scenery.present();
  const double number = version.number().value_or(1);
  if (number > 1) {
    return version.error("newer-version",
                         "This file needs a newer Gardenling than this one, which reads version 1.");
  }
  if (number < 1) version.mustBe("1");
  auto file = std::make_shared<HomeFile>();
  reading.sprites = HomeReader{*file, host}.read(gifts, scenery);
  reading.file = std::move(file);
  root.warnOfUnknownKeys();
}

}  // namespace

HomeReading readHomeFile(std::string_view bytes, ReaderHost& host) {
  Findings findings;
  HomeReading reading;
  const JsonValue root = parseSource(bytes, R"("gifts" or "scenery")", findings);
  if (!findings.failed()) readRoot({root, findings, host}, host, reading);
  reading.problems = findings.finish();
  return reading;
}

}  // namespace gardenling::graph
