#include "engine/audio/recipe.hpp"

#include <cassert>

#include "engine/audio/mixer.hpp"

namespace recre::audio {

double lengthOf(Recipe recipe) {
  double length = 0;
  for (const RecipeLayer& layer : recipe) {
    const double lastStart =
        layer.delaySeconds + layer.stepSeconds * static_cast<double>(layer.hertz.size() - 1);
    length = std::max(length, lastStart + layer.seconds);
  }
  return length;
}

Stereo renderRecipe(Recipe recipe, const Toolkit& toolkit) {
  Mixer mixer;
  mixer.moveTo(toolkit.room);
  uint32_t seed = 0;
  for (const RecipeLayer& layer : recipe) {
    Note note{.seconds = layer.seconds, .glide = layer.glide, .sweep = layer.sweep, .vibrato = layer.vibrato};
    if (layer.tool <= Tool::Drum) note.swellSeconds = layer.attackSeconds;
    double start = layer.delaySeconds;
    for (const double hertz : layer.hertz) {
      note.hertz = hertz;
      note.seed = ++seed;
      mixer.play(toolkit.tools[static_cast<size_t>(layer.tool)], note, framesIn(start),
                 {layer.gain, layer.pan, toolkit.send});
      start += layer.stepSeconds;
    }
  }
  return mixer.ringOut();
}

Stereo renderRecipeLoop(Recipe recipe, const Toolkit& toolkit, double seconds) {
  const size_t end = framesIn(lengthOf(recipe));
  const size_t frames = framesIn(seconds);
  const size_t blendFrames = frames / 4;
  assert(end >= frames + blendFrames);
  const Stereo held = renderRecipe(recipe, toolkit);
  // The loop's end turns into what came just before its start.
  Stereo loop = held.slice(end - frames, frames);
  const Stereo leadIn = held.slice(end - frames - blendFrames, blendFrames);
  for (size_t frame = 0; frame < blendFrames; ++frame) {
    const float share = static_cast<float>(frame + 1) / static_cast<float>(blendFrames);
    const size_t place = frames - blendFrames + frame;
    loop.left[place] += (leadIn.left[frame] - loop.left[place]) * share;
    loop.right[place] += (leadIn.right[frame] - loop.right[place]) * share;
  }
  return loop;
}

}  // namespace recre::audio
