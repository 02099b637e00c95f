#include "engine/audio/formats/formats.hpp"
#include "engine/audio/formats/notation.hpp"
#include "engine/audio/formats/ranges.hpp"

namespace recre::audio {
namespace {

// Either one frequency, which may be repeated, or notes by their names.
void describePitches(Field layer, std::vector<double>& out) {
  double hertz = out.front();
  int times = 1;
  std::vector<int> pitches;
  layer.optional("frequence").number(hertz, hertzRange);
  layer.optional("fois").integer(times, {1, 16});
  readPitches(layer.optional("notes"), pitches);
  out.clear();
  for (int time = 0; time < times; ++time) {
    if (pitches.empty()) out.push_back(hertz);
    for (const int pitch : pitches) out.push_back(hertzOf(pitch));
  }
}

void describeLayer(Field field, RecipeLayer& out) {
  field["outil"].choice(out.tool, toolNames);
  field["duree"].number(out.seconds, {0.01, 6, Unit::Seconds});
  field["volume"].number(out.gain, gainRange);
  describePitches(field, out.hertz);
  field.optional("pas").number(out.stepSeconds, {0, 0.5, Unit::Seconds});
  field.optional("retard").number(out.delaySeconds, waitRange);
  field.optional("attaque").number(out.attackSeconds, waitRange);
  field.optional("glisse").number(out.glide, {0.05, 20, Unit::Factor});
  field.optional("cote").number(out.pan, panRange);
  field.optional("vibrato").maybe(out.vibrato, describeVibrato);
  field.optional("filtre").maybe(out.sweep, [field](Field kind, Sweep& sweep) {
    kind.choice(sweep.kind, filterKindNames);
    field["de"].number(sweep.fromHertz, hertzRange);
    sweep.toHertz = sweep.fromHertz;
    field.optional("a").number(sweep.toHertz, hertzRange);
    field.optional("q").number(sweep.resonance, resonanceRange);
  });
}

}  // namespace

void describeToolkit(Field field, Toolkit& out) {
  describeRoom(field.optional("salle"), out.room);
  field.optional("echo").number(out.send, gainRange);
  for (size_t tool = 0; tool < toolNames.size(); ++tool)
    describeInstrument(field["outils"][toolNames[tool]], out.tools[tool]);
}

void describeRecipe(Field field, std::vector<RecipeLayer>& out) {
  constexpr double longestSeconds = 8;
  field.list(out, {1, 12}, describeLayer);
  if (field.isSound() && lengthOf(out) > longestSeconds)
    field.fail("sound-too-long",
               {{"found", formatNumber(lengthOf(out))}, {"max", formatNumber(longestSeconds)}});
}

void describeLimit(Field field, PlayLimit& out) {
  field.optional("max").integer(out.atOnce, {1, 8});
  field.optional("ecart").number(out.gapSeconds, {0, 5, Unit::Seconds});
}

void describeVariation(Field field, double& out) { field.number(out, {0, 0.2, Unit::Share}); }

}  // namespace recre::audio
