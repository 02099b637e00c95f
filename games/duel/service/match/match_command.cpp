#include "games/duel/service/match/match_command.hpp"

#include <iostream>

#include <nlohmann/json.hpp>

#include "engine/match/report.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/search/referee.hpp"
#include "games/duel/bots/searchable.hpp"
#include "games/duel/formats/wording.hpp"

namespace recre::duel {
namespace {

BotRound playBotRound(const Content& content, const MatchOptions& options, match::Fixture fixture) {
  Random dealer(fixture.seed);
  BotRound result{.teams = dealTeams(content, options.sorcerers, dealer)};
  Round round = startRound(
      content, usualOpening(options.boardSize, result.teams, static_cast<Side>(fixture.first), fixture.seed));
  const auto choose = [&](search::Player player, const Observation& observation, uint32_t seed) {
    return think(options.players[static_cast<size_t>(player)], observation, seed, options.iterations);
  };
  const auto countCards = [&](const Round& /*round*/, const Decision& decision) {
    if (const Play* play = std::get_if<Play>(&decision)) result.played.push_back(play->card);
  };
  result.outcome = search::referee(Searchable{}, round, fixture.seed, choose, countCards);
  result.first = fixture.first;
  result.turns = round.turn;
  result.victory = round.outcome.value_or(Outcome{}).victory;
  return result;
}

}  // namespace

std::vector<BotRound> playBotRounds(const Content& content, const MatchOptions& options) {
  return match::playSeries<BotRound>(
      options, [&](match::Fixture fixture) { return playBotRound(content, options, fixture); });
}

bool canBeSetUp(const Workbench& bench, const MatchOptions& options) {
  const auto refusal = check(bench.content(), Settings{options.sorcerers, options.boardSize});
  if (refusal) std::cerr << wordRefusal(bench.catalogue(), *refusal).in(bench.language()) << '\n';
  return !refusal;
}

int runMatch(const Workbench& bench, const MatchOptions& options) {
  if (!canBeSetUp(bench, options)) return platform::badInput;
  const match::Figures figures = match::figuresOf(playBotRounds(bench.content(), options));
  if (options.json) {
    std::cout << toText(match::toJson(figures), 2) << '\n';
  } else {
    const auto idOf = [&](size_t side) { return botIds[static_cast<size_t>(options.players[side])]; };
    std::cout << match::word(bench, figures, {idOf(0), idOf(1)}) << '\n';
  }
  return platform::done;
}

}  // namespace recre::duel
