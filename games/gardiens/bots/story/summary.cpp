#include "games/gardiens/bots/story/summary.hpp"

#include <algorithm>

namespace recre::gardiens {
namespace {

void addStory(LevelSummary& summary, const Story& story) {
  const Game& game = story.end;
  ++summary.games;
  if (game.phase == Phase::Won) ++summary.won;
  if (game.phase == Phase::Lost) {
    ++summary.lost;
    ++summary.defeatsByWave[game.wavesHeld + 1];
  }
  for (const Guardian& guardian : game.guardians) ++summary.guardians[game.setup->numbers[guardian.kind].id];
  for (const BlessingStory& choice : story.blessings) {
    ++summary.blessings[choice.taken].taken;
    ++summary.blessings[choice.taken].offered;
    for (const std::string& id : choice.left) ++summary.blessings[id].offered;
  }
  summary.deeds += story.deeds;
  for (const Dealer& dealer : story.dealers)
    summary.dealers.push_back({.id = dealer.id, .damage = dealer.share, .kills = dealer.kills});
}

LevelSummary summariseLevel(const Level& level, const std::vector<const Story*>& stories) {
  LevelSummary summary{level.id, level.name};
  std::vector<int> waves;
  for (const Story* story : stories) {
    if (story->divergedAt || story->end.setup->level.id != level.id) continue;
    addStory(summary, *story);
    waves.push_back(story->end.wavesHeld);
  }
  std::sort(waves.begin(), waves.end());
  summary.medianWaves = (waves[(waves.size() - 1) / 2] + waves[waves.size() / 2]) / 2.0;
  summary.mostWaves = waves.back();
  summary.dealers = rankDealers(summary.dealers);
  return summary;
}

}  // namespace

std::vector<LevelSummary> summarise(const std::vector<const Story*>& stories) {
  std::vector<LevelSummary> summaries;
  for (const Story* story : stories) {
    const Level& level = story->end.setup->level;
    const auto isThisLevel = [&](const LevelSummary& summary) { return summary.id == level.id; };
    if (!story->divergedAt && std::none_of(summaries.begin(), summaries.end(), isThisLevel))
      summaries.push_back(summariseLevel(level, stories));
  }
  return summaries;
}

}  // namespace recre::gardiens
