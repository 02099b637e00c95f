// A level's verdict, and its tuning. calls.ts describes them.
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "games/gardiens/reports/balance_report.hpp"
#include "games/gardiens/reports/tuned_level.hpp"
#include "games/gardiens/web/workshop/module/slice.hpp"
#include "games/gardiens/web/workshop/module/topics.hpp"

namespace recre::gardiens::workshop {
namespace {

struct VerdictDesk {
  std::shared_ptr<const Setup> setup;
  std::optional<BalanceJob> job;
  size_t trialsDone = 0;
};

struct TuningDesk {
  DataFile file;
  std::optional<TuneJob> job;
};

Json startVerdict(const Call& call) {
  auto& desk = deskOf<VerdictDesk>(call) = {};
  const auto scenario = loadScenario(call.content(), {"", std::string(call.bytes)});
  if (scenario.value) {
    desk.setup = scenario.value->setup;
    desk.job.emplace(desk.setup, BalanceOptions{});
  }
  return toJson(scenario.report);
}

Json advanceVerdict(const Call& call) {
  auto& desk = deskOf<VerdictDesk>(call);
  if (!desk.job) throw std::logic_error("no verdict is started");
  BalanceJob& job = *desk.job;
  const bool isUnderWay = workForASlice([&] {
    if (desk.trialsDone == job.trialCount()) return false;
    job.run(desk.trialsDone++);
    return true;
  });
  if (!isUnderWay) return {{"progress", 1}, {"result", balanceReport(*desk.setup, job.result())}};
  return {{"progress", static_cast<double>(desk.trialsDone) / static_cast<double>(job.trialCount())}};
}

Json finalGuardians(const Call& call) {
  const auto& setup = deskOf<VerdictDesk>(call).setup;
  if (!setup) throw std::logic_error("no verdict is started");
  const auto player = choiceOf<PlayerKind>(call.args.at("player"), playerNames);
  const RecordedGame played = playGame(player, setup, BalanceOptions{}.firstSeed);
  Json guardians = Json::array();
  for (const Guardian& guardian : played.game().guardians) {
    guardians.push_back({{"pedestal", indexOf(guardian.pedestal)},
                         {"guardian", setup->numbers[guardian.kind].id},
                         {"level", guardian.level}});
  }
  return guardians;
}

Json startTuning(const Call& call) {
  auto& desk = deskOf<TuningDesk>(call) = {.file = {"", std::string(call.bytes)}};
  const auto scenario = loadScenario(call.content(), desk.file);
  if (scenario.value)
    desk.job.emplace(scenario.value->setup, choiceOf<Difficulty>(call.args.at("target"), difficultyNames));
  return toJson(scenario.report);
}

Json advanceTuning(const Call& call) {
  auto& desk = deskOf<TuningDesk>(call);
  if (!desk.job) throw std::logic_error("no tuning is started");
  TuneJob& job = *desk.job;
  if (workForASlice([&] { return job.advance(); })) return {{"progress", job.progress()}};
  const TunedLevel tuned = applyTuning(call.content(), desk.file, job.result());
  Json result = tuningReport(job.result(), tuned);
  result["text"] = tuned.text ? Json(*tuned.text) : Json();
  return {{"progress", 1}, {"result", std::move(result)}};
}

}  // namespace

Calls judgingCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"startVerdict", startVerdict},
      {"advanceVerdict", advanceVerdict},
      {"finalGuardians", finalGuardians},
      {"startTuning", startTuning},
      {"advanceTuning", advanceTuning},
  });
  return calls;
}

}  // namespace recre::gardiens::workshop
