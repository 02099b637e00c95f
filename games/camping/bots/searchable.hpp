// Camping as engine/search sees it.
#pragma once

#include <optional>
#include <vector>

#include "engine/search/game.hpp"
#include "games/camping/rules/move.hpp"

namespace recre::camping {

// A move that names its card by its face: unlike a slot, that means the same in every sampled hand.
struct Play {
  Face face;
  Target target = bin;

  bool operator==(const Play&) const = default;
};

// The first slot with that face, or `handSize`.
int slotOf(const Content& content, const Hand& hand, Face face);

constexpr search::Player playerOf(Camper camper) { return static_cast<search::Player>(camper); }

struct Searchable {
  using State = Game;
  using Move = Play;
  using Observation = camping::Observation;

  const Content& content;

  static std::optional<search::Outcome> outcome(const Game& game) {
    const auto& outcome = game.site.outcome;
    if (!outcome) return std::nullopt;
    return outcome->winner ? search::Outcome{playerOf(*outcome->winner)} : search::Outcome{};
  }
  static search::Player toMove(const Game& game) { return playerOf(game.site.toMove); }
  void legalMoves(const Game& game, std::vector<Play>& plays) const;
  bool apply(Game& game, const Play& play) const;
  static Observation observe(const Game& game, search::Player player) {
    return camping::observe(game, static_cast<Camper>(player));
  }
  Game sample(const Observation& observation, Random& random) const {
    return sampleGame(content, observation, random);
  }
};
static_assert(search::Game<Searchable>);

}  // namespace recre::camping
