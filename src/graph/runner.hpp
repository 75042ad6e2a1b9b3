// Runs a pet file's graph, one tick at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "base/list.hpp"
#include "base/random.hpp"
#include "catalog/outbox.hpp"
#include "graph/counts.hpp"
#include "graph/performer.hpp"
#include "graph/pet_file.hpp"

namespace gardenling::graph {

class Runner {
 public:
  Runner(std::uint32_t seed, std::shared_ptr<const PetFile> file);

  [[nodiscard]] const std::shared_ptr<const PetFile>& file() const { return file_; }
  // Goes on where it was only if this is the file that it was running, or that its save names.
  void use(std::shared_ptr<const PetFile> file);
  // Whether the save that it came from was made with another file.
  [[nodiscard]] bool fileIsNew() const { return fileIsNew_; }

  [[nodiscard]] Counts& counts() { return counts_; }

  // Until the next step, which begins at Start or at a waiting `on`.
  void stop();
  // It enters no node until `stop` or `use`.
  void wait() { waits_ = true; }
  // False if the graph has no `on` for it. Otherwise that node runs as soon as the pet is free.
  bool raise(Event event, std::string_view name = {});
  // That node runs as soon as the pet is free. False if there is none.
  bool leadTo(int index);
  [[nodiscard]] bool hasWaiting() const { return waiting_ != kNoNode; }
  // The chase, jump or climb under way is over.
  void finished();
  // One tick passes.
  void age();
  // Moves on to the next node, if it is time to.
  void proceed(Performer& pet, Outbox& outbox);

  // Null while stopped.
  [[nodiscard]] const Node* node() const;
  // False while it is stopped or takes a breather between nodes.
  [[nodiscard]] bool acting() const { return acting_; }
  [[nodiscard]] int nodeAge() const { return age_; }
  [[nodiscard]] int ticksLeft() const { return left_; }

  void describe(Archive& archive);

 private:
  // Returns the node to enter at once, or kStay if this one takes time.
  int enter(int index, Performer& pet, Outbox& outbox);

  std::shared_ptr<const PetFile> file_;
  // The lap in which each node was last entered. Within one lap nothing random happens and no time passes.
  List<std::uint32_t> enteredIn_;
  std::uint32_t lap_ = 0;

  Random random_;
  Counts counts_;
  // Of the file that the indices below belong to.
  std::int64_t hash_ = 0;
  int current_ = kNoNode;
  // The node to enter when `left_` runs out.
  int next_ = kNoNode;
  int waiting_ = kNoNode;
  // Events of the page that came while another was waiting. Each may count for something, so none is dropped.
  List<int> queued_;
  int age_ = 0;
  int left_ = 0;
  bool acting_ = false;
  bool fileIsNew_ = false;
  bool waits_ = false;
};

}  // namespace gardenling::graph
