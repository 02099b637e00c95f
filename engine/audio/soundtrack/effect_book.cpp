#include "engine/audio/soundtrack/effect_book.hpp"

#include <algorithm>
#include <cmath>

#include "engine/audio/measures/loudness.hpp"
#include "engine/audio/reverb.hpp"
#include "engine/core/random.hpp"

namespace recre::audio {
namespace {

// Any level would do: the whole effect is levelled afterwards.
constexpr double voiceLufs = -20;

double gainToReach(double wantedLufs, double lufs) {
  return std::pow(10, (wantedLufs - std::max(lufs, silentLufs)) / 20);
}

RecipeLayer reshaped(RecipeLayer layer, double semitones, double stretch) {
  const auto move = [factor = std::exp2(semitones / 12)](double& hertz) {
    hertz = std::clamp(hertz * factor, 20.0, 14000.0);
  };
  for (double& hertz : layer.hertz) move(hertz);
  if (layer.sweep) {
    move(layer.sweep->fromHertz);
    move(layer.sweep->toHertz);
  }
  for (double* seconds : {&layer.seconds, &layer.delaySeconds, &layer.attackSeconds, &layer.stepSeconds})
    *seconds *= stretch;
  return layer;
}

// All the layers of all its times, from its own start.
std::vector<RecipeLayer> spelledOut(const Ingredient& ingredient, Recipe voice, Random& random) {
  std::vector<RecipeLayer> layers;
  for (int time = 0; time < ingredient.times; ++time) {
    const double share = time / std::max(ingredient.times - 1.0, 1.0);
    const double stray = random.between(-1, 1) * ingredient.straySemitones;
    const double lateness = random.unit() * ingredient.disorder;
    const double side = random.between(-0.8, 0.8) * ingredient.disorder;
    const double softening = random.unit() * ingredient.disorder / 2;
    for (const RecipeLayer& written : voice) {
      RecipeLayer& layer = layers.emplace_back(reshaped(
          written, ingredient.semitones + share * ingredient.climbSemitones + stray, ingredient.stretch));
      layer.delaySeconds += (time + lateness) * ingredient.stepSeconds;
      layer.pan = std::clamp(layer.pan + ingredient.pan + side, -1.0, 1.0);
      layer.gain *= std::lerp(1.0, ingredient.lastGain, share) * (1 - softening);
    }
  }
  return layers;
}

void addRoom(Stereo& sound, const Room& room, double send) {
  if (send == 0 || room.decaySeconds == 0) return;
  // The last fifth of a decay is 48 dB down, and not worth its memory.
  const size_t tail = framesIn(0.8 * room.decaySeconds);
  sound.resize(sound.frames() + tail);
  std::vector<float> sent(sound.frames());
  for (size_t frame = 0; frame < sent.size(); ++frame)
    sent[frame] = (sound.left[frame] + sound.right[frame]) * static_cast<float>(send / std::sqrt(2));
  Reverb(room).run(sent, sound);
  sound.fadeOut(sound.frames() - tail / 2, sound.frames());
}

Stereo wrapped(const Stereo& sound, size_t frames) {
  Stereo loop(frames);
  for (size_t from = 0; from < sound.frames(); from += frames) loop.add(sound.slice(from, frames));
  return loop;
}

void amplify(Stereo& sound, double gain) {
  for (std::vector<float>* channel : {&sound.left, &sound.right}) {
    for (float& sample : *channel) sample *= static_cast<float>(gain);
  }
}

}  // namespace

const ComposedEffect* EffectBook::find(std::string_view id) const {
  const auto found = std::find_if(effects.begin(), effects.end(),
                                  [id](const ComposedEffect& effect) { return effect.id == id; });
  return found == effects.end() ? nullptr : &*found;
}

double lengthOf(const EffectBook& book, const ComposedEffect& effect) {
  double length = 0;
  for (const Ingredient& ingredient : effect.ingredients) {
    const double lastStart =
        ingredient.delaySeconds + (ingredient.times - 1 + ingredient.disorder) * ingredient.stepSeconds;
    length =
        std::max(length, lastStart + lengthOf(book.voices[ingredient.voice].recipe) * ingredient.stretch);
  }
  return length;
}

Stereo renderEffect(const EffectBook& book, const ComposedEffect& effect) {
  Random random;
  Stereo sound;
  for (const Ingredient& ingredient : effect.ingredients) {
    const SharedVoice& voice = book.voices[ingredient.voice];
    Stereo part = renderRecipe(spelledOut(ingredient, voice.recipe, random), voice.toolkit);
    amplify(part, ingredient.gain * gainToReach(voiceLufs, loudestMoment(part)));
    sound.add(part, framesIn(ingredient.delaySeconds));
  }
  addRoom(sound, book.room, effect.send);
  const bool isLoop = effect.loopSeconds > 0;
  if (isLoop) sound = wrapped(sound, framesIn(effect.loopSeconds));
  amplify(sound, gainToReach(effect.loudness, isLoop ? integratedLoudness(sound) : loudestMoment(sound)));
  return sound;
}

}  // namespace recre::audio
