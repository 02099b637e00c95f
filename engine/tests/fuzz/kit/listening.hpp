// Plays a little of a sound that was read: all of it would take a second a run.
#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/audio/arranger.hpp"
#include "engine/audio/mixer.hpp"
#include "engine/audio/recipe.hpp"
#include "engine/audio/sequencer.hpp"
#include "engine/tests/fuzz/kit/target.hpp"

namespace recre::fuzz {

inline constexpr double briefSeconds = 0.02;

// One sample that is not a number would silence a page's output for good.
inline void expectSound(const audio::Stereo& sound) {
  double sum = 0;
  for (size_t frame = 0; frame < sound.frames(); ++frame) sum += sound.left[frame] + sound.right[frame];
  expect(std::isfinite(sum), "every sample is a number");
}

// Works out the notes of a few bars, and plays the start of one.
inline void listenTo(const audio::Piece& piece, Random& random) {
  const size_t firstBar = random.below(static_cast<int>(piece.score.bars()) * 2);
  const size_t played = random.below(static_cast<int>(piece.parts.size()));
  expect(audio::startOfBar(piece.score, firstBar + 1) > audio::startOfBar(piece.score, firstBar),
         "a bar lasts");
  audio::Mixer mixer;
  mixer.moveTo(piece.room);
  for (size_t part = 0; part < piece.parts.size(); ++part) {
    bool isHeard = part != played;
    for (size_t bar = firstBar; bar < firstBar + 4; ++bar) {
      for (auto [start, note] : audio::notesOf(piece, part, bar)) {
        expect(start >= 0 && note.seconds > 0 && std::isfinite(start + note.seconds + note.hertz),
               "a note has a time, a length and a pitch");
        if (std::exchange(isHeard, true)) continue;
        note.seconds = std::min(note.seconds, briefSeconds);
        mixer.play(piece.parts[part].instrument, note, 0, {.send = piece.parts[part].send});
      }
    }
  }
  expectSound(mixer.take(audio::framesIn(2 * briefSeconds)));
}

// The start of one of its layers, with no room.
inline void listenTo(audio::Recipe recipe, audio::Toolkit toolkit, Random& random) {
  expect(audio::lengthOf(recipe) > 0, "a recipe lasts");
  audio::RecipeLayer layer = recipe[random.below(static_cast<int>(recipe.size()))];
  for (double* seconds : {&layer.seconds, &layer.delaySeconds, &layer.stepSeconds, &layer.attackSeconds})
    *seconds = std::min(*seconds, briefSeconds);
  layer.hertz.resize(std::min<size_t>(layer.hertz.size(), 2));
  toolkit.room = {};
  toolkit.send = 0;
  expectSound(audio::renderRecipe({&layer, 1}, toolkit));
}

}  // namespace recre::fuzz
