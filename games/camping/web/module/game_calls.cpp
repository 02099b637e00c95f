// The calls that start, play and resume a game. The page is only ever shown what blue knows.
#include <nlohmann/json.hpp>

#include "games/camping/formats/content_format.hpp"
#include "games/camping/formats/recording_format.hpp"
#include "games/camping/rules/play.hpp"
#include "games/camping/web/module/module.hpp"
#include "games/camping/web/module/shapes.hpp"

namespace recre::camping {
namespace {

Observation seenByBlue(const Call& call) { return observe(call.current().game, Camper::Blue); }

Json showView(const Call& call) { return viewJson(call.current().recording.content, seenByBlue(call)); }

Json showTable(const Call& call) {
  const Content& content = call.current().recording.content;
  return {{"cards", toJson(content.cards)}, {"rules", rulesJson(content.tuning)}, {"view", showView(call)}};
}

Setup setupFrom(const Json& args) {
  Setup setup = drawSetup(args.at("seed").get<uint32_t>());
  if (args.contains("first")) setup.first = choiceOf<Camper>(args["first"], camperNames);
  for (const auto& entry : args.at("specials").items())
    setup.specials[choiceOf<Camper>(entry.key(), camperNames)] =
        choiceOf<Special>(entry.value(), specialNames);
  return setup;
}

Json start(const Call& call) {
  Recording recording{call.content(), setupFrom(call.args)};
  if (call.args.contains("cards")) {
    const auto describe = [&](Field list) { describeCardList(list, recording.content.cards); };
    const Report report = readJson({"cards", toText(call.args["cards"])}, describe, cardListLimits);
    if (!report.ok()) return loaded(report);
  }
  call.module.current = {recording, startGame(recording.content, recording.setup)};
  return loaded({}, showTable(call));
}

Json resume(const Call& call) {
  Loaded<RecordedGame> read = readRecording({"recording", call.string("recording")});
  if (!read.value) return loaded(read.report);
  call.module.current = std::move(read.value);
  return loaded(read.report, showTable(call));
}

Json trialJson(const Call& call, std::optional<Refusal> refusal, const Events& events) {
  return {{"refusal", refusal ? Json(refusalNames[static_cast<size_t>(*refusal)]) : Json()},
          {"events", eventsJson(events, seenByBlue(call))}};
}

Json preview(const Call& call) {
  const Content& content = call.current().recording.content;
  Game game = call.current().game;
  game.site.toMove = Camper::Blue;
  const Move move = moveFrom(call.args);
  const auto refusal = check(content, game, move);
  Events events;
  if (!refusal)
    layCard(content.tuning, game.site, content.faceOf(game.hands[Camper::Blue][move.slot]), move.target,
            &events);
  return trialJson(call, refusal, events);
}

Json playMove(const Call& call) {
  auto& [recording, game] = call.current();
  const Move move = moveFrom(call.args);
  Events events;
  const auto refusal = decide(recording.content, game, move, &events);
  if (!refusal) recording.moves.push_back(move);
  Json answer = trialJson(call, refusal, events);
  answer["view"] = showView(call);
  return answer;
}

Json showRecording(const Call& call) { return writeRecording(call.current()); }

Json showHash(const Call& call) { return hashOf(call.current().game); }

}  // namespace

Calls gameCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"start", start},
      {"resume", resume},
      {"view", showView},
      {"preview", preview},
      {"play", playMove},
      {"recording", showRecording},
      {"hash", showHash},
  });
  return calls;
}

}  // namespace recre::camping
