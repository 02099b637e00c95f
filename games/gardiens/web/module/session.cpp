#include "games/gardiens/web/module/session.hpp"

#include <algorithm>
#include <utility>

namespace recre::gardiens {
namespace {

constexpr double glideSeconds = 1.2;

}  // namespace

Session::Session(Scenario scenario, RecordedGame played, std::vector<TimedDecision> script)
    : scenario_(std::move(scenario)),
      played_(std::move(played)),
      previous_(played_.game()),
      script_(std::move(script)),
      daylight_{.from = scenario_.setup->level.ambiance, .to = scenario_.setup->level.ambiance} {}

std::optional<Refusal> Session::decide(const Decision& decision) {
  events_.clear();
  const auto refusal = played_.decide(decision, events_);
  recent_.add(events_);
  if (!refusal) ++revision_;
  return refusal;
}

void Session::retryWave() {
  played_ = replay(scenario_.setup, beforeLastWave(recording())).played;
  previous_ = game();
  script_.clear();
  recent_ = {};
  firstUnread_ = 0;
  ++revision_;
}

void Session::advance(double seconds, int speed) {
  const double passed = seconds > 0 ? std::min(seconds, StepClock::longestFrameSeconds) : 0;
  viewSeconds_ += passed;
  daylight_.share = std::min(1.0, daylight_.share + passed / glideSeconds);
  recent_.age(passed * speed);
  for (int due = clock_.advance(passed, speed); due > 0; --due) {
    followScript();
    if (due == 1) previous_ = game();
    playStep();
  }
}

void Session::followScript() {
  while (scriptDone_ < script_.size() && script_[scriptDone_].step <= game().steps) {
    // What follows a refusal was decided in another game.
    if (decide(script_[scriptDone_++].decision)) script_.clear();
  }
}

void Session::playStep() {
  const int goldBefore = game().gold;
  const Phase phaseBefore = game().phase;
  events_.clear();
  played_.step(events_);
  recent_.add(events_);
  if (game().gold != goldBefore || game().phase != phaseBefore) ++revision_;
}

void Session::glideTo(Ambiance ambiance) {
  if (ambiance == daylight_.to) return;
  // A glide under way starts again from the end it is nearer to.
  const Ambiance nearer = daylight_.share < 0.5 ? daylight_.from : daylight_.to;
  daylight_ = {.from = nearer, .to = ambiance, .share = 0};
}

std::span<const RecentEvent> Session::takeUnread() {
  const std::span<const RecentEvent> all = recent_.list();
  const auto unread = std::count_if(
      all.begin(), all.end(), [this](const RecentEvent& recent) { return recent.serial >= firstUnread_; });
  if (unread > 0) firstUnread_ = all.back().serial + 1;
  return all.last(unread);
}

Frame Session::frame() const {
  return {.game = game(),
          .previous = previous_,
          .blend = clock_.blend(),
          .recent = recent_.list(),
          .viewSeconds = viewSeconds_,
          .viewSeed = game().seed,
          .daylight = daylight_};
}

}  // namespace recre::gardiens
