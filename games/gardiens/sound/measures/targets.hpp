// The measures of the game's sound, each beside its target.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/gardiens/sound/measures/situations.hpp"

namespace recre::gardiens::sound {

inline constexpr double highestPeakDb = -1;
// Effects cover the music when they are this much louder.
inline constexpr double coveringLu = 10;

enum class SoundStanding { Good, Warning, Bad };
inline constexpr std::array<std::string_view, 3> soundStandingNames = {"good", "warning", "bad"};

struct SoundMeasure {
  std::string name;  // "loudness"
  double value = 0;
  std::optional<double> atLeast;
  std::optional<double> atMost;
  int decimals = 1;                     // Worth showing.
  double nearMiss = 0;                  // A target missed by no more than this is only worth a look.
  std::optional<double> advisedAtMost;  // No target: more is worth a look.

  [[nodiscard]] bool isMet() const {
    return value >= atLeast.value_or(value) && value <= atMost.value_or(value);
  }

  [[nodiscard]] SoundStanding standing() const;
};

struct SoundRow {
  std::string id;
  Era era = Era::Pixel;
  std::vector<SoundMeasure> measures;

  // Null when the row has no such measure.
  [[nodiscard]] const SoundMeasure* find(std::string_view name) const;
};

SoundRow measureMusic(const Orchestras& orchestras, Era era, Mood mood);

// The loudness and the peak alone, of a jingle or of a theme's first pass.
std::vector<SoundMeasure> measurePass(const audio::Stereo& pass, Mood mood);

struct HeardEffect {
  audio::Stereo sound;
  double lufs = 0;
  std::vector<SoundMeasure> measures;  // Those that owe nothing to the music.
};

HeardEffect hearEffect(const EffectBook& book, const audio::Toolkit& toolkit, const Cue& cue);

using LufsByEra = std::array<double, eraNames.size()>;

// For each era, an effect's level beside the music, and its spread between eras.
std::vector<std::vector<SoundMeasure>> measureLevels(Role role, const LufsByEra& effectLufs,
                                                     const LufsByEra& musicLufs);

// Both together. One row an era, beside the loudness of that era's music during a wave. `cue` gives the
// pitch.
std::vector<SoundRow> measureEffect(const EffectBook& book, const Orchestras& orchestras,
                                    const std::string& id, const Cue& cue, const LufsByEra& musicLufs);

std::vector<SoundMeasure> measureMix(const Excerpt& excerpt, const Stems& stems);

SoundRow measureSituation(const EffectBook& book, const Orchestras& orchestras, Era era,
                          const Situation& situation, const Excerpt& excerpt);

// How many notes of a score's melody are not the strongest pitch in the sound of its lead players.
int wrongMelodyNotes(const Music& music);

}  // namespace recre::gardiens::sound
