#include "engine/audio/formats/formats.hpp"
#include "engine/audio/formats/ranges.hpp"

namespace recre::audio {
namespace {

constexpr Range ratioRange = {0.25, 40, Unit::Factor};

void describeOscillator(Field field, Oscillator& out) {
  field["forme"].choice(out.wave, waveNames);
  field.optional("rapport").number(out.ratio, ratioRange);
  field.optional("volume").number(out.gain, gainRange);
  field.optional("extinction").number(out.decaySeconds, decayRange);
  field.optional("largeur").number(out.pulseWidth, {0.05, 0.95, Unit::Share});
}

// A sine, in short: [ratio, gain] or [ratio, gain, decay].
void describePartial(Field field, Oscillator& out) {
  field.tuple({2, 3}, [&](size_t size) {
    field.item(0).number(out.ratio, ratioRange);
    field.item(1).number(out.gain, gainRange);
    if (size > 2) field.item(2).number(out.decaySeconds, decayRange);
  });
}

void describeEnvelope(Field field, Envelope& out) {
  field.optional("attaque").number(out.attackSeconds, waitRange);
  field.optional("decroissance").number(out.decaySeconds, decayRange);
  field.optional("maintien").number(out.sustain, shareRange);
  field.optional("relache").number(out.releaseSeconds, {0.01, 4, Unit::Seconds});
}

void describeToneFilter(Field field, ToneFilter& out) {
  field.optional("type").choice(out.kind, filterKindNames);
  field["frequence"].number(out.hertz, hertzRange);
  field.optional("q").number(out.resonance, resonanceRange);
  field.optional("suivi").number(out.tracking, shareRange);
  field.optional("ouverture").number(out.openOctaves, {-6, 6});
  field.optional("montee").number(out.openSeconds, waitRange);
  field.optional("descente").number(out.closeSeconds, decayRange);
}

}  // namespace

void describeVibrato(Field field, Vibrato& out) {
  field.optional("frequence").number(out.hertz, {0.1, 80});
  field.optional("ampleur").number(out.semitones, {0, 12});
  field.optional("retard").number(out.delaySeconds, waitRange);
}

void describeInstrument(Field field, Instrument& out) {
  std::vector<Oscillator> partials;
  field.optional("partiels").list(partials, {1, 24}, describePartial);
  const Field waves = field.optional("partiels").isPresent() ? field.optional("ondes") : field["ondes"];
  waves.list(out.oscillators, {1, 8}, describeOscillator);
  out.oscillators.insert(out.oscillators.end(), partials.begin(), partials.end());
  describeEnvelope(field.optional("enveloppe"), out.envelope);
  field.optional("filtre").maybe(out.filter, describeToneFilter);
  describeVibrato(field.optional("vibrato"), out.vibrato);
  field.optional("glissade").optional("depuis").number(out.scoop.semitones, {-36, 36});
  field.optional("glissade").optional("duree").number(out.scoop.seconds, decayRange);
  field.optional("volume").number(out.gain, gainRange);
  field.optional("suivi").number(out.decayTracking, shareRange);
  field.optional("choeur").number(out.chorusCents, {0, 50});
}

void describeInstruments(Field field, Instruments& out) {
  field.entries({1, 64}, [&out](const std::string& id, Field entry) { describeInstrument(entry, out[id]); });
}

void describeRoom(Field field, Room& out) {
  field.optional("duree").number(out.decaySeconds, {0, 6, Unit::Seconds});
  field.optional("taille").number(out.size, {0.1, 1.5, Unit::Factor});
  field.optional("clarte").number(out.dampingHertz, {500, 16000});
}

}  // namespace recre::audio
