// The named numbers that `count` nodes keep. They outlast a change of pet file.
#pragma once

#include <string>
#include <string_view>

#include "base/list.hpp"

namespace gardenling {
class Archive;
}

namespace gardenling::graph {

class Counts {
 public:
  // 0 for one that was never set.
  [[nodiscard]] int get(std::string_view name) const;
  // Keeps within kMaxCount of zero.
  void set(const std::string& name, int value);
  void change(const std::string& name, int amount, bool sets) {
    set(name, sets ? amount : get(name) + amount);
  }

  void describe(Archive& archive);

 private:
  struct Count {
    std::string name;
    int value = 0;

    void describe(Archive& archive);
  };

  // The latest to be set is last.
  List<Count> counts_;
};

}  // namespace gardenling::graph
