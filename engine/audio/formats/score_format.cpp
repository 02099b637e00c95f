#include "engine/audio/formats/formats.hpp"
#include "engine/audio/formats/notation.hpp"
#include "engine/audio/formats/ranges.hpp"

namespace recre::audio {
namespace {

constexpr std::array<std::string_view, 3> lineNames = {"motifs", "melodie", "contrechant"};
constexpr Count barCount = {1, 64};

void describePlayer(Field field, Instrument& out, const Instruments& instruments) {
  std::vector<std::string_view> ids;
  for (const auto& entry : instruments) ids.emplace_back(entry.first);
  size_t chosen = ids.size();
  field.choice(chosen, ids);
  if (chosen < ids.size()) out = instruments.at(std::string(ids[chosen]));
}

void describeBars(Field field, std::vector<Phrase>& out, Count count, const Score& score) {
  field.list(out, count,
             [&score](Field bar, Phrase& phrase) { readPhrase(bar, phrase, score.eighthsPerBar()); });
}

void describePart(Field field, Part& out, const Score& score, const Instruments& instruments, Names layers) {
  field["couche"].choice(out.layer, layers);
  describePlayer(field["instrument"], out.instrument, instruments);
  field.optional("joue").choice(out.line, lineNames);
  if (out.line == Part::Line::Motifs && field.optional("joue").isSound())
    describeBars(field["motifs"], out.motifs, {1, 9}, score);
  readPlan(field.optional("plan"), out.plan, std::max<size_t>(out.motifs.size(), 1));
  readPitch(field.optional("registre"), out.lowest);
  field.optional("transposition").integer(out.transposition, {-36, 36});
  field.optional("volume").number(out.gain, gainRange);
  field.optional("cote").number(out.pan, panRange);
  field.optional("echo").number(out.send, gainRange);
  field.optional("tenue").number(out.legato, {0.05, 4, Unit::Factor});
  field.optional("roulement").number(out.rollEighths, {1, score.eighthsPerBar()});
  field.optional("egrene").number(out.strumSeconds, {0, 0.1, Unit::Seconds});
  field.optional("arpege").number(out.arpeggioSeconds, {0.01, 0.5, Unit::Seconds});
  field.optional("faux").number(out.strayCents, {0, 100});
}

}  // namespace

void describeScore(Field field, Score& out) {
  field["tempo"].number(out.beatsPerMinute, {40, 240});
  field.optional("temps").integer(out.beatsPerBar, {2, mostBeatsPerBar});
  field["accords"].list(out.chords, barCount, readChords);
  const Count bars = out.chords.empty() ? barCount : Count{out.bars(), out.bars()};
  describeBars(field["melodie"], out.melody, bars, out);
  describeBars(field.optional("contrechant"), out.counterMelody, bars, out);
}

void describeArrangement(Field field, Piece& out, const Instruments& instruments, Names layers) {
  field.optional("balancement").number(out.swing, {0, 0.5, Unit::Share});
  field.optional("souplesse").number(out.looseness, shareRange);
  field["parties"].list(out.parts, {1, 24}, [&](Field entry, Part& part) {
    describePart(entry, part, out.score, instruments, layers);
  });
}

}  // namespace recre::audio
