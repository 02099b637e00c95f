#include "games/gardiens/service/tune.hpp"

#include <iostream>

#include <nlohmann/json.hpp>

#include "engine/platform/exit_status.hpp"
#include "games/gardiens/reports/tuned_level.hpp"

namespace recre::gardiens {
namespace {

std::string wordWithNames(const Workbench& bench, const Problem& problem) {
  Parameters parameters = problem.parameters;
  for (auto& [name, value] : parameters) {
    if (name == "monster") value = bench.nameOf(value);
    if (name == "player") value = bench.word(value.insert(0, "player-"));
  }
  return bench.word(problem.code, parameters);
}

void printTuning(const Workbench& bench, const Tuning& tuning, const TunedLevel& tuned) {
  const auto name = [&](Verdict verdict) { return bench.word(std::string(verdictNames[indexOf(verdict)])); };
  const Verdict after = verdictFor(tuning.target);
  const char* success = tuned.changes.empty() ? "tune-needless" : "tune-reached";
  std::cout << bench.word(tuning.obstacle ? "tune-failed" : success,
                          {{"before", name(tuning.before.value_or(after))},
                           {"after", name(after)},
                           {"games", std::to_string(tuning.confirmedOn.games)},
                           {"seed", std::to_string(tuning.confirmedOn.firstSeed)}})
            << '\n';
  for (const Problem& change : tuned.changes) std::cout << "  - " << wordWithNames(bench, change) << '\n';
  if (tuning.obstacle) std::cout << "  - " << wordWithNames(bench, *tuning.obstacle) << '\n';
}

}  // namespace

int runTune(const Workbench& bench, const TuneOptions& options) {
  // Read once: it may be a pipe.
  const std::optional<DataFile> file = bench.fileOf(options.level);
  const Loaded<Scenario> scenario = file ? loadScenario(bench.content(), *file) : bench.load(options.level);
  bench.explain(scenario.report);
  if (!file || !scenario.value) return platform::badInput;

  const auto& setup = scenario.value->setup;
  TuneJob job(setup, options.target.value_or(setup->level.difficulty));
  while (job.advance()) {
  }
  const TunedLevel tuned = applyTuning(bench.content(), *file, job.result());
  if (tuned.text && !options.file.empty() && !bench.write(options.file, *tuned.text))
    return platform::badInput;
  if (options.json) {
    std::cout << toText(tuningReport(job.result(), tuned)) << '\n';
  } else {
    printTuning(bench, job.result(), tuned);
  }
  return tuned.text ? platform::done : platform::fellShort;
}

}  // namespace recre::gardiens
