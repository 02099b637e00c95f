#include "games/duel/bots/bots.hpp"

#include <cassert>
#include <vector>

#include "games/duel/bots/appraiser.hpp"
#include "games/duel/bots/planner.hpp"

namespace recre::duel {
namespace {

constexpr uint32_t thinkingStream = 16;  // Apart from the round's dice and draws, even under the same seed.

// Ties go to the first, which is to end the turn.
Decision bestSingleDecision(const Round& round, const std::vector<Decision>& decisions) {
  const Appraiser appraiser(*round.content, round.toPlay);
  Decision best;
  double bestLead = -2 * Appraiser::victory;
  for (const Decision& decision : decisions) {
    Round after = round;
    applyLegal(after, decision);
    if (const double lead = appraiser.endTurnAndAppraise(after); lead > bestLead) {
      best = decision;
      bestLead = lead;
    }
  }
  return best;
}

}  // namespace

Decision think(Bot bot, const Observation& observation, uint32_t seed, int iterations) {
  assert(observation.side == observation.known.toPlay && !observation.known.outcome);
  std::vector<Decision> decisions;
  legalDecisions(observation.known, decisions);
  if (decisions.size() == 1) return decisions.front();
  Random random(seed, thinkingStream);
  switch (bot) {
    case Bot::Random: return decisions[static_cast<size_t>(random.below(static_cast<int>(decisions.size())))];
    case Bot::Greedy: return bestSingleDecision(sampleRound(observation, random), decisions);
    case Bot::Search: break;
  }
  return decideBySearch(observation, random, iterations);
}

}  // namespace recre::duel
