// The calls that start a game, play it and ask about it.
#include <algorithm>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "games/gardiens/formats/outcome.hpp"
#include "games/gardiens/formats/recording_format.hpp"
#include "games/gardiens/web/module/answers.hpp"
#include "games/gardiens/web/module/calls.hpp"

namespace recre::gardiens {
namespace {

constexpr int topSpeed = 16;

Json start(const Call& call) {
  const auto scenario = loadScenario(call.content(), call.file(call.string("name")));
  if (!scenario.value) return loaded(scenario.report);
  const RecordedGame fresh(scenario.value->setup, call.args.at("seed").get<uint32_t>());
  return loaded(scenario.report, beginSession(call, Session(*scenario.value, fresh)));
}

Json resume(const Call& call) {
  const DataFile file = call.file(call.string("name"));
  auto read = readRecording(file);
  if (!read.value) return loaded(read.report);
  // The page is frozen meanwhile. This is a few seconds of work, and a thousand times a usual game.
  constexpr int64_t mostMonsterSteps = 1'000'000'000;
  Playback playback(read.value->scenario.setup, read.value->recording);
  int64_t monsterSteps = 0;
  for (Events events; playback.advance(events); events.clear()) {
    monsterSteps += 1 + std::ssize(playback.played().game().monsters);
    if (monsterSteps > mostMonsterSteps) return loaded({.errors = {{"too-long-to-resume", file.name}}});
  }
  const Replayed replayed = std::move(playback).finish();
  if (replayed.divergedAt) {
    read.report.errors.push_back({.code = "diverged",
                                  .file = file.name,
                                  .parameters = {{"step", std::to_string(*replayed.divergedAt)}}});
    return loaded(read.report);
  }
  return loaded(read.report, beginSession(call, Session(read.value->scenario, replayed.played)));
}

Json retryWave(const Call& call) {
  call.session().retryWave();
  call.module.overlay = {};
  return nullptr;
}

Json takeDecision(const Call& call) {
  const Numbers& numbers = call.game().setup->numbers;
  Decision decision;
  const Report report = readJson({.name = "decision", .bytes = toText(call.args)},
                                 [&](Field args) { describeDecision(args["decision"], decision, numbers); });
  if (!report.ok()) throw std::invalid_argument(toText(toJson(report)));
  if (call.session().decide(decision)) return answer::refusal(call.game(), decision);
  return nullptr;
}

Json setSpeed(const Call& call) {
  call.module.speed = std::clamp(call.args.at("speed").get<int>(), 0, topSpeed);
  return nullptr;
}

Json status(const Call& call) {
  return answer::status(call.game(), call.module.pastRevisions + call.session().revision());
}
Json takeNews(const Call& call) {
  return answer::news(call.game(), call.session().takeUnread(Session::Reader::News));
}
Json pedestals(const Call& call) { return answer::pedestals(call.game()); }
Json nextWave(const Call& call) { return answer::forecast(call.game()); }
Json outcome(const Call& call) { return outcomeOf(call.game()); }
Json defeat(const Call& call) { return answer::defeat(call.game()); }

Json guardian(const Call& call) {
  const auto kind = findGuardian(call.game().setup->numbers, call.string("id"));
  return kind ? answer::guardianSheet(call.game(), *kind, 1) : Json();
}

Json monster(const Call& call) {
  const auto kind = findMonster(call.game().setup->numbers, call.string("id"));
  return kind ? answer::monsterSheet(call.game(), *kind) : Json();
}

Json recording(const Call& call) {
  return writeRecording(call.session().scenario(), call.session().recording());
}

}  // namespace

Json beginSession(const Call& call, Session session) {
  Json level = answer::level(session.scenario(), call.content().campaign);
  if (call.module.session) call.module.pastRevisions += call.session().revision() + 1;
  call.module.session = std::move(session);
  call.module.overlay = {};
  return level;
}

Calls gameCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"start", start},
      {"resume", resume},
      {"retryWave", retryWave},
      {"decide", takeDecision},
      {"setSpeed", setSpeed},
      {"status", status},
      {"takeNews", takeNews},
      {"pedestals", pedestals},
      {"forecast", nextWave},
      {"guardian", guardian},
      {"monster", monster},
      {"outcome", outcome},
      {"defeat", defeat},
      {"recording", recording},
  });
  return calls;
}

}  // namespace recre::gardiens
