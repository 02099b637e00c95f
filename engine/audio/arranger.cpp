#include "engine/audio/arranger.hpp"

#include "engine/audio/stereo.hpp"
#include "engine/core/random.hpp"

namespace recre::audio {
namespace {

constexpr double rollStrokeEighths = 1.0 / 3;
constexpr double loosestSeconds = 0.008;
constexpr double loosestVelocity = 0.08;

int firstFrom(int lowest, int pitchClass) { return lowest + ((pitchClass - lowest) % 12 + 12) % 12; }

// Every chord is folded into one octave. So common notes stay, and the others move by a step or two.
std::vector<int> voicingOf(const Chord& chord, int lowest) {
  std::vector<int> pitches;
  pitches.reserve(chord.notes.size());
  for (const int note : chord.notes) pitches.push_back(firstFrom(lowest, note));
  std::sort(pitches.begin(), pitches.end());
  return pitches;
}

std::vector<int> pitchesOf(const Sign& sign, const Score& score, size_t bar, int lowest) {
  const Chord& chord = score.chordAt(bar, sign.start);
  const int bass = firstFrom(lowest, chord.bass);
  switch (sign.kind) {
    case Sign::Kind::Pitch: return {sign.number};
    case Sign::Kind::Hit: return {lowest};
    case Sign::Kind::Bass: return {bass};
    case Sign::Kind::Third: return {firstFrom(lowest, chord.notes[1])};
    case Sign::Kind::Fifth: return {firstFrom(lowest, chord.notes[2])};
    case Sign::Kind::Octave: return {bass + 12};
    case Sign::Kind::Approach: {
      const double end = sign.start + sign.length;
      const Chord& next =
          end < score.eighthsPerBar() - 1e-3 ? score.chordAt(bar, end) : score.chordAt(bar + 1, 0);
      return {firstFrom(lowest, next.bass) - 1};
    }
    case Sign::Kind::Chord: return voicingOf(chord, lowest);
    case Sign::Kind::Voice: break;
  }
  const std::vector<int> voicing = voicingOf(chord, lowest);
  const auto voices = static_cast<int>(voicing.size());
  return {voicing[sign.number % voices] + 12 * (sign.number / voices)};
}

Phrase phraseOf(const Score& score, const Part& part, size_t bar) {
  const size_t choice = part.plan[bar % part.plan.size()];
  if (choice == 0) return {};
  if (part.line == Part::Line::Motifs) return part.motifs[choice - 1];
  const auto& line = part.line == Part::Line::Melody ? score.melody : score.counterMelody;
  return line.empty() ? Phrase{} : line[bar % score.bars()];
}

// A long note becomes a first stroke, then lighter ones from each hand in turn.
Phrase rolled(const Phrase& phrase, double shortest) {
  Phrase strokes;
  for (const Sign& sign : phrase) {
    if (shortest == 0 || sign.length < shortest) {
      strokes.push_back(sign);
      continue;
    }
    const auto count = static_cast<int>(std::lround(sign.length / rollStrokeEighths)) - 1;
    for (int index = 0; index < count; ++index) {
      Sign& stroke = strokes.emplace_back(sign);
      stroke.start += index * rollStrokeEighths;
      stroke.length = rollStrokeEighths;
      if (index > 0) stroke.velocity *= index % 2 == 0 ? 0.68 : 0.6;
    }
  }
  return strokes;
}

double swung(double eighth, double swing) {
  const double within = eighth - std::floor(eighth);
  return eighth + swing * std::min(within, 1 - within);
}

// Players lean on the first beat and on the third of four, and lighten what falls between beats.
double stressAt(const Score& score, double eighth) {
  if (eighth == 0 || (eighth == 4 && score.beatsPerBar == 4)) return 0.05;
  return std::fmod(eighth, 2) == 0 ? 0 : -0.05;
}

}  // namespace

std::vector<TimedNote> notesOf(const Piece& piece, size_t part, size_t bar) {
  const Part& player = piece.parts[part];
  const double eighth = piece.score.secondsPerEighth();
  Random random(static_cast<uint32_t>(bar), static_cast<uint32_t>(part));
  std::vector<TimedNote> notes;
  for (const Sign& sign : rolled(phraseOf(piece.score, player, bar), player.rollEighths)) {
    const double start = swung(sign.start, piece.swing) * eighth;
    const double end = swung(sign.start + sign.length, piece.swing) * eighth;
    const std::vector<int> pitches = pitchesOf(sign, piece.score, bar, player.lowest);
    const bool isArpeggio = player.arpeggioSeconds > 0;
    for (size_t voice = 0; voice < (isArpeggio ? 1 : pitches.size()); ++voice) {
      const double lateness = piece.looseness * random.between(0, loosestSeconds);
      const double force =
          stressAt(piece.score, sign.start) + random.between(-loosestVelocity, loosestVelocity);
      Note note{.hertz = hertzOf(pitches[voice] + player.transposition),
                .seconds = (end - start) * player.legato,
                .velocity = sign.velocity * (1 + piece.looseness * force),
                .arpeggioSeconds = player.arpeggioSeconds,
                .seed = random.next()};
      if (player.strayCents > 0) note.hertz *= std::exp2(random.between(-1, 1) * player.strayCents / 1200);
      if (isArpeggio) {
        for (const int pitch : pitches) note.arpeggio.push_back(pitch - pitches.front());
      }
      notes.push_back({start + lateness + static_cast<double>(voice) * player.strumSeconds, std::move(note)});
    }
  }
  return notes;
}

}  // namespace recre::audio
