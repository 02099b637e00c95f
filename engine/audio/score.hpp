// Music as it is written: a score gives chords and tunes, and an arrangement says who plays what.
// A beat is a quarter note, and all lengths are in eighth notes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/audio/instrument.hpp"
#include "engine/audio/reverb.hpp"
#include "engine/audio/voice.hpp"

namespace recre::audio {

inline constexpr int mostBeatsPerBar = 4;

// Notes of a chord are pitch classes: 0 is any C, and 11 any B.
struct Chord {
  std::vector<int> notes;  // The root, the third, the fifth, then the seventh if there is one.
  int bass = 0;
};

// One sign of a bar. But for a written pitch, what it plays depends on the chord of the moment.
struct Sign {
  enum class Kind {
    Pitch,
    Hit,  // The part's lowest note: for drums.
    Bass,
    Third,
    Fifth,
    Octave,    // Of the bass.
    Approach,  // A semitone under the next chord's bass.
    Chord,
    Voice,  // One note of the chord, counted from the bottom.
  };

  Kind kind = Kind::Pitch;
  int number = 0;  // The pitch, or the voice from 0.
  double start = 0;
  double length = 1;
  double velocity = plainVelocity;
};

// One bar, without its rests.
using Phrase = std::vector<Sign>;

struct Score {
  std::string id;
  double beatsPerMinute = 120;
  int beatsPerBar = mostBeatsPerBar;
  std::vector<std::vector<Chord>> chords;  // By bar. A bar's chords share it equally.
  std::vector<Phrase> melody;              // By bar.
  std::vector<Phrase> counterMelody;       // By bar, or empty.

  [[nodiscard]] size_t bars() const { return chords.size(); }
  [[nodiscard]] double eighthsPerBar() const { return 2.0 * beatsPerBar; }
  [[nodiscard]] double secondsPerEighth() const { return 30 / beatsPerMinute; }

  // Bars past the last go round.
  [[nodiscard]] const Chord& chordAt(size_t bar, double eighth) const {
    const std::vector<Chord>& inBar = chords[bar % bars()];
    return inBar[static_cast<size_t>(eighth / eighthsPerBar() * static_cast<double>(inBar.size()) + 1e-6)];
  }
};

// One player.
struct Part {
  enum class Line { Motifs, Melody, CounterMelody };

  size_t layer = 0;
  Instrument instrument;
  Line line = Line::Motifs;
  std::vector<Phrase> motifs;
  // By bar, in a loop: 0 rests, and n plays the line or motif n. It may outlast the score, so that a
  // second pass differs from the first.
  std::vector<size_t> plan = {1};
  int lowest = 48;  // Chords and basses are laid out in the octave from this pitch up.
  int transposition = 0;
  double gain = 1;
  double pan = 0;
  double send = 0;
  double legato = 0.9;         // The share of its length for which a note is held.
  double rollEighths = 0;      // Notes at least this long are struck again and again. 0: none is.
  double strumSeconds = 0;     // Between the notes of a chord.
  double arpeggioSeconds = 0;  // Above 0, a chord is one voice that runs through its notes.
  double strayCents = 0;       // Each note is up to this far out of tune.
};

// A score as one orchestra plays it.
struct Piece {
  Score score;
  std::vector<Part> parts;
  Room room;
  double swing = 0;      // How late every other sixteenth comes, as a share of one.
  double looseness = 0;  // From 0, a machine, to 1: players vary in force and by a few milliseconds.
};

}  // namespace recre::audio
