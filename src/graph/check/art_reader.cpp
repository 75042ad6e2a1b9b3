#include "graph/check/art_reader.hpp"

#include <algorithm>
#include <tuple>

#include "graph/check/marks.hpp"
#include "graph/check/name_index.hpp"
#include "graph/check/sheets.hpp"
#include "graph/check/sprite_cutter.hpp"

namespace gardenling::graph {
namespace {

constexpr std::size_t kLongestSpriteName = 120;
constexpr int kNoImage = -1;

std::string describeSize(Point size) { return filledIn("#×#", size.x, size.y); }

std::string spriteName(const Field& sprite) {
  const std::string_view name = sprite.keyAsKeyword();
  if (name.size() > kLongestSpriteName) sprite.mustBe("a shorter name");
  return clipped(name);
}

// Nothing unless the sheet has petdex's shape, at any scale.
Point petdexCellOf(Point size) {
  for (const int rows : kPetdexRows) {
    const Point cell{size.x / kPetdexColumns, size.y / rows};
    const bool divides = size.x % kPetdexColumns == 0 && size.y % rows == 0;
    if (divides && std::abs(cell.y * kPetdexCell.x - cell.x * kPetdexCell.y) < kPetdexCell.x) return cell;
  }
  return {};
}

// False unless the sheet has oneko's shape. Lines of one pixel may lie between its cells, after them or
// around them.
bool fitOneko(Grid& grid) {
  const int side = grid.size.y / (kOnekoGrid.y * kOnekoCell) * kOnekoCell;
  const Point spare = grid.size - Point{kOnekoGrid.x * side, kOnekoGrid.y * side};
  const int outerLines = spare.y - (kOnekoGrid.y - 1);
  const bool hasLines =
      outerLines >= 0 && outerLines <= 2 && spare.x - spare.y == kOnekoGrid.x - kOnekoGrid.y;
  if (side == 0 || (spare != Point{} && !hasLines)) return false;
  grid.cell = {side, side};
  grid.gutter = hasLines ? 1 : 0;
  grid.margin = outerLines == 2 ? 1 : 0;
  return true;
}

class ArtReader {
 public:
  ArtReader(Field& root, PetFile& file) : root_(root), file_(file), cutter_(file) {}

  ArtSummary read(std::string_view hostSkin, ReaderHost& host) {
    const bool isManifest = isPetdexManifest(root_);
    const Field skin = root_[isManifest ? "spritesheetPath" : "skin"];
    const Field sprites = root_["sprites"];
    const int count = sprites.isObject() ? sprites.size() : 0;
    std::string_view sheet = trimmed(skin.text());
    if (isManifest && sheet.empty()) sheet = "spritesheet.webp";
    summary_.inFile = !sheet.empty() || count > 0;
    summary_.fromHost = !summary_.inFile && !hostSkin.empty();
    if (summary_.fromHost) sheet = hostSkin;

    std::ignore = root_["images"].isObject();
    if (!sheet.empty()) addresses_.add(sheet);
    List<int> images;
    for (int i = 0; i < count && i <= kMaxSprites; ++i) images.push_back(listImage(sprites.item(i)));
    if (addresses_.size() > kMaxImages) {
      sprites.error("too-many-images", "A file may have # images at most. Join them into sheets.", {},
                    kMaxImagesText);
    } else if (count > kMaxSprites) {
      refuseSprites(sprites);
    } else {
      file_.images = addresses_.size();
      if (file_.images > 0) reports_ = host.measure(addresses_.names());
      if (!sheet.empty()) readSheet(skin, isManifest);
      sheetSprites_ = file_.sprites.size();
      for (int i = 0; i < count; ++i) readSprite(sprites.item(i), images[i]);
      cutter_.finish();
      markFrames(file_, host);
      return summary_;
    }
    summary_.namesKnown = false;
    return summary_;
  }

  void readEach(std::span<const WantedPicture> pictures, ReaderHost& host) {
    List<int> images;
    for (const WantedPicture& picture : pictures) {
      const bool isAddress = picture.field.is(JsonValue::Kind::Text);
      images.push_back(isAddress ? addresses_.add(trimmed(picture.field.text())) : listImage(picture.field));
    }
    if (addresses_.size() > 0) reports_ = host.measure(addresses_.names());
    for (std::size_t i = 0; i < pictures.size(); ++i) {
      Field field = pictures[i].field;
      const bool isAddress = field.is(JsonValue::Kind::Text);
      Grid grid{images[i], sizeOf(images[i], isAddress ? field : field["image"])};
      grid.cell = pictures[i].isScenery && !field["cell"].present() ? grid.size : cellOf(field["cell"], grid);
      cutter_.begin(filledIn("#", i), grid);
      cutter_.readFrames(field);
      cutter_.readLooks(field);
      if (field.is(JsonValue::Kind::Object)) field.warnOfUnknownKeys();
    }
  }

 private:
  int listImage(Field sprite) {
    std::string_view address = sprite.required().isObject() ? trimmed(sprite["image"].required().text()) : "";
    if (address.starts_with('#')) {
      Field shared = root_["images"];
      const std::string_view name = address.substr(1);
      address = {};
      for (int i = 0; shared.is(JsonValue::Kind::Object) && i < std::min(shared.size(), kMaxImages); ++i) {
        if (shared.item(i).key() == name) address = trimmed(shared.item(i).text());
      }
      if (address.empty()) sprite["image"].error("unknown-image", R"(There is no % in "images".)", name);
    }
    return address.empty() ? kNoImage : addresses_.add(address);
  }

  // An image is judged where it is first used, which is in the order of their numbers.
  Point sizeOf(int image, const Field& user) {
    if (image == kNoImage) return {};
    if (image == static_cast<int>(sizes_.size())) sizes_.push_back(judgeImage(image, user));
    return sizes_[image];
  }

  Point judgeImage(int image, const Field& user) {
    const ImageReport none;
    const ImageReport& report = image < static_cast<int>(reports_.size()) ? reports_[image] : none;
    const std::string_view address = addresses_.names()[image];
    const Point size{report.width, report.height};
    if (report.code == kImageUnchecked) {
      summary_.measured = false;
      user.warn("image-unchecked", "% is not a file beside this one, so it was not checked.", address);
    } else if (pixels_ > kMaxImagePixels) {
      // The host may have stopped at the limit, which has been reported.
    } else if (!report.code.empty()) {
      user.error(report.code.c_str(), "The image %: #", address, report.message);
    } else if (size.x <= 0 || size.y <= 0) {
      user.error("bad-image", "The image % will not decode. It must be a whole PNG, WebP, GIF or JPEG.",
                 address);
    } else if (std::max(size.x, size.y) > kMaxImageSide) {
      user.error("image-too-large", "The image % is # pixels a side at most.", address,
                 describeSize(size).append(". Shrink it to ").append(kMaxImageSideText));
    } else if (pixels_ += size.x * size.y; pixels_ > kMaxImagePixels) {
      user.error("too-many-pixels", "With %, the images pass 16 million pixels in all. Shrink them.",
                 address);
    } else {
      return size;
    }
    return {};
  }

  // Unless it is given, a strip of squares is taken for one, and any other image for a single frame.
  static Point cellOf(const Field& cell, Grid grid) {
    const bool isStrip = grid.size.y > 0 && grid.size.x % grid.size.y == 0;
    if (cell.present()) {
      grid.cell = readPair(cell, 1).value_or(Point{});
    } else {
      grid.cell = {isStrip ? grid.size.y : grid.size.x, grid.size.y};
    }
    checkCell(cell, grid);
    return grid.cell;
  }

  void readSprite(Field field, int image) {
    Grid grid{image, sizeOf(image, field["image"])};
    grid.cell = cellOf(field["cell"], grid);
    const std::string name = spriteName(field);
    const std::size_t known = file_.sprites.size();
    Sprite& sprite = cutter_.begin(name, grid);
    const auto index = static_cast<std::size_t>(&sprite - file_.sprites.data());
    // Replacing a sprite of the skin is no mistake.
    if (index >= sheetSprites_ && index < known) field.warnOfRepeatedKey();
    if (!field.is(JsonValue::Kind::Object)) return;
    cutter_.readFrames(field);
    cutter_.readLooks(field);
    readMarks(field, sprite);
    field.warnOfUnknownKeys();
  }

  static void checkCell(const Field& field, const Grid& grid) {
    if (grid.size.x > 0 && grid.cell.x > 0 && grid.cells() == 0) {
      field.error("frame-outside-image", "@ is larger than its image, which is #. Make it smaller.", {},
                  describeSize(grid.size));
    }
  }

  void readSheet(const Field& skin, bool isManifest) {
    Grid grid{0, sizeOf(0, skin)};
    const Point petdexCell = petdexCellOf(grid.size);
    // A drawing may have a sheet's shape once its margins are gone.
    const bool isCutOut = grid.size.x > 0 && !reports_[0].durations.empty();
    if (isManifest && root_["frame"].isObject()) {
      Field frame = root_["frame"];
      grid.cell.x = frame["width"].required().whole(1, kMaxImageSide).value_or(1);
      grid.cell.y = frame["height"].required().whole(1, kMaxImageSide).value_or(1);
      // A sheet that was scaled keeps the pet.json of the full size.
      if (grid.cell == kPetdexCell && petdexCell.x > 0) grid.cell = petdexCell;
      checkCell(frame, grid);
      cutPetdex(grid);
    } else if (!isCutOut && petdexCell.x > 0) {
      grid.cell = petdexCell;
      cutPetdex(grid);
    } else if (!isCutOut && fitOneko(grid)) {
      cutOneko(grid);
    } else if (grid.size.x > 0 && !isManifest && root_["sprites"].size() == 0) {
      cutDrawing(grid, reports_[0]);
    } else if (grid.size.x > 0) {
      skin.error(
          "unknown-skin",
          R"(This sheet is #, not the shape of oneko's 256×128 or petdex's 1536×1872. Describe it with "sprites".)",
          {}, describeSize(grid.size));
    }
    if (isManifest) readAnimations(root_["animations"], grid);
    summary_.namesKnown = grid.cells() > 0;
  }

  // Until the host has cut it out, all of it is one frame.
  void cutDrawing(Grid& grid, const ImageReport& report) {
    file_.isDrawing = true;
    grid.cell = report.cell.x > 0 && report.cell.y > 0 ? report.cell : grid.size;
    cutter_.begin("idle", grid);
    const int timed = static_cast<int>(report.durations.size());
    for (int i = 0; i < std::min(std::max(timed, 1), grid.cells()); ++i)
      cutter_.addFrame(i, i < timed ? report.durations[i] : 0);
  }

  void cutOneko(const Grid& grid) {
    for (const OnekoSprite& sprite : kOnekoSprites) {
      Sprite& cut = cutter_.begin(sprite.name, grid);
      cut.flip |= sprite.name == "scratch-w";
      if (grid.cell.x > kOnekoCell) cut.pageScale = {kOnekoCell / 2, grid.cell.x};
      for (const int cell : sprite.cells) {
        if (cell < 0) break;
        cutter_.addFrame(cell, kOnekoMilliseconds);
      }
    }
  }

  // A pet.json's own `frame` may leave fewer rows and columns than usual.
  void cutPetdex(const Grid& grid) {
    for (const PetdexSprite& sprite : kPetdexSprites) {
      const int first = sprite.row * grid.columns();
      if (first >= grid.cells()) return;
      cutter_.begin(sprite.name, grid);
      for (int i = 0; i < std::min<int>(sprite.frames, grid.columns()); ++i) {
        const int milliseconds = i + 1 < sprite.frames ? sprite.milliseconds : sprite.lastMilliseconds;
        cutter_.addFrame(first + i, milliseconds > 0 ? milliseconds : kPetdexIdleMilliseconds[i]);
      }
    }
  }

  void readAnimations(const Field& animations, const Grid& grid) {
    if (!animations.isObject()) return;
    if (animations.size() > kMaxSprites) return refuseSprites(animations);
    for (int i = 0; i < animations.size(); ++i) {
      Field animation = animations.item(i);
      if (!animation.isObject()) continue;
      const std::string name = spriteName(animation);
      cutter_.begin(name, grid);
      cutter_.readFrames(animation, animation["row"].whole(0, kMaxImageSide));
      for (const PetdexSprite& sprite : kPetdexSprites) {
        if (sprite.manifestName == name) cutter_.repeatAs(sprite.name);
      }
    }
  }

  static void refuseSprites(const Field& sprites) {
    sprites.error("too-many-sprites", "A file may have # sprites at most. Remove some.", {}, kMaxSpritesText);
  }

  Field& root_;
  PetFile& file_;
  SpriteCutter cutter_;
  ArtSummary summary_;
  NameIndex addresses_;
  List<ImageReport> reports_;
  List<Point> sizes_;
  int pixels_ = 0;
  std::size_t sheetSprites_ = 0;
};

}  // namespace

bool isPetdexManifest(Field root) {
  if (root["spritesheetPath"].present()) return true;
  return root["displayName"].present() && !root["nodes"].present() && !root["sprites"].present() &&
         !root["skin"].present();
}

void readPictures(std::span<const WantedPicture> pictures, ReaderHost& host, PetFile& file) {
  if (pictures.empty()) return;
  Field unused = pictures[0].field;
  ArtReader{unused, file}.readEach(pictures, host);
}

ArtSummary readArt(Field& root, std::string_view hostSkin, ReaderHost& host, PetFile& file) {
  return ArtReader{root, file}.read(hostSkin, host);
}

}  // namespace gardenling::graph
