// The measures of the game's sound, each beside its target.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/gardiens/sound/measures/situations.hpp"

namespace recre::gardiens::sound {

struct SoundMeasure {
  std::string name;  // "loudness"
  double value = 0;
  std::optional<double> atLeast;
  std::optional<double> atMost;
  int decimals = 1;  // Worth showing.

  [[nodiscard]] bool isMet() const {
    return value >= atLeast.value_or(value) && value <= atMost.value_or(value);
  }
};

struct SoundRow {
  std::string id;
  Era era = Era::Pixel;
  std::vector<SoundMeasure> measures;

  // Null when the row has no such measure.
  [[nodiscard]] const SoundMeasure* find(std::string_view name) const;
};

SoundRow measureMusic(const Orchestras& orchestras, Era era, Mood mood);

// One row an era, beside the loudness of that era's music during a wave. `cue` gives the pitch.
std::vector<SoundRow> measureEffect(const EffectBook& book, const Orchestras& orchestras,
                                    const std::string& id, const Cue& cue,
                                    const std::array<double, eraNames.size()>& musicLufs);

SoundRow measureSituation(const EffectBook& book, const Orchestras& orchestras, Era era,
                          const Situation& situation, const Excerpt& excerpt);

// How many notes of a score's melody are not the strongest pitch in the sound of its lead players.
int wrongMelodyNotes(const Music& music);

}  // namespace recre::gardiens::sound
