#include "games/camping/bots/bots.hpp"

#include <optional>

#include "engine/search/referee.hpp"
#include "games/camping/bots/planner.hpp"
#include "games/camping/bots/searchable.hpp"
#include "games/camping/bots/targets.hpp"

namespace recre::camping {
namespace {

constexpr uint32_t botStream = 2;  // Apart from the game's own draws, even under the same seed.

Play playAtRandom(const Content& content, const Observation& seen, Random& random) {
  const Searchable rules{content};
  std::vector<Play> plays;
  rules.legalMoves(rules.sample(seen, random), plays);
  return plays[random.below(static_cast<int>(plays.size()))];
}

// On holiday: any card, anywhere but on the neighbour's glass, and often in the bin by mistake.
Play playEasy(const Content& content, const Observation& seen, Random& random) {
  constexpr double absentMindedness = 0.35;
  const Face face = content.faceOf(seen.hand[random.below(handSize)]);
  const Targets targets([&](Target target) {
    return target != bin && target != enemyGlass && !checkTarget(seen.site, face.category, target);
  });
  if (targets.empty() || random.chance(absentMindedness)) return {face, bin};
  return {face, targets.any(random)};
}

Play playAggressive(const Content& content, const Observation& seen, Random& random) {
  const Site& site = seen.site;
  const auto firstOf = [&](Category category) -> std::optional<Face> {
    for (const CardId card : seen.hand) {
      if (content.faceOf(card).category == category) return content.faceOf(card);
    }
    return std::nullopt;
  };
  if (const auto attack = firstOf(Category::Attaque)) {
    if (site.glasses[enemyOf(seen.camper)] > 0) return {*attack, enemyGlass};
    if (const Targets theirs = pitchesHeldBy(site, enemyOf(seen.camper)); !theirs.empty())
      return {*attack, theirs.any(random)};
  }
  if (const auto bibine = firstOf(Category::Bibine)) return {*bibine, ownGlass};
  if (const auto defense = firstOf(Category::Defense)) {
    if (const Targets free = pitchesHeldBy(site, std::nullopt); !free.empty())
      return {*defense, free.any(random)};
    const Targets own(
        [&](Target target) { return isPitch(target) && !checkTarget(site, Category::Defense, target); });
    if (!own.empty()) return {*defense, own.any(random)};
  }
  return {content.faceOf(seen.hand.front()), bin};
}

Play choosePlay(Bot bot, const Content& content, const Observation& seen, uint32_t seed, int iterations) {
  Random random(seed, botStream);
  switch (bot) {
    case Bot::Random: return playAtRandom(content, seen, random);
    case Bot::Easy: return playEasy(content, seen, random);
    case Bot::Aggressive: return playAggressive(content, seen, random);
    case Bot::Search: break;
  }
  return playBySearch(content, seen, random, iterations);
}

}  // namespace

Move think(Bot bot, const Content& content, const Observation& observation, uint32_t seed, int iterations) {
  const Play play = choosePlay(bot, content, observation, seed, iterations);
  return {slotOf(content, observation.hand, play.face), play.target};
}

BotGame playBotGame(const Content& content, const Setup& setup, ByCamper<Bot> bots, int iterations) {
  BotGame played{.game = startGame(content, setup)};
  const auto choose = [&](search::Player player, const Observation& seen, uint32_t seed) {
    return choosePlay(bots.values[player], content, seen, seed, iterations);
  };
  const auto record = [&](const Game& game, const Play& play) {
    played.moves.push_back({slotOf(content, game.hands[game.site.toMove], play.face), play.target});
  };
  search::referee(Searchable{content}, played.game, setup.seed, choose, record);
  return played;
}

}  // namespace recre::camping
