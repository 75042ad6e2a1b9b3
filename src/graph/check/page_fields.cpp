#include "graph/check/page_fields.hpp"

namespace gardenling::graph {

std::string_view readLinkAddress(const Field& href) {
  const std::string_view lowered = href.is(JsonValue::Kind::Text) ? href.keyword() : "";
  const std::string_view address = href.name();
  const std::size_t end = lowered.find_first_of(":/?#");
  if (end == std::string_view::npos || lowered[end] != ':') return address;
  const std::string_view scheme{lowered.data(), end};
  if (scheme == "http" || scheme == "https" || scheme == "mailto") return address;
  href.warn("bad-link", "% is no link, so this is a button. It may be http, https, mailto or relative.",
            address);
  return {};
}

void readAmount(Field& owner, Node& node) {
  const Field add = owner["add"];
  const Field set = owner["set"];
  if (add.present() && set.present()) set.mustBe("left out of a count that adds");
  node.sets = set.present();
  node.amount = (node.sets ? set : add).whole(-kMaxCount, kMaxCount).value_or(1);
}

}  // namespace gardenling::graph
