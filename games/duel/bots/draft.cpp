// How a bot builds its team: `recruit`, of bots.hpp.
#include <algorithm>
#include <cassert>
#include <vector>

#include "engine/core/lists.hpp"
#include "games/duel/bots/bots.hpp"

namespace recre::duel {
namespace {

constexpr uint32_t draftStream = 17;

bool bringsAbout(const Effect& effect, Condition condition) {
  const auto gives = [&](Status status) { return effect.verb == Verb::Give && effect.status == status; };
  switch (condition) {
    case Condition::InWater: return effect.verb == Verb::Cover && effect.terrain == Terrain::Water;
    case Condition::Burning: return gives(Status::Burning);
    case Condition::Chilled: return gives(Status::Chilled);
    case Condition::Poisoned: return gives(Status::Poisoned);
    case Condition::Flanked: return effect.verb == Verb::Summon;
    default: return false;
  }
}

template <typename Test>
bool anyEffectOf(const Content& content, Figure sorcerer, Test test) {
  for (const CardId card : content.profile(sorcerer).deck) {
    const std::vector<Effect>& effects = content.card(card).spell.effects;
    if (std::any_of(effects.begin(), effects.end(), test)) return true;
  }
  return false;
}

// Whether the helper's cards leave foes in a state against which the other hits harder.
bool setsUp(const Content& content, Figure helper, Figure hitter) {
  const auto isPrepared = [&](Bonus bonus) {
    return bonus.amount > 0 && anyEffectOf(content, helper, [&](const Effect& effect) {
             return bringsAbout(effect, bonus.against);
           });
  };
  return isPrepared(content.profile(hitter).talent.damage) ||
         anyEffectOf(content, hitter, [&](const Effect& effect) { return isPrepared(effect.bonus); });
}

bool holdsFamily(const Content& content, Figure sorcerer, Family family) {
  const std::vector<CardId>& deck = content.profile(sorcerer).deck;
  return std::any_of(deck.begin(), deck.end(),
                     [&](CardId card) { return content.card(card).family == family; });
}

// A point for each combination with a team-mate, and a quarter for each family that the team lacked.
double fitOf(const Content& content, const std::vector<Figure>& team, Figure sorcerer) {
  double fit = 0;
  for (const Figure mate : team)
    fit +=
        static_cast<int>(setsUp(content, mate, sorcerer)) + static_cast<int>(setsUp(content, sorcerer, mate));
  for (size_t index = 0; index < familyIds.size() && !team.empty(); ++index) {
    const auto holds = [&](Figure figure) {
      return holdsFamily(content, figure, static_cast<Family>(index));
    };
    if (holds(sorcerer) && std::none_of(team.begin(), team.end(), holds)) fit += 0.25;
  }
  return fit;
}

}  // namespace

Figure recruit(Bot bot, const Content& content, const Teams& teams, Side side, uint32_t seed) {
  constexpr double whim = 2;  // So that its teams differ from match to match.
  Random random(seed, draftStream);
  Figure best{};
  double bestScore = -1;
  for (const Figure sorcerer : content.grimoire) {
    const auto has = [&](const auto& team) { return isAmong(sorcerer, team); };
    if (std::any_of(teams.begin(), teams.end(), has)) continue;
    const double fit = bot == Bot::Random ? 0 : fitOf(content, teams[static_cast<size_t>(side)], sorcerer);
    if (const double score = fit + random.unit() * whim; score > bestScore) {
      best = sorcerer;
      bestScore = score;
    }
  }
  assert(bestScore >= 0);
  return best;
}

}  // namespace recre::duel
