#include "engine/audio/formats/notation.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace recre::audio {
namespace {

constexpr size_t longestLine = 400;
constexpr double accentVelocity = 1;
constexpr double ghostVelocity = 0.5;

struct ChordShape {
  std::string_view suffix;
  std::array<int, 4> semitones;  // Above the root. A triad ends with 0.
};

constexpr std::array<ChordShape, 8> chordShapes = {{{"", {0, 4, 7}},
                                                    {"m", {0, 3, 7}},
                                                    {"7", {0, 4, 7, 10}},
                                                    {"m7", {0, 3, 7, 10}},
                                                    {"maj7", {0, 4, 7, 11}},
                                                    {"dim", {0, 3, 6}},
                                                    {"aug", {0, 4, 8}},
                                                    {"sus4", {0, 5, 7}}}};

std::vector<std::string> wordsOf(Field field) {
  std::string text;
  field.string(text, longestLine);
  std::vector<std::string> words;
  for (size_t start = text.find_first_not_of(' '); start != std::string::npos;) {
    const size_t end = text.find(' ', start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(' ', end);
  }
  return words;
}

// Takes a letter and its sharp or flat off the front of `word`. Cb gives −1.
std::optional<int> takeSemitones(std::string_view& word) {
  const size_t natural =
      word.empty() ? std::string_view::npos : std::string_view("C D EF G A B").find(word[0]);
  if (natural == std::string_view::npos) return std::nullopt;
  word.remove_prefix(1);
  const int shift = static_cast<int>(word.starts_with('#')) - static_cast<int>(word.starts_with('b'));
  word.remove_prefix(std::abs(shift));
  return static_cast<int>(natural) + shift;
}

// "2", "0.5" or "2/3".
std::optional<double> parseLength(const std::string& word) {
  if (word.find_first_not_of("0123456789./") != std::string::npos) return std::nullopt;
  char* end = nullptr;
  double length = std::strtod(word.c_str(), &end);
  if (*end == '/') length /= std::max(std::strtod(end + 1, &end), 1e-9);
  return *end == '\0' && length >= 0.125 && length <= 2 * mostBeatsPerBar ? std::optional(length)
                                                                          : std::nullopt;
}

std::optional<Sign> parseSign(std::string_view word) {
  Sign sign;
  if (word.ends_with('!') || word.ends_with('?')) {
    sign.velocity = word.back() == '!' ? accentVelocity : ghostVelocity;
    word.remove_suffix(1);
  }
  if (const auto pitch = parsePitch(word)) {
    sign.number = *pitch;
    return sign;
  }
  if (word.size() != 1) return std::nullopt;
  if (word[0] >= '1' && word[0] <= '9') {
    sign.kind = Sign::Kind::Voice;
    sign.number = word[0] - '1';
    return sign;
  }
  const size_t letter = std::string_view("xbtqopa").find(word[0]);  // In the order of the kinds.
  if (letter == std::string_view::npos) return std::nullopt;
  sign.kind = static_cast<Sign::Kind>(letter + 1);
  return sign;
}

template <typename Value>
void readWords(Field field, std::vector<Value>& out, std::optional<Value> (*parse)(std::string_view),
               const char* problem) {
  for (const std::string& word : wordsOf(field)) {
    const std::optional<Value> value = parse(word);
    if (!value) return field.fail(problem, {{"found", printable(word)}});
    out.push_back(*value);
  }
}

}  // namespace

std::optional<int> parsePitch(std::string_view word) {
  const auto semitones = takeSemitones(word);
  if (!semitones || word.size() != 1 || word[0] < '0' || word[0] > '8') return std::nullopt;
  return 12 * (word[0] - '0' + 1) + *semitones;
}

std::optional<Chord> parseChord(std::string_view word) {
  const auto root = takeSemitones(word);
  std::optional<int> bass = root;
  if (const size_t slash = word.find('/'); slash != std::string_view::npos) {
    std::string_view under = word.substr(slash + 1);
    bass = takeSemitones(under);
    if (!under.empty()) return std::nullopt;
    word = word.substr(0, slash);
  }
  const auto shape = std::find_if(chordShapes.begin(), chordShapes.end(),
                                  [word](const ChordShape& known) { return known.suffix == word; });
  if (!root || !bass || shape == chordShapes.end()) return std::nullopt;
  Chord chord{.bass = (*bass + 12) % 12};
  for (const int semitones : shape->semitones) {
    if (semitones > 0 || chord.notes.empty()) chord.notes.push_back((*root + semitones + 12) % 12);
  }
  return chord;
}

void readPitch(Field field, int& out) {
  std::string word;
  field.string(word, longestLine);
  if (const auto pitch = parsePitch(word)) {
    out = *pitch;
  } else if (!word.empty()) {
    field.fail("not-note", {{"found", printable(word)}});
  }
}

void readPitches(Field field, std::vector<int>& out) { readWords(field, out, parsePitch, "not-note"); }

void readChords(Field field, std::vector<Chord>& out) { readWords(field, out, parseChord, "not-chord"); }

void readPhrase(Field field, Phrase& out, double eighthsPerBar) {
  double start = 0;
  std::optional<double> length = 1;
  for (const std::string& word : wordsOf(field)) {
    const size_t colon = word.find(':');
    if (colon != std::string::npos) length = parseLength(word.substr(colon + 1));
    const std::string what = word.substr(0, colon);
    std::optional<Sign> sign = parseSign(what);
    if (!length || (!sign && what != "-")) return field.fail("not-sign", {{"found", printable(word)}});
    if (sign) {
      sign->start = start;
      sign->length = *length;
      out.push_back(*sign);
    }
    start += *length;
  }
  if (field.isSound() && std::abs(start - eighthsPerBar) > 1e-6)
    field.fail("bar-length", {{"found", formatNumber(start)}, {"expected", formatNumber(eighthsPerBar)}});
}

void readPlan(Field field, std::vector<size_t>& out, size_t choices) {
  std::vector<size_t> plan;
  for (const std::string& word : wordsOf(field)) {
    for (const char mark : word) {
      const size_t choice = std::string_view(".123456789").find(mark);
      if (choice > choices)
        return field.fail("not-plan", {{"found", printable(word)}, {"max", std::to_string(choices)}});
      plan.push_back(choice);
    }
  }
  if (!plan.empty()) out = std::move(plan);
}

}  // namespace recre::audio
