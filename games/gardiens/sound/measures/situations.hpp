// Thirty seconds of real games, as the page would voice them: where the mix is put to the test.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "games/gardiens/sound/cues.hpp"
#include "games/gardiens/sound/orchestra.hpp"

namespace recre::gardiens::sound {

struct Situation {
  enum class Moment { Busiest, BossEnters, BossFalls };

  std::string_view id;
  std::string_view level;
  int wave = 0;  // From 1. 0: the last that the player reaches.
  Moment moment = Moment::Busiest;
  double secondsBefore = 0;  // The boss's entrance or fall.
};

inline constexpr double situationSeconds = 30;
inline constexpr uint32_t situationSeed = 1;

inline constexpr std::array<Situation, 5> situations = {{
    {"wave", "monde1-3", 4},
    {"colosse", "monde2-4", 0, Situation::Moment::BossEnters, 15},
    {"dragon", "monde3-4", 0, Situation::Moment::BossEnters, 6},
    {"dragon-falls", "monde3-4", 0, Situation::Moment::BossFalls, 24},
    {"crowd", "arene-pixel", 18},
}};

inline constexpr auto situationNames = [] {
  std::array<std::string_view, situations.size()> names{};
  for (size_t index = 0; index < names.size(); ++index) names[index] = situations[index].id;
  return names;
}();

// What there is to hear during one step of a game.
struct HeardStep {
  Mood mood = Mood::Calm;
  std::vector<Cue> cues;        // Those that the limits let through.
  std::vector<size_t> refused;  // The effects that they stopped.
  audio::Playback hum{.gain = 0};
};

using Excerpt = std::vector<HeardStep>;

// Plays a whole game on the situation's level, and shows each step to the function it is given.
using PlayThrough = std::function<void(const std::function<void(const Game&, const Events&)>&)>;

// Empty when the game does not reach the situation's wave, or its boss.
std::optional<Excerpt> excerptOf(const EffectBook& book, const Situation& situation, const PlayThrough& play);

// Why there is no excerpt.
Problem notReached(const Situation& situation);

// Renders an excerpt bar by bar, at the default volumes and with no limiter. `hear` gets the music
// and the effects apart, of equal length.
void mixDown(const EffectBook& book, const Orchestra& orchestra, const Excerpt& excerpt,
             const std::function<void(const audio::Stereo& music, const audio::Stereo& effects)>& hear);

struct Stems {
  audio::Stereo music;
  audio::Stereo effects;

  [[nodiscard]] audio::Stereo sum() const;
  void append(const Stems& next);
};

// The same, a bar at each call. What it is given must outlive it.
class BarMixer {
 public:
  BarMixer(const EffectBook& book, const Orchestra& orchestra, const Excerpt& excerpt);
  ~BarMixer();

  // From 0 to 1, when no bar is left.
  [[nodiscard]] double progress() const;
  Stems nextBar();

 private:
  struct Tracks;
  std::unique_ptr<Tracks> tracks_;
};

// The same, whole.
Stems stemsOf(const EffectBook& book, const Orchestra& orchestra, const Excerpt& excerpt);

}  // namespace recre::gardiens::sound
