#include "catalog/packer/pack.hpp"

#include <map>
#include <set>
#include <utility>

#include "catalog/packer/line.hpp"

namespace gardenling::packer {
namespace {

class BitWriter {
 public:
  bool code(bool bit, int chanceOfOne) {
    for (interval_.narrow(bit, interval_.split(chanceOfOne)); interval_.topByteSettled(); interval_.shift()) {
      bytes_.push_back(static_cast<char>(interval_.low >> 24));
    }
    return bit;
  }

  // The top bytes of the interval differ, and a reader takes what follows the end for zeros.
  [[nodiscard]] std::string finish() const { return bytes_ + static_cast<char>(interval_.high >> 24); }

 private:
  art::Interval interval_;
  std::string bytes_;
};

// Packs each sprite after those that it is composed of.
class Linker {
 public:
  explicit Linker(List<art::Swatch> palette) { pack_.transfer(palette); }

  void declare(Drawing drawing) {
    const auto [entry, added] = entries_.try_emplace(drawing.name, Entry{drawing});
    if (!added) {
      throw Fault(drawing.where, "'" + drawing.name + "' is already drawn at " + entry->second.drawing.where);
    }
    if (!drawing.sprite.isPart) roots_.push_back(&entry->second);
  }

  // Each line of the file is a name, or the start of some and a star.
  void keepOnly(const File& chosen) {
    std::set<const Entry*> kept;
    for (Line& line : linesOf(chosen)) {
      if (line.done()) continue;
      const std::string word = line.word("a name");
      bool found = false;
      for (const Entry* root : roots_) {
        const std::string& name = root->drawing.name;
        if (word.ends_with('*') ? !name.starts_with(word.substr(0, word.size() - 1)) : name != word) continue;
        kept.insert(root);
        found = true;
      }
      if (!found) line.fail("there is no sprite '" + word + "'");
    }
    std::erase_if(roots_,
                  [&](const Entry* root) { return !root->drawing.sprite.isPublic && !kept.contains(root); });
  }

  Packed link() {
    for (Entry* root : roots_) emit(*root);
    return {names_, writer_.finish()};
  }

 private:
  struct Entry {
    Drawing drawing;
    bool begun = false;
    int index = -1;
  };

  Entry& sourceOf(const NamedLayer& named, const Entry& user, std::size_t frame) {
    const auto found = entries_.find(named.name);
    if (found == entries_.end()) throw Fault(named.where, "there is no sprite or part '" + named.name + "'");
    Entry& source = found->second;
    if (std::cmp_greater_equal(named.layer.frame, source.drawing.sprite.frames.size())) {
      throw Fault(named.where, "'" + named.name + "' has no frame " + std::to_string(named.layer.frame));
    }
    if (&source == &user ? std::cmp_greater_equal(named.layer.frame, frame)
                         : source.begun && source.index < 0) {
      throw Fault(named.where, "'" + named.name + "' is composed of itself");
    }
    return source;
  }

  void emit(Entry& entry) {
    if (std::exchange(entry.begun, true)) return;
    Drawing& drawing = entry.drawing;
    for (std::size_t frame = 0; frame < drawing.recipes.size(); ++frame) {
      for (const NamedLayer& named : drawing.recipes[frame]) {
        if (!named.name.empty()) emit(sourceOf(named, entry, frame));
      }
    }
    if (count_ == art::kMostSprites) throw Fault(drawing.where, "the pack holds no more sprites");
    entry.index = count_++;

    art::Recipes recipes;
    for (const std::vector<NamedLayer>& layers : drawing.recipes) {
      recipes.emplace_back();
      for (const NamedLayer& named : layers) {
        recipes.back().push_back(named.layer);
        if (!named.name.empty()) recipes.back().back().sprite = entries_.at(named.name).index;
      }
    }
    pack_.transfer(drawing.sprite, recipes);
    // Pim's faces and limbs keep their names, by which a character that acts knows what Pim is doing.
    const art::Role role = drawing.sprite.role;
    const bool named = !drawing.sprite.isPart || (role >= art::Role::Face && role <= art::Role::Arm);
    names_ += (named ? drawing.name : "") + "\n";
  }

  std::map<std::string, Entry> entries_;
  std::vector<Entry*> roots_;
  int count_ = 0;
  std::string names_;
  BitWriter writer_;
  art::Pack<BitWriter> pack_{writer_};
};

}  // namespace

Packed pack(const File& palette, const std::vector<File>& sprites, const std::optional<File>& chosen) {
  const List<art::Swatch> swatches = parsePalette(palette);
  Linker linker(swatches);
  for (const File& file : sprites) {
    for (Drawing& drawing : parseSprites(file, swatches)) linker.declare(std::move(drawing));
  }
  if (chosen) linker.keepOnly(*chosen);
  return linker.link();
}

}  // namespace gardenling::packer
