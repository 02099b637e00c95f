#include "games/gardiens/sound/measures/situations.hpp"

#include "engine/core/step_clock.hpp"
#include "games/gardiens/sound/cue_gate.hpp"

namespace recre::gardiens::sound {
namespace {

size_t stepsIn(double seconds) { return static_cast<size_t>(seconds * stepsPerSecond); }

// Keeps what is heard of one wave and of its preparation.
class WaveListener {
 public:
  WaveListener(const EffectBook& book, int wave) : book_(book), wanted_(wave) {}

  void watch(const Game& game, const Events& events) {
    const auto launch = std::find_if(events.begin(), events.end(), [](const Event& event) {
      return std::holds_alternative<event::WaveLaunched>(event);
    });
    auto unheard = events.begin();
    if (launch != events.end()) {
      isListening_ = wanted_ == 0 || std::get<event::WaveLaunched>(*launch).wave == wanted_;
      if (isListening_) prepare(game, {events.begin(), launch});
      unheard = launch;
    }
    if (isListening_) hear(game, {unheard, events.end()}, moodOf(game), humOf(book_, game));
  }

  Excerpt take() { return std::move(steps_); }

 private:
  // A simulated player buys everything in one step. A person, even a quick one, does not.
  void prepare(const Game& game, const Events& decisions) {
    constexpr double secondsPerDecision = 0.7;
    steps_.assign(stepsIn(2), {});
    gate_ = {};
    for (const Event& decision : decisions) {
      hear(game, {decision}, Mood::Calm, {.gain = 0});
      steps_.resize(steps_.size() + stepsIn(secondsPerDecision));
    }
  }

  void hear(const Game& game, const Events& events, Mood mood, audio::Playback hum) {
    const double now = static_cast<double>(steps_.size()) * stepSeconds;
    HeardStep step{.mood = mood, .hum = hum};
    for (const Event& event : events) {
      const auto cue = cueFor(book_, game, event);
      if (!cue) continue;
      if (const auto admitted = gate_.admit(book_, *cue, now)) {
        step.cues.push_back(*admitted);
      } else {
        step.refused.push_back(cue->effect);
      }
    }
    steps_.push_back(std::move(step));
  }

  const EffectBook& book_;
  int wanted_;
  bool isListening_ = false;
  CueGate gate_;
  Excerpt steps_;
};

size_t startOfBusiest(const Excerpt& steps, size_t length) {
  size_t best = 0;
  size_t mostCues = 0;
  size_t cues = 0;
  for (size_t end = 0; end < steps.size(); ++end) {
    cues += steps[end].cues.size();
    if (end >= length) cues -= steps[end - length].cues.size();
    if (cues <= mostCues) continue;
    mostCues = cues;
    best = end + 1 - std::min(length, end + 1);
  }
  return best;
}

std::optional<size_t> firstStepWith(const Excerpt& steps, size_t effect) {
  for (size_t step = 0; step < steps.size(); ++step) {
    for (const Cue& cue : steps[step].cues) {
      if (cue.effect == effect) return step;
    }
  }
  return std::nullopt;
}

}  // namespace

Problem notReached(const Situation& situation) {
  return {
      "situation-not-reached", std::string(situation.level), "", {{"situation", std::string(situation.id)}}};
}

std::optional<Excerpt> excerptOf(const EffectBook& book, const Situation& situation,
                                 const PlayThrough& play) {
  WaveListener listener(book, situation.wave);
  play([&listener](const Game& game, const Events& events) { listener.watch(game, events); });
  Excerpt steps = listener.take();
  if (steps.empty()) return std::nullopt;

  const size_t length = stepsIn(situationSeconds);
  size_t start = startOfBusiest(steps, length);
  if (situation.moment != Situation::Moment::Busiest) {
    const bool isEntrance = situation.moment == Situation::Moment::BossEnters;
    const auto moment =
        firstStepWith(steps, book[isEntrance ? StockEffect::BossEnters : StockEffect::BossFalls]);
    if (!moment) return std::nullopt;
    start = *moment - std::min(*moment, stepsIn(situation.secondsBefore));
  }
  steps.erase(steps.begin(), steps.begin() + static_cast<ptrdiff_t>(start));
  steps.resize(length, {.mood = steps.back().mood});
  return steps;
}

}  // namespace recre::gardiens::sound
