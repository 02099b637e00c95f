#include "games/gardiens/bots/balance.hpp"

#include <algorithm>

#include "games/gardiens/bots/balance_advice.hpp"
#include "games/gardiens/bots/beginner.hpp"
#include "games/gardiens/bots/habits.hpp"

namespace recre::gardiens {
namespace {

constexpr uint32_t beginnerTrials = 60;

}  // namespace

Verdict verdictIfWonBy(PlayerKind kind) {
  const Habits habits = habitsOf(kind);
  if (habits.skill == Habits::Skill::Clumsy) return Verdict::VeryEasy;
  return habits.pattern.size() == 1 ? Verdict::Easy : Verdict::Balanced;
}

Verdict verdictOn(const std::vector<PlayerRecord>& players) {
  const auto isGoodAndWins = [](const PlayerRecord& record) {
    return record.kind == PlayerKind::Good && record.winsMostly();
  };
  if (std::none_of(players.begin(), players.end(), isGoodAndWins)) return Verdict::TooHard;
  Verdict verdict = Verdict::Balanced;
  for (const PlayerRecord& record : players) {
    if (record.winsMostly()) verdict = std::min(verdict, verdictIfWonBy(record.kind));
  }
  return verdict;
}

std::vector<PlayerKind> playersOf(const Setup& setup) {
  std::vector<PlayerKind> kinds;
  for (size_t index = 0; index < playerNames.size(); ++index) {
    const auto kind = static_cast<PlayerKind>(index);
    if (canPlay(kind, setup) && (kind != PlayerKind::Expert || setup.level.survival)) kinds.push_back(kind);
  }
  return kinds;
}

Verdict verdictFor(Difficulty target) {
  if (target == Difficulty::Tutorial) return Verdict::VeryEasy;
  return target == Difficulty::Easy ? Verdict::Easy : Verdict::Balanced;
}

int PlayerRecord::usualWaves() const {
  std::vector<int> sorted = waves;
  std::sort(sorted.begin(), sorted.end());
  return sorted[sorted.size() / 2];
}

BalanceJob::BalanceJob(std::shared_ptr<const Setup> setup, BalanceOptions options)
    : setup_(std::move(setup)) {
  for (const PlayerKind kind : playersOf(*setup_)) {
    for (int game = 0; game < options.games; ++game)
      trials_.push_back({.player = kind, .seed = options.firstSeed + game});
  }
  if (setup_->level.survival) return;
  const auto addBeginner = [&](std::optional<GuardianKind> firstBuy) {
    for (uint32_t trial = 0; trial < beginnerTrials; ++trial) {
      trials_.push_back({.firstBuy = firstBuy, .seed = options.firstSeed + trial});
    }
  };
  addBeginner(std::nullopt);
  for (const GuardianKind trap : trapsIn(*setup_)) addBeginner(trap);
}

void BalanceJob::run(size_t trial) {
  Trial& result = trials_[trial];
  // Only the good player's margin is reported, and watching costs time.
  double furthest = 0;
  std::function<void(const Game&, const Events&)> watch;
  if (result.player == PlayerKind::Good && !setup_->level.survival) {
    watch = [&](const Game& game, const Events& /*events*/) {
      for (const Monster& monster : game.monsters) furthest = std::max(furthest, monster.travelled);
    };
  }
  const Game game = result.player ? playGame(*result.player, setup_, result.seed, watch).game()
                                  : playFirstWaveAtRandom(setup_, result.firstBuy, result.seed);
  result.won = game.phase == Phase::Won;
  result.waves = game.wavesHeld;
  result.closestCells = std::max(setup_->path.length() - furthest, 0.0);
  result.steps = game.steps;
}

Balance BalanceJob::result() const {
  Balance balance{.closestCells = setup_->path.length()};
  for (const Trial& trial : trials_) {
    balance.steps += trial.steps;
    balance.closestCells = std::min(balance.closestCells, trial.closestCells);
    if (trial.player) {
      if (balance.players.empty() || balance.players.back().kind != trial.player)
        balance.players.push_back({*trial.player});
      balance.players.back().wins += trial.won ? 1 : 0;
      balance.players.back().waves.push_back(trial.waves);
    } else {
      if (balance.beginners.empty() || balance.beginners.back().firstBuy != trial.firstBuy)
        balance.beginners.push_back({trial.firstBuy});
      balance.beginners.back().held += trial.waves;
      ++balance.beginners.back().trials;
    }
  }
  if (!setup_->level.survival) {
    balance.verdict = verdictOn(balance.players);
    balance.met = balance.verdict == verdictFor(setup_->level.difficulty);
  }
  balance.advice = adviseOnBalance(*setup_, balance);
  return balance;
}

Balance balanceOf(std::shared_ptr<const Setup> setup, BalanceOptions options) {
  BalanceJob job(std::move(setup), options);
  for (size_t trial = 0; trial < job.trialCount(); ++trial) job.run(trial);
  return job.result();
}

}  // namespace recre::gardiens
