#include "games/gardiens/rules/recording.hpp"

#include <algorithm>

#include "games/gardiens/rules/step.hpp"

namespace recre::gardiens {

RecordedGame::RecordedGame(std::shared_ptr<const Setup> setup, uint32_t seed)
    : game_(startGame(std::move(setup), seed)), recording_{.seed = seed} {}

std::optional<Refusal> RecordedGame::decide(const Decision& decision, Events& events) {
  const auto refusal = gardiens::decide(game_, decision, events);
  if (!refusal) recording_.decisions.push_back({game_.steps, decision});
  return refusal;
}

void RecordedGame::step(Events& events) {
  const Phase before = game_.phase;
  gardiens::step(game_, events);
  recording_.steps = game_.steps;
  if (game_.phase != before)
    recording_.checks.push_back({game_.steps, game_.gold, game_.kills, hashOf(game_)});
}

Replayed replay(std::shared_ptr<const Setup> setup, const Recording& recording) {
  Replayed replayed{RecordedGame(std::move(setup), recording.seed)};
  const Game& game = replayed.played.game();
  Events events;
  const auto divergeAt = [&](int64_t step) {
    replayed.divergedAt = std::min(step, replayed.divergedAt.value_or(step));
  };
  const auto playUpTo = [&](int64_t step) {
    for (; game.steps < step && !isIdle(game); events.clear()) replayed.played.step(events);
    if (game.steps != step) divergeAt(game.steps);
  };

  for (const TimedDecision& timed : recording.decisions) {
    playUpTo(timed.step);
    if (replayed.played.decide(timed.decision, events)) divergeAt(game.steps);
  }
  playUpTo(recording.steps);

  const std::vector<Checkpoint>& checks = replayed.played.recording().checks;
  const auto [ours, theirs] =
      std::mismatch(checks.begin(), checks.end(), recording.checks.begin(), recording.checks.end());
  if (ours != checks.end()) divergeAt(ours->step);
  if (theirs != recording.checks.end()) divergeAt(theirs->step);
  return replayed;
}

Recording beforeLastWave(const Recording& recording) {
  const auto isLaunch = [](const TimedDecision& timed) {
    return std::holds_alternative<LaunchWave>(timed.decision);
  };
  const auto launch = std::find_if(recording.decisions.rbegin(), recording.decisions.rend(), isLaunch);
  if (launch == recording.decisions.rend()) return recording;
  Recording prefix{recording.seed,
                   launch->step,
                   {recording.decisions.begin(), std::next(launch).base()},
                   recording.checks};
  std::erase_if(prefix.checks, [&](const Checkpoint& checkpoint) { return checkpoint.step > prefix.steps; });
  return prefix;
}

}  // namespace recre::gardiens
