#include "games/gardiens/web/module/session.hpp"

#include <algorithm>
#include <utility>

#include "games/gardiens/rules/step.hpp"

namespace recre::gardiens {
namespace {

constexpr double glideSeconds = 1.2;
// A recording keeps no thinking time. This much before each decision of a break lets it be seen.
constexpr int stepsPerIdleDecision = stepsPerSecond / 3;

}  // namespace

Session::Session(Scenario scenario, RecordedGame played)
    : scenario_(std::move(scenario)),
      played_(std::move(played)),
      previous_(played_.game()),
      daylight_{.from = scenario_.setup->level.ambiance, .to = scenario_.setup->level.ambiance} {}

Session::Session(Scenario scenario, Reel reel) : Session(std::move(scenario), reel.at(0).played()) {
  Playback start = reel.at(0);
  screening_ = Screening{std::move(reel), std::move(start)};
}

std::optional<Refusal> Session::decide(const Decision& decision) {
  takeOver();
  events_.clear();
  const auto refusal = played_.decide(decision, events_);
  recent_.add(events_);
  if (!refusal) ++revision_;
  return refusal;
}

void Session::retryWave() {
  takeOver();
  played_ = replay(scenario_.setup, beforeLastWave(recording())).played;
  forgetWhatWasSeen();
}

void Session::jumpTo(Playback moment) {
  if (!screening_) return;
  screening_->playback = std::move(moment);
  screening_->stepsWaited = 0;
  screening_->hasEnded = false;
  forgetWhatWasSeen();
}

void Session::takeOver() {
  if (screening_) played_ = screening_->playback.played();
  screening_.reset();
}

void Session::forgetWhatWasSeen() {
  previous_ = game();
  recent_ = {};
  firstUnread_ = {};
  ++revision_;
}

void Session::advance(double seconds, int speed) {
  const double passed = seconds > 0 ? std::min(seconds, StepClock::longestFrameSeconds) : 0;
  viewSeconds_ += passed;
  daylight_.share = std::min(1.0, daylight_.share + passed / glideSeconds);
  recent_.age(passed * speed);
  for (int due = clock_.advance(passed, speed); due > 0; --due) {
    if (due == 1) previous_ = game();
    playStep();
  }
}

void Session::playStep() {
  const int goldBefore = game().gold;
  const Phase phaseBefore = game().phase;
  events_.clear();
  if (screening_) {
    followReel(*screening_);
  } else {
    played_.step(events_);
  }
  recent_.add(events_);
  if (game().gold != goldBefore || game().phase != phaseBefore) ++revision_;
}

void Session::followReel(Screening& screening) {
  if (screening.hasEnded || (isIdle(game()) && ++screening.stepsWaited < stepsPerIdleDecision)) return;
  screening.stepsWaited = 0;
  const int64_t stepsBefore = game().steps;
  const size_t decisionsBefore = recording().decisions.size();
  do {
    screening.hasEnded = !screening.playback.advance(events_);
  } while (!screening.hasEnded && game().steps == stepsBefore && !isIdle(game()));
  if (recording().decisions.size() != decisionsBefore) ++revision_;
}

void Session::glideTo(Ambiance ambiance) {
  if (ambiance == daylight_.to) return;
  // A glide under way starts again from the end it is nearer to.
  const Ambiance nearer = daylight_.share < 0.5 ? daylight_.from : daylight_.to;
  daylight_ = {.from = nearer, .to = ambiance, .share = 0};
}

std::span<const RecentEvent> Session::takeUnread(Reader reader) {
  uint32_t& first = firstUnread_[indexOf(reader)];
  const std::span<const RecentEvent> all = recent_.list();
  const auto unread = std::count_if(all.begin(), all.end(),
                                    [first](const RecentEvent& recent) { return recent.serial >= first; });
  if (unread > 0) first = all.back().serial + 1;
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
