#include "games/duel/service/match/match_command.hpp"

#include <cassert>
#include <iostream>
#include <memory>
#include <variant>

#include <nlohmann/json.hpp>

#include "engine/match/report.hpp"
#include "engine/platform/exit_status.hpp"
#include "games/duel/bots/searchable.hpp"
#include "games/duel/formats/recording_format.hpp"
#include "games/duel/formats/wording.hpp"

namespace recre::duel {
namespace {

// The first round of a quick start, so that it can be recorded.
Match playFirstRound(const std::shared_ptr<const Content>& content, const MatchOptions& options,
                     match::Fixture fixture) {
  Match match(content, Settings{.sorcerers = options.sorcerers,
                                .boardSize = options.boardSize,
                                .isQuickStart = true,
                                .firstToPick = opponentOf(static_cast<Side>(fixture.first)),
                                .seed = fixture.seed});
  for (uint32_t seed = fixture.seed; match.phase() == Phase::Round; ++seed) {
    const Side side = match.toPlay();
    const Bot bot = options.players[static_cast<size_t>(side)];
    Events untold;
    [[maybe_unused]] const auto refusal =
        match.play(think(bot, match.observe(side), seed, options.iterations), untold);
    assert(!refusal);
  }
  return match;
}

BotRound botRoundOf(const Match& match, search::Player first) {
  const Outcome& outcome = match.outcomes().front();
  BotRound result{.victory = outcome.victory, .teams = match.teams()};
  if (outcome.winner) result.outcome = search::Outcome{playerOf(*outcome.winner)};
  result.first = first;
  result.turns = match.observe(Side::Rubis).known.turn;
  for (const Move& move : match.moves()) {
    if (const Play* play = std::get_if<Play>(std::get_if<Decision>(&move)))
      result.played.push_back(play->card);
  }
  return result;
}

}  // namespace

std::vector<BotRound> playBotRounds(const Content& content, const MatchOptions& options) {
  const auto shared = std::make_shared<const Content>(content);
  return match::playSeries<BotRound>(options, [&](match::Fixture fixture) {
    return botRoundOf(playFirstRound(shared, options, fixture), fixture.first);
  });
}

bool canBeSetUp(const Workbench& bench, const MatchOptions& options) {
  const auto refusal = check(bench.content(), Settings{options.sorcerers, options.boardSize});
  if (refusal) std::cerr << wordRefusal(bench.catalogue(), *refusal).in(bench.language()) << '\n';
  return !refusal;
}

int runMatch(const Workbench& bench, const MatchOptions& options) {
  if (!canBeSetUp(bench, options)) return platform::badInput;
  if (!options.recordFile.empty()) {
    const Match first = playFirstRound(bench.sharedContent(), options, match::fixtureOf(options, 0));
    if (!bench.write(options.recordFile, writeRecording(first))) return platform::badInput;
  }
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
