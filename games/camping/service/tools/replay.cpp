#include "games/camping/service/tools/replay.hpp"

#include <iostream>

#include <nlohmann/json.hpp>

#include "engine/match/report.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/files.hpp"
#include "games/camping/formats/recording_format.hpp"

namespace recre::camping {

int runReplay(const Workbench& bench, const ReplayOptions& options) {
  const Loaded<RecordedGame> loaded = readRecording(platform::readFile(platform::pathFromUtf8(options.file)));
  bench.explain(loaded.report);
  if (!loaded.value) {
    const std::string& code = loaded.report.errors.front().code;
    const bool hasDiverged = code == "recording-diverged" || code == "move-refused";
    return hasDiverged ? match::printDiverged(options.json) : platform::badInput;
  }
  const auto& [recording, game] = *loaded.value;
  const Site& site = game.site;
  const int blue = pitchesOf(site, Camper::Blue);
  const int red = pitchesOf(site, Camper::Red);
  if (options.json) {
    const std::optional<Camper> winner = site.outcome.value_or(Outcome{}).winner;
    std::cout << toText({{"moves", recording.moves.size()},
                         {"turns", site.turn},
                         {"over", site.outcome.has_value()},
                         {"winner", winner ? Json(camperNames[static_cast<size_t>(*winner)]) : Json()},
                         {"pitches", Json::array({blue, red})},
                         {"hash", hashOf(game)},
                         {"diverged", false}},
                        2);
  } else {
    std::cout << bench.word("replayed", {{"moves", std::to_string(recording.moves.size())},
                                         {"turns", std::to_string(site.turn)},
                                         {"blue", std::to_string(blue)},
                                         {"red", std::to_string(red)},
                                         {"hash", hashOf(game)}});
  }
  std::cout << '\n';
  return platform::done;
}

}  // namespace recre::camping
