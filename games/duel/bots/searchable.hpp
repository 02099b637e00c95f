// A round as engine/search sees it.
#pragma once

#include <optional>
#include <vector>

#include "engine/search/game.hpp"
#include "games/duel/rules/decisions.hpp"
#include "games/duel/rules/observation.hpp"

namespace recre::duel {

constexpr search::Player playerOf(Side side) { return static_cast<search::Player>(side); }

struct Searchable {
  using State = Round;
  using Move = Decision;
  using Observation = duel::Observation;

  static std::optional<search::Outcome> outcome(const Round& round) {
    if (!round.outcome) return std::nullopt;
    const std::optional<Side> winner = round.outcome->winner;
    return winner ? search::Outcome{playerOf(*winner)} : search::Outcome{};
  }
  static search::Player toMove(const Round& round) { return playerOf(round.toPlay); }
  static void legalMoves(const Round& round, std::vector<Decision>& decisions) {
    legalDecisions(round, decisions);
  }
  static bool apply(Round& round, const Decision& decision) {
    if (check(round, decision)) return false;
    applyLegal(round, decision);
    return true;
  }
  static Observation observe(const Round& round, search::Player player) {
    return duel::observe(round, static_cast<Side>(player));
  }
  static Round sample(const Observation& observation, Random& random) {
    return sampleRound(observation, random);
  }
};
static_assert(search::Game<Searchable>);

}  // namespace recre::duel
