// The gifts of sites' home files that the pet keeps. They are kept by id, so they outlast pages that name
// another file or none.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "base/list.hpp"
#include "catalog/home_file.hpp"

namespace gardenling::garden {

class OwnGifts {
 public:
  void use(std::shared_ptr<const HomeFile> file);
  [[nodiscard]] const std::shared_ptr<const HomeFile>& file() const { return file_; }
  // Those that the present file has, and those of them that are kept.
  [[nodiscard]] GiftSet offered() const { return file_ ? file_->own : GiftSet{}; }
  [[nodiscard]] GiftSet kept() const;
  // All that are kept, of any file.
  [[nodiscard]] std::span<const std::string> ids() const { return ids_; }

  // The pet now keeps just these of the present file's gifts, and owns those.
  void update(const GiftSet& kept, const GiftSet& owned);
  [[nodiscard]] std::span<const Exhibit> exhibits() const { return exhibits_; }

  void describe(Archive& archive);

 private:
  std::shared_ptr<const HomeFile> file_;
  // Earliest first.
  List<std::string> ids_;
  List<Exhibit> exhibits_;
};

}  // namespace gardenling::garden
