// Any bytes get a verdict in valid JSON, and whatever the checker lets in must run and draw.
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "home_protocol/kit.hpp"
#include "protocol/session.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gardenling;
  static protocol::Shared shared([](std::string_view text) { return std::string(text); },
                                 home_protocol::kit());
  // The length picks the first image: a strip, or either kind of skin.
  static constexpr auto kRequests = std::to_array<std::string_view>({
      R"({"images": [{"width": 48, "height": 24}, {"width": 48, "height": 24}, {"width": 1, "height": 4096}]})",
      R"({"images": [{"width": 256, "height": 128}, {"width": 7, "height": 5}], "skin": "oneko.gif"})",
      R"({"images": [{"width": 1536, "height": 1872}, {"width": 4096, "height": 1}]})",
  });
  const std::string reply =
      shared.petFiles.check({reinterpret_cast<const char*>(data), size}, kRequests[size % kRequests.size()]);
  const auto verdict = nlohmann::json::parse(reply, nullptr, false);
  if (!verdict.is_object() || (verdict["ok"] == false && verdict["problems"].empty())) std::abort();
  if (verdict["ok"] == false) return 0;

  protocol::Session session(shared, 1);
  session.send("page", R"({"width": 400, "height": 300, "path": "/docs/",
                           "ledges": [{"id": 1, "x": 100, "y": 200, "width": 150, "height": 100}]})");
  session.send("visitor", R"({"x": 30, "y": 40})");
  session.send("usePetFile", R"({"start": "page"})");
  for (const char* command : {"state", "touch", "signal", "goHome", "state"}) {
    session.run(200);
    session.send(command, R"({"kind": "click", "name": "Ping"})");
    session.frame();
    if (!nlohmann::json::accept(session.output())) std::abort();
  }
  return 0;
}
