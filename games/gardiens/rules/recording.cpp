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

Playback::Playback(std::shared_ptr<const Setup> setup, const Recording& script)
    : script_(&script), replayed_{RecordedGame(std::move(setup), script.seed)} {}

bool Playback::advance(Events& events) {
  const Game& game = played().game();
  const bool decisionsLeft = decisionsDone_ < script_->decisions.size();
  const int64_t nextStop = decisionsLeft ? script_->decisions[decisionsDone_].step : script_->steps;
  if (game.steps < nextStop && !isIdle(game)) {
    replayed_.played.step(events);
    return true;
  }
  if (game.steps != nextStop) divergeAt(game.steps);
  if (decisionsLeft && replayed_.played.decide(script_->decisions[decisionsDone_++].decision, events))
    divergeAt(game.steps);
  return decisionsLeft;
}

Replayed Playback::finish() && {
  for (Events events; advance(events);) events.clear();
  const std::vector<Checkpoint>& checks = played().recording().checks;
  const auto [ours, theirs] =
      std::mismatch(checks.begin(), checks.end(), script_->checks.begin(), script_->checks.end());
  if (ours != checks.end()) divergeAt(ours->step);
  if (theirs != script_->checks.end()) divergeAt(theirs->step);
  return std::move(replayed_);
}

void Playback::divergeAt(int64_t step) {
  replayed_.divergedAt = std::min(step, replayed_.divergedAt.value_or(step));
}

Replayed replay(std::shared_ptr<const Setup> setup, const Recording& recording) {
  return Playback(std::move(setup), recording).finish();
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
