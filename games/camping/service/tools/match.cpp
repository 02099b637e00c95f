#include "games/camping/service/tools/match.hpp"

#include <iostream>

#include <nlohmann/json.hpp>

#include "engine/match/report.hpp"
#include "engine/platform/exit_status.hpp"
#include "games/camping/bots/searchable.hpp"
#include "games/camping/formats/recording_format.hpp"

namespace recre::camping {
namespace {

Setup setupOf(match::Fixture fixture) {
  Setup setup = drawSetup(fixture.seed);
  setup.first = static_cast<Camper>(fixture.first);
  return setup;
}

std::string recordFirstGame(const Content& content, const MatchOptions& options) {
  const Setup setup = setupOf(match::fixtureOf(options, 0));
  const BotGame played = playBotGame(content, setup, {options.players}, options.iterations);
  return writeRecording({{content, setup, played.moves}, played.game});
}

}  // namespace

std::vector<MatchResult> playMatch(const Content& content, const MatchOptions& options) {
  return match::playSeries<MatchResult>(options, [&](match::Fixture fixture) {
    const Game game = playBotGame(content, setupOf(fixture), {options.players}, options.iterations).game;
    return MatchResult{{Searchable::outcome(game).value_or(search::Outcome{}), fixture.first, game.site.turn},
                       game.site.outcome.value_or(Outcome{}).by,
                       game.site.specials};
  });
}

int runMatch(const Workbench& bench, const MatchOptions& options) {
  const auto content = bench.contentWith(options.cardsFile);
  if (!content) return platform::badInput;
  if (!options.recordFile.empty() && !bench.write(options.recordFile, recordFirstGame(*content, options)))
    return platform::badInput;

  const std::vector<MatchResult> results = playMatch(*content, options);
  const match::Figures figures = match::figuresOf(results);
  if (options.json) {
    std::cout << toText(match::toJson(figures), 2) << '\n';
  } else {
    const auto nameOf = [&](size_t seat) { return botNames[static_cast<size_t>(options.players[seat])]; };
    std::cout << match::word(bench, figures, {nameOf(0), nameOf(1)}) << '\n';
  }
  return platform::done;
}

}  // namespace recre::camping
