#include "games/gardiens/sound/measures/targets.hpp"

#include "engine/audio/measures/loudness.hpp"
#include "engine/audio/measures/spectrum.hpp"
#include "engine/audio/sequencer.hpp"

namespace recre::gardiens::sound {
namespace {

struct Band {
  double low = 0;
  double high = 0;
};

// In LUFS, by mood.
constexpr std::array<Band, 5> musicBands = {
    {{-21.5, -20.5}, {-19.5, -18.5}, {-18, -17}, {-19, -17}, {-20, -18}}};
// In LU from the music, by role.
constexpr std::array<Band, 4> roleBands = {{{-12, -4}, {-10, -2}, {-6, 2}, {-2, 8}}};

constexpr double widestSpreadLu = 3;
constexpr double highestPeakDb = -1;
constexpr double coveringLu = 10;
constexpr double mostCoveredPercent = 0.5;
constexpr double loudestClickDb = -50;
constexpr double largestOffsetDb = -70;

// The arrangements change hands on the second.
constexpr size_t passesMeasured = 2;

SoundMeasure within(const char* name, double value, Band band) { return {name, value, band.low, band.high}; }
SoundMeasure capped(const char* name, double value, double most) { return {name, value, std::nullopt, most}; }

void addFaults(SoundRow& row, const audio::Stereo& sound, audio::Ends ends) {
  row.measures.push_back(capped("peak", audio::peakLevel(sound), highestPeakDb));
  row.measures.push_back(capped("click", audio::clickLevel(sound, ends), loudestClickDb));
  row.measures.push_back(capped("offset", audio::offsetLevel(sound), largestOffsetDb));
}

void addColour(SoundRow& row, const audio::Stereo& sound) {
  const audio::Spectrum spectrum = audio::spectrumOf(sound);
  row.measures.push_back({.name = "harshness", .value = 100 * audio::harshnessOf(spectrum), .decimals = 0});
  row.measures.push_back({.name = "brightness", .value = audio::brightnessOf(spectrum), .decimals = 0});
}

}  // namespace

const SoundMeasure* SoundRow::find(std::string_view name) const {
  const auto found = std::find_if(measures.begin(), measures.end(),
                                  [name](const SoundMeasure& measure) { return measure.name == name; });
  return found != measures.end() ? &*found : nullptr;
}

int wrongMelodyNotes(const Music& music) {
  const audio::Score& score = music.piece.score;
  audio::Piece lead = music.piece;
  std::erase_if(lead.parts, [](const audio::Part& part) { return part.line != audio::Part::Line::Melody; });
  const audio::Stereo sound = audio::renderBars(lead, music.levels, score.bars());
  int wrong = 0;
  for (size_t bar = 0; bar < score.bars(); ++bar) {
    for (const audio::Sign& sign : score.melody[bar]) {
      if (sign.kind != audio::Sign::Kind::Pitch) continue;
      const size_t start =
          audio::startOfBar(score, bar) + audio::framesIn(sign.start * score.secondsPerEighth());
      const size_t frames = audio::framesIn(std::min(sign.length, 1.0) * score.secondsPerEighth());
      if (audio::strongestPitch(sound.slice(start, frames)) != sign.number) ++wrong;
    }
  }
  return wrong;
}

SoundRow measureMusic(const Orchestras& orchestras, Era era, Mood mood) {
  const Orchestra& orchestra = orchestras[indexOf(era)];
  const audio::Stereo sound = renderMusic(orchestra, mood, passesMeasured);
  const Band band = musicBands[indexOf(mood)];
  const size_t passFrames = sound.frames() / (isJingle(mood) ? 1 : passesMeasured);
  const audio::Stereo firstPass = sound.slice(0, passFrames);
  SoundRow row{std::string(moodNames[indexOf(mood)]), era};
  row.measures.push_back(within("loudness", audio::integratedLoudness(firstPass), band));
  if (!isJingle(mood))
    row.measures.push_back(
        within("repeat", audio::integratedLoudness(sound.slice(passFrames, passFrames)), band));
  const double wrongNotes = wrongMelodyNotes(orchestra[mood]);
  row.measures.push_back({.name = "wrongNotes", .value = wrongNotes, .atMost = 0, .decimals = 0});
  addFaults(row, sound, isJingle(mood) ? audio::Ends::InSilence : audio::Ends::Looped);
  addColour(row, firstPass);
  return row;
}

std::vector<SoundRow> measureEffect(const EffectBook& book, const Orchestras& orchestras,
                                    const std::string& id, const Cue& cue,
                                    const std::array<double, eraNames.size()>& musicLufs) {
  const Band band = roleBands[indexOf(book.effects[cue.effect].role)];
  std::vector<SoundRow> rows;
  std::vector<double> levels;
  for (size_t era = 0; era < eraNames.size(); ++era) {
    const audio::Stereo clip = renderEffect(book, cue.effect, orchestras[era].toolkit);
    audio::Stereo heard;
    audio::addClip(heard, clip, 0, cue.playback);
    levels.push_back(audio::loudestMoment(heard) - musicLufs[era]);
    SoundRow row{id, static_cast<Era>(era), {within("level", levels.back(), band)}};
    addFaults(row, clip, cue.effect == book[StockEffect::Hum] ? audio::Ends::Looped : audio::Ends::InSilence);
    addColour(row, heard);
    rows.push_back(std::move(row));
  }
  const auto [lowest, highest] = std::minmax_element(levels.begin(), levels.end());
  for (SoundRow& row : rows)
    row.measures.insert(row.measures.begin() + 1, capped("spread", *highest - *lowest, widestSpreadLu));
  return rows;
}

SoundRow measureSituation(const EffectBook& book, const Orchestras& orchestras, Era era,
                          const Situation& situation, const Excerpt& excerpt) {
  const Stems stems = stemsOf(book, orchestras[indexOf(era)], excerpt);
  const audio::Stereo sum = stems.sum();
  double played = 0;
  for (const HeardStep& step : excerpt) played += static_cast<double>(step.cues.size());
  const double covered = 100 * audio::coveredShare(stems.music, stems.effects, coveringLu);
  return {std::string(situation.id),
          era,
          {{.name = "played", .value = played, .decimals = 0},
           {"loudness", audio::integratedLoudness(sum)},
           {"level", audio::integratedLoudness(stems.effects) - audio::integratedLoudness(stems.music)},
           capped("peak", audio::peakLevel(sum), highestPeakDb),
           capped("covered", covered, mostCoveredPercent),
           capped("offset", audio::offsetLevel(sum), largestOffsetDb)}};
}

}  // namespace recre::gardiens::sound
