#include "games/gardiens/reports/balance_report.hpp"

#include <nlohmann/json.hpp>

namespace recre::gardiens {

Json balanceReport(const Setup& setup, const Balance& balance) {
  Json players = Json::array();
  for (const PlayerRecord& record : balance.players) {
    players.push_back(
        {{"id", playerNames[indexOf(record.kind)]}, {"wins", record.wins}, {"waves", record.waves}});
  }
  Json beginners = Json::array();
  for (const BeginnerRecord& record : balance.beginners) {
    beginners.push_back({{"firstBuy", record.firstBuy ? Json(setup.numbers[*record.firstBuy].id) : Json()},
                         {"held", record.held},
                         {"trials", record.trials}});
  }
  Json advice = Json::array();
  for (const Problem& problem : balance.advice) advice.push_back(toJson(problem));
  return {{"id", setup.level.id},
          {"target", balance.verdict ? Json(difficultyNames[indexOf(setup.level.difficulty)]) : Json()},
          {"verdict", balance.verdict ? Json(verdictNames[indexOf(*balance.verdict)]) : Json()},
          {"met", balance.met},
          {"players", std::move(players)},
          {"beginners", std::move(beginners)},
          {"closest", balance.verdict ? Json(balance.closestCells) : Json()},
          {"advice", std::move(advice)}};
}

}  // namespace recre::gardiens
