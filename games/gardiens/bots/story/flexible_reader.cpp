#include "games/gardiens/bots/story/flexible_reader.hpp"

#include <algorithm>

#include "engine/core/step_clock.hpp"
#include "games/gardiens/rules/step.hpp"

namespace recre::gardiens {
namespace {

constexpr int64_t patienceSteps = int64_t{60} * stepsPerSecond;

std::optional<PedestalId> pedestalOf(const Decision& decision) {
  return std::visit(
      [](const auto& choice) -> std::optional<PedestalId> {
        if constexpr (requires { choice.pedestal; }) return choice.pedestal;
        return std::nullopt;
      },
      decision);
}

}  // namespace

FlexibleReader::FlexibleReader(std::shared_ptr<const Setup> setup, const Recording& script)
    : script_(&script), played_(std::move(setup), script.seed) {}

bool FlexibleReader::advance(Events& events) {
  const bool decisionsLeft = decisionsDone_ < script_->decisions.size();
  if (!isOver(game()) && buyWhatWasSetAside(events)) return true;
  if (isOver(game()) || (!decisionsLeft && isDue(script_->steps))) {
    departures_.dropped += static_cast<int>(setAside_.size());
    setAside_.clear();
    return false;
  }
  if (decisionsLeft && isDue(script_->decisions[decisionsDone_].step)) {
    take(script_->decisions[decisionsDone_], events);
  } else {
    playStep(events);
  }
  return true;
}

int FlexibleReader::wavesEndedBy(int64_t scriptStep) const {
  const auto& checks = script_->checks;
  const auto next = std::partition_point(checks.begin(), checks.end(),
                                         [&](const Checkpoint& ended) { return ended.step <= scriptStep; });
  return static_cast<int>(next - checks.begin());
}

// An idle game has no clock, so there is nothing to wait for.
bool FlexibleReader::isDue(int64_t scriptStep) const {
  if (isIdle(game())) return true;
  return game().steps >= scriptStep + shiftSteps_ && game().wavesHeld >= wavesEndedBy(scriptStep);
}

bool FlexibleReader::buyWhatWasSetAside(Events& events) {
  departures_.dropped += static_cast<int>(
      std::erase_if(setAside_, [&](const SetAside& waiting) { return waiting.untilStep < game().steps; }));
  const auto affordable = std::find_if(setAside_.begin(), setAside_.end(), [&](const SetAside& waiting) {
    return !check(game(), waiting.purchase);
  });
  if (affordable == setAside_.end() || played_.decide(affordable->purchase, events)) return false;
  setAside_.erase(affordable);
  ++departures_.late;
  return true;
}

void FlexibleReader::take(const TimedDecision& timed, Events& events) {
  const Decision& decision = timed.decision;
  const bool launches = std::holds_alternative<LaunchWave>(decision);
  const bool needsBlessing = launches || std::holds_alternative<ChooseBlessing>(decision);
  if (needsBlessing && !game().offer.empty() && check(game(), decision)) {
    if (!played_.decide(ChooseBlessing{game().offer.front()}, events)) ++departures_.replaced;
    if (!launches) ++decisionsDone_;
    return;
  }

  ++decisionsDone_;
  const bool itsWaveIsOver = game().wavesHeld > wavesEndedBy(timed.step);
  if (!itsWaveIsOver) shiftSteps_ = game().steps - timed.step;
  if (const auto pedestal = pedestalOf(decision)) return trade(decision, *pedestal, events);
  if ((itsWaveIsOver && !launches) || played_.decide(decision, events)) ++departures_.dropped;
}

// The decisions about one pedestal keep their order.
void FlexibleReader::trade(const Decision& decision, PedestalId pedestal, Events& events) {
  const auto isHere = [&](const SetAside& waiting) { return waiting.pedestal == pedestal; };
  const auto lastHere = std::find_if(setAside_.rbegin(), setAside_.rend(), isHere);
  const bool isQueued = lastHere != setAside_.rend();
  if (std::holds_alternative<Build>(decision) || std::holds_alternative<Upgrade>(decision)) {
    if (isQueued || check(game(), decision) == Refusal::NotEnoughGold)
      return setAside_.push_back({decision, pedestal, game().steps + patienceSteps});
  } else if (isQueued && std::holds_alternative<TakeBack>(decision)) {
    setAside_.erase(std::next(lastHere).base());
    return;
  } else {
    departures_.dropped += static_cast<int>(std::erase_if(setAside_, isHere));
  }
  if (played_.decide(decision, events)) ++departures_.dropped;
}

void FlexibleReader::playStep(Events& events) {
  const auto wave = static_cast<size_t>(game().wavesHeld);
  played_.step(events);
  if (static_cast<size_t>(game().wavesHeld) > wave && wave < script_->checks.size())
    shiftSteps_ = game().steps - script_->checks[wave].step;
}

}  // namespace recre::gardiens
