// Whatever the save reader lets in must run, draw, and be saved and read again.
#include <cstdlib>

#include "home_protocol/kit.hpp"
#include "protocol/session.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gardenling;
  static protocol::Shared shared([](std::string_view text) { return std::string(text); },
                                 home_protocol::kit());
  protocol::Session session(shared, 1);
  const auto loads = [&](std::string_view text) {
    return session.send("load", JsonWriter().object().text("text", text).json()) == R"({"ok":true})";
  };
  session.send("configure", R"({"view": "follow", "outings": true})");
  if (!loads({reinterpret_cast<const char*>(data), size})) return 0;
  for (const int ticks : {0, 1, 30, 600}) {
    session.run(ticks);
    session.frame();
    session.send("state", "{}");
    session.send("details", "{}");
    if (!loads(session.send("save", "{}"))) std::abort();
  }
  return 0;
}
