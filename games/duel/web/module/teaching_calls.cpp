// The calls of the help page and of the guided duel.
#include <stdexcept>
#include <string>
#include <utility>

#include "games/duel/formats/coordinates.hpp"
#include "games/duel/formats/lesson_format.hpp"
#include "games/duel/web/module/answers.hpp"
#include "games/duel/web/module/calls.hpp"

namespace recre::duel {
namespace {

Json tellRuleNumbers(const Call& call) {
  const Numbers& numbers = call.content().numbers;
  return {{"pointsPerTurn", numbers.pointsPerTurn},
          {"firstTurnPoints", numbers.firstTurnPoints},
          {"reserve", numbers.reserve},
          {"startingCards", numbers.startingCards},
          {"handLimit", numbers.handLimit},
          {"walkCost", numbers.walkCost},
          {"blowCost", numbers.blowCost},
          {"safeDisarmCost", numbers.safeDisarmCost},
          {"dieDisarmCost", numbers.dieDisarmCost},
          {"familiarsAtOnce", numbers.familiarsAtOnce},
          {"lowestThreshold", lowestThreshold},
          {"highestThreshold", highestThreshold},
          {"dieFaces", dieFaces},
          {"maxRounds", maxRounds}};
}

Json beginLesson(const Call& call) {
  Module& module = call.module;
  if (!module.content) throw std::logic_error("no content is loaded");
  auto read = readLesson(module.file(std::string(lessonFile)), *module.content);
  if (!read.value) return loaded(read.report);
  module.open(Match(read.value->content, read.value->opening), Bot::Random);
  call.session().script = std::move(read.value->script);
  return loaded(read.report, true);
}

Json taskAnswer(const Match& match, const Decision& decision) {
  const auto aimedAt = [&](PieceId piece, Cell cell) -> Json {
    return {{"piece", piece},
            {"cell", cellAnswer(cell)},
            {"coordinate", nameOf(cell, match.settings().boardSize)}};
  };
  Json task = {{"kind", "end"}};
  if (const auto* walk = std::get_if<Walk>(&decision)) {
    task = aimedAt(walk->piece, walk->to);
    task["kind"] = "walk";
  } else if (const auto* play = std::get_if<Play>(&decision)) {
    task = aimedAt(play->piece, play->targets[0]);
    task.update(
        {{"kind", "play"}, {"card", match.content().card(play->card).id}, {"threshold", play->threshold()}});
  }
  return task;
}

Json tellLesson(const Call& call) {
  const Match& match = call.session().match();
  Json lines = Json::array();
  Side side = opponentOf(match.settings().firstToPick);
  for (const auto& [step, decision] : call.session().script) {
    lines.push_back(
        {{"step", step}, {"side", idAmong(sideIds, side)}, {"task", taskAnswer(match, decision)}});
    if (std::holds_alternative<EndTurn>(decision)) side = opponentOf(side);
  }
  return lines;
}

Json playScriptedFoe(const Call& call) {
  Session& session = call.session();
  const Objection objection = session.obey(session.script.at(session.match().moves().size()).decision);
  call.module.follow();
  return orNull(objection);
}

}  // namespace

Calls teachingCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"ruleNumbers", tellRuleNumbers},
      {"beginLesson", beginLesson},
      {"lesson", tellLesson},
      {"playScriptedFoe", playScriptedFoe},
  });
  return calls;
}

}  // namespace recre::duel
