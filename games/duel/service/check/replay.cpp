#include "games/duel/service/check/replay.hpp"

#include <iostream>

#include <nlohmann/json.hpp>

#include "engine/match/report.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/files.hpp"
#include "games/duel/formats/recording_format.hpp"

namespace recre::duel {

int runReplay(const Workbench& bench, const ReplayOptions& options) {
  const Loaded<Match> loaded = readRecording(platform::readFile(platform::pathFromUtf8(options.file)));
  bench.explain(loaded.report);
  if (!loaded.value) {
    const Problem& first = loaded.report.errors.front();
    const bool hasDiverged =
        first.code == "diverged" || (first.code == "refused" && first.path.starts_with("moves"));
    return hasDiverged ? match::printDiverged(options.json) : platform::badInput;
  }
  const Match& match = *loaded.value;
  const int rubis = match.roundsWonBy(Side::Rubis);
  const int myrtille = match.roundsWonBy(Side::Myrtille);
  if (options.json) {
    std::cout << toText({{"moves", match.moves().size()},
                         {"phase", phaseIds[static_cast<size_t>(match.phase())]},
                         {"wins", Json::array({rubis, myrtille})},
                         {"hash", match.hash()},
                         {"diverged", false}},
                        2);
  } else {
    std::cout << bench.word("replayed", {{"moves", std::to_string(match.moves().size())},
                                         {"rubis", std::to_string(rubis)},
                                         {"myrtille", std::to_string(myrtille)},
                                         {"hash", match.hash()}});
  }
  std::cout << '\n';
  return platform::done;
}

}  // namespace recre::duel
