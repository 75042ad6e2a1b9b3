// Help, mistakes, installing, and the manual's examples.
#include <sstream>

#include "terminal.hpp"

namespace gardenling::cli::terminal {
namespace {

using testing::HasSubstr;
using Usage = Terminal;

TEST_F(Usage, EachCommandHasHelpAndTheManualHasEachOption) {
  const std::string overview = output("gardenling --help");
  const std::string manual = read(GARDENLING_SOURCE_DIR "/docs/command.md");
  for (const std::string command : {"check", "simulate", "shot", "sheet", "sound", "play"}) {
    EXPECT_THAT(overview, HasSubstr("  " + command + " "));
    const std::string help = output("gardenling " + command + " --help");
    EXPECT_THAT(help, HasSubstr("gardenling " + command));
    std::istringstream words(help);
    for (std::string word; words >> word;) {
      if (word.starts_with("--") && std::isalpha(word.back()) != 0) {
        EXPECT_THAT(manual, HasSubstr(word)) << command;
      }
    }
  }
}

TEST_F(Usage, AMistakeGetsItsStatusAndARemedyAndWritesNothing) {
  struct Mistake {
    std::string arguments;
    int status;
    std::string message;
  };
  write("broken.json", R"({"nodes": [{"id": "a", "type": "strat"}]})");
  write("kept.png", "precious");
  const Mistake mistakes[] = {
      {"", 2, "simulate"},
      {"simulat", 2, R"(unknown command "simulat"; did you mean "simulate"?)"},
      {"simulate --sead 3", 2, R"(unknown option "--sead"; did you mean "--seed"?)"},
      {"shot --outptu=kept.png", 2, R"(did you mean "--output"?)"},
      {"simulate extra", 2, R"(unexpected argument "extra")"},
      {"simulate --pace classical", 2, R"(did you mean "classic"?)"},
      {"simulate --care of", 2, R"(did you mean "off"?)"},
      {"simulate --look carot", 2, R"(did you mean "carrot"?)"},
      {"simulate --look cat --coat gray", 2, R"(did you mean "grey"? Choose from ginger, grey)"},
      {"simulate --coat black", 2, "only an animal has coats"},
      {"simulate --friends black-cat,blak-dog", 1, R"(did you mean "black"?)"},
      {"simulate --hat crwn", 2, R"(did you mean "crown"?)"},
      {"simulate --date 2031-02-30", 2, "such as 2031-04-30"},
      {"simulate --date soon", 2, "such as 2031-04-30"},
      {"simulate --seed", 2, "--seed"},
      {"simulate --seed -1", 2, "from 0 to 4294967295"},
      {"simulate --seed 4294967296", 2, "from 0 to 4294967295"},
      {"simulate --seed 1.5", 2, "a whole number"},
      {"simulate --seconds nan", 2, "expected a number"},
      {"simulate --seconds 1e99", 2, "expected a number"},
      {"simulate --seconds ''", 2, "expected a number"},
      {"shot", 2, "--output is required"},
      {"shot --time nite -o kept.png", 2, "Choose from auto, day, night."},
      {"shot --scale 0 -o kept.png", 2, "from 1 to 8"},
      {"shot --follow --graph broken.json -o kept.png", 2, "add --garden"},
      {"sound -o kept.png", 2, "name is required"},
      {"sound coin", 2, "--output is required"},
      {"check", 2, "is required"},
      {"simulate --gifts bed,telescop", 1, R"(unknown gift "telescop"; did you mean "telescope"?)"},
      {"simulate --gifts al", 1, R"(did you mean "all"?)"},
      {"simulate --graph missing.json", 1, "missing.json"},
      {"simulate --graph ''", 1, "cannot run"},
      {"shot --graph broken.json -o kept.png", 1, "$.nodes[0].type"},
      {"play --graph broken.json", 1, "$.nodes[0].type"},
      {"shot --scale 8 --frames 1000 -o kept.png", 1, "million pixels"},
      {"sheet wlak -o kept.png", 1, R"(unknown sprite "wlak")"},
      {"sound sneez -o kept.png", 1, R"(did you mean "sneeze"?)"},
      {"sound coin -o no/such.wav", 1, R"(cannot write "no/such.wav": No such file)"},
      {"simulate --seconds 60 >&-", 1, "cannot write to standard output"},
  };
  for (const auto& [arguments, status, message] : mistakes) {
    const Result result = run("gardenling " + arguments);
    EXPECT_EQ(result.status, status) << arguments;
    EXPECT_THAT(result.err, HasSubstr(message)) << arguments;
    EXPECT_EQ(result.out, "") << arguments;
  }
  EXPECT_EQ(read("kept.png"), "precious");
}

TEST_F(Usage, CheckPassesItsVerdictOn) {
  writeOwnArtPet("good.json", kRed);
  write("bad.json", "{");
  EXPECT_TRUE(parseJson(output("gardenling check good.json --json")).root["ok"].flag);
  EXPECT_EQ(run("gardenling check good.json bad.json").status, 1);
}

TEST_F(Usage, TheInstalledCommandStandsAlone) {
  output("'" GARDENLING_CMAKE "' --install '" GARDENLING_BINARY_DIR "' --prefix \"$PWD/prefix\"");
  EXPECT_EQ(output("find prefix -type f"), "prefix/bin/gardenling\n");
  EXPECT_EQ(output("prefix/bin/gardenling --version"), GARDENLING_VERSION "\n");
  output("prefix/bin/gardenling shot --seconds 1 -o garden.png");
  EXPECT_EQ(picture("garden.png").width, 384);
}

struct Example {
  std::string command;
  std::string printed;
};

// Each "$ " line of a page's console blocks, with the lines under it.
std::vector<Example> examplesIn(const std::string& page) {
  std::vector<Example> examples;
  std::istringstream lines(page);
  bool inConsole = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) {
      inConsole = line == "```console";
    } else if (inConsole && line.starts_with("$ ")) {
      examples.push_back({line.substr(2)});
    } else if (inConsole) {
      examples.back().printed += line + "\n";
    }
  }
  return examples;
}

TEST_F(Usage, TheManualsExamplesWork) {
  // Nobody is there to close the window.
  const std::string prelude =
      R"(gardenling() { if [ "$1" = play ]; then set -- "$@" --seconds 0.1; fi; command gardenling "$@"; }; )";
  for (const std::string page : {"command.md", "sound.md"}) {
    const std::vector<Example> examples = examplesIn(read(GARDENLING_SOURCE_DIR "/docs/" + page));
    EXPECT_FALSE(examples.empty()) << page;
    for (const auto& [command, printed] : examples) {
      if (command.starts_with("cat ")) write(command.substr(4), printed);
      const Result result = run(prelude + command);
      EXPECT_EQ(result.status != 0, printed.starts_with("gardenling: ")) << command << '\n' << result.err;
      if (!printed.empty()) {
        EXPECT_EQ(result.out + result.err, printed) << command;
      }
    }
  }
}

}  // namespace
}  // namespace gardenling::cli::terminal
