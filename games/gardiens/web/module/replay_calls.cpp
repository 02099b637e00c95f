// The calls that watch a recording and move about in it.
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "games/gardiens/formats/outcome.hpp"
#include "games/gardiens/formats/recording_format.hpp"
#include "games/gardiens/web/module/calls.hpp"

namespace recre::gardiens {
namespace {

// About 20 ms.
constexpr int movesPerSlice = 20000;

Reel& watchedReel(const Call& call) {
  Reel* reel = call.session().reel();
  if (reel == nullptr) throw std::logic_error("no recording is being watched");
  return *reel;
}

Json watch(const Call& call) {
  const auto read = readRecording(call.file(call.string("name")), NewerRules::TryWithAdvice);
  if (!read.value) return loaded(read.report);
  const RecordingFile& file = *read.value;
  return loaded(
      read.report,
      {{"level", beginSession(call, Session(file.scenario, Reel(file.scenario.setup, file.recording)))},
       {"nickname", file.label.nickname},
       {"date", file.label.date},
       {"rules", file.rules},
       {"currentRules", rulesVersion},
       {"hasOtherNumbers", file.scenario.numbersJson != call.content().numbersJson}});
}

Json windReplay(const Call& call) {
  Reel& reel = watchedReel(call);
  reel.wind(movesPerSlice);
  Json progress = {{"share", reel.shareWound()}, {"timeline", nullptr}};
  const std::optional<Replayed>& whole = reel.whole();
  if (!whole) return progress;

  Json waveEnds = Json::array();
  for (const Checkpoint& ended : whole->played.recording().checks) waveEnds.push_back(ended.step);
  progress["timeline"] = {{"stepsPerSecond", stepsPerSecond},
                          {"waveEnds", std::move(waveEnds)},
                          {"outcome", outcomeOf(whole->played.game())},
                          {"divergedAt", whole->divergedAt ? Json(*whole->divergedAt) : Json()}};
  return progress;
}

Json seekReplay(const Call& call) {
  call.session().jumpTo(watchedReel(call).at(call.args.at("step").get<int64_t>()));
  return nullptr;
}

Json replayPosition(const Call& call) {
  return {{"step", call.game().steps}, {"hasEnded", call.session().hasReelEnded()}};
}

}  // namespace

Calls replayCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"watch", watch},
      {"windReplay", windReplay},
      {"seek", seekReplay},
      {"replayPosition", replayPosition},
  });
  return calls;
}

}  // namespace recre::gardiens
