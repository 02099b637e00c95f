#include "games/camping/rules/game.hpp"

#include "engine/core/hash.hpp"

namespace recre::camping {
namespace {

constexpr uint32_t setupStream = 1;

Hand dealHand(const Content& content, Random& draws) {
  Hand hand{};
  for (CardId& card : hand) card = drawCard(content, draws);
  return hand;
}

}  // namespace

Setup drawSetup(uint32_t seed) {
  Random random(seed, setupStream);
  Setup setup{.seed = seed, .first = static_cast<Camper>(random.below(2))};
  for (Special& special : setup.specials.values)
    special = static_cast<Special>(random.below(specialNames.size()));
  return setup;
}

Game startGame(const Content& content, const Setup& setup) {
  Game game{.site = {.specials = setup.specials, .first = setup.first, .toMove = setup.first},
            .draws = Random(setup.seed)};
  for (Hand& hand : game.hands.values) hand = dealHand(content, game.draws);
  return game;
}

CardId drawCard(const Content& content, Random& draws) {
  return static_cast<CardId>(draws.below(static_cast<int>(content.cards.size())));
}

Observation observe(const Game& game, Camper camper) { return {game.site, camper, game.hands[camper]}; }

Game sampleGame(const Content& content, const Observation& observation, Random& random) {
  Game game{.site = observation.site, .draws = Random(random.next())};
  game.hands[observation.camper] = observation.hand;
  game.hands[enemyOf(observation.camper)] = dealHand(content, random);
  return game;
}

int pitchesOf(const Site& site, Camper camper) {
  int count = 0;
  for (const Pitch& pitch : site.pitches) count += static_cast<int>(pitch.owner == camper);
  return count;
}

std::string hashOf(const Game& game) {
  const Site& site = game.site;
  Hasher hasher;
  hasher.add(site.turn, site.first, site.toMove, site.outcome.has_value(), game.draws.state());
  for (const Pitch& pitch : site.pitches) hasher.add(pitch.owner == Camper::Red, pitch.strength);
  for (const Camper camper : {Camper::Blue, Camper::Red}) {
    hasher.add(site.specials[camper], site.glasses[camper], site.turnsToSkip[camper]);
    for (const CardId card : game.hands[camper]) hasher.add(card);
  }
  return hasher.hex();
}

}  // namespace recre::camping
