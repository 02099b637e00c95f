#include "games/gardiens/bots/tuning/jury.hpp"

#include <algorithm>

namespace recre::gardiens::tuning {

size_t Jury::wavesHeld(const Draft& draft, PlayerKind player, uint32_t seed, size_t waves) {
  // In the time that one monster takes for one step.
  constexpr int64_t effortToStart = 8000;
  constexpr int64_t effortToStep = 8;

  std::vector<double> key = {static_cast<double>(player), static_cast<double>(seed),
                             static_cast<double>(draft.gold)};
  for (size_t wave = 0; wave < waves; ++wave) {
    for (const Group& group : draft.waves[wave])
      key.insert(key.end(), {static_cast<double>(group.count), group.spacingSeconds});
  }
  const auto [known, isNew] = played_.try_emplace(std::move(key));
  if (!isNew) return known->second;

  const auto setup = std::make_shared<Setup>(*setup_);
  setup->level.gold = draft.gold;
  setup->level.waves = draft.waves;
  RecordedGame played(setup, seed);
  const Game& game = played.game();
  Player mind(player, game);
  effort_ += effortToStart;
  for (Events events; !isSpent() && !isOver(game) && static_cast<size_t>(game.wavesHeld) < waves;) {
    mind.playStep(played, events);
    effort_ += effortToStep + static_cast<int64_t>(game.monsters.size());
  }
  return known->second = game.wavesHeld;
}

bool Jury::holdsOnce(const Draft& draft, PlayerKind player, size_t waves) {
  return wavesHeld(draft, player, seeds_.front(), waves) == waves;
}

bool Jury::alwaysHolds(const Draft& draft, PlayerKind player, size_t waves) {
  return std::all_of(seeds_.begin(), seeds_.end(),
                     [&](uint32_t seed) { return wavesHeld(draft, player, seed, waves) == waves; });
}

bool Jury::neverHolds(const Draft& draft, PlayerKind player, size_t waves) {
  return std::all_of(seeds_.begin(), seeds_.end(),
                     [&](uint32_t seed) { return wavesHeld(draft, player, seed, waves) < waves; });
}

size_t Jury::fewestWaves(const Draft& draft, PlayerKind player) {
  size_t fewest = draft.waves.size();
  for (const uint32_t seed : seeds_)
    fewest = std::min(fewest, wavesHeld(draft, player, seed, draft.waves.size()));
  return fewest;
}

std::optional<Fault> Jury::faultIn(const Draft& draft, const Goal& goal) {
  for (const PlayerKind player : goal.winners) {
    if (!alwaysHolds(draft, player, draft.waves.size())) return Fault{player, fewestWaves(draft, player)};
  }
  for (const PlayerKind player : goal.losers) {
    if (!neverHolds(draft, player, draft.waves.size())) return Fault{player};
  }
  return std::nullopt;
}

void Jury::learnFrom(const Draft& draft, const Goal& goal, BalanceOptions seeds) {
  for (uint32_t seed = seeds.firstSeed; seed < seeds.firstSeed + seeds.games; ++seed) {
    const auto wins = [&](PlayerKind player) {
      return wavesHeld(draft, player, seed, draft.waves.size()) == draft.waves.size();
    };
    if (!std::all_of(goal.winners.begin(), goal.winners.end(), wins) ||
        std::any_of(goal.losers.begin(), goal.losers.end(), wins))
      seeds_.push_back(seed);
  }
}

bool Jury::playOneFor(const Draft& draft, BalanceOptions seeds) {
  const int64_t earlier = effort_;
  for (const PlayerKind player : playersOf(*setup_)) {
    for (int game = 0; game < seeds.games; ++game) {
      wavesHeld(draft, player, seeds.firstSeed + game, draft.waves.size());
      if (effort_ > earlier) return true;
    }
  }
  return false;
}

Verdict Jury::verdictOf(const Draft& draft, BalanceOptions seeds) {
  std::vector<PlayerRecord> records;
  for (const PlayerKind player : playersOf(*setup_)) {
    PlayerRecord record{player};
    for (int game = 0; game < seeds.games; ++game) {
      const size_t held = wavesHeld(draft, player, seeds.firstSeed + game, draft.waves.size());
      record.waves.push_back(static_cast<int>(held));
      record.wins += held == draft.waves.size() ? 1 : 0;
    }
    records.push_back(std::move(record));
  }
  return verdictOn(records);
}

}  // namespace recre::gardiens::tuning
