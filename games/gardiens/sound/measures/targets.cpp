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
constexpr double mostCoveredPercent = 0.5;
constexpr double loudestClickDb = -50;
constexpr double largestOffsetDb = -70;
constexpr double nearMissLu = 2;
// Of a frequent effect's energy.
constexpr double tiringHarshnessPercent = 50;

// The arrangements change hands on the second.
constexpr size_t passesMeasured = 2;

SoundMeasure within(const char* name, double value, Band band) {
  return {.name = name, .value = value, .atLeast = band.low, .atMost = band.high, .nearMiss = nearMissLu};
}

SoundMeasure capped(const char* name, double value, double most) { return {name, value, std::nullopt, most}; }

void addFaults(SoundRow& row, const audio::Stereo& sound, audio::Ends ends) {
  row.measures.push_back(capped("peak", audio::peakLevel(sound), highestPeakDb));
  row.measures.push_back(capped("click", audio::clickLevel(sound, ends), loudestClickDb));
  row.measures.push_back(capped("offset", audio::offsetLevel(sound), largestOffsetDb));
}

void addColour(SoundRow& row, const audio::Stereo& sound, std::optional<double> advisedHarshness = {}) {
  const audio::Spectrum spectrum = audio::spectrumOf(sound);
  row.measures.push_back({.name = "harshness",
                          .value = 100 * audio::harshnessOf(spectrum),
                          .decimals = 0,
                          .advisedAtMost = advisedHarshness});
  row.measures.push_back({.name = "brightness", .value = audio::brightnessOf(spectrum), .decimals = 0});
}

}  // namespace

SoundStanding SoundMeasure::standing() const {
  const double miss = std::max(atLeast.value_or(value) - value, value - atMost.value_or(value));
  if (miss > nearMiss) return SoundStanding::Bad;
  return miss > 0 || value > advisedAtMost.value_or(value) ? SoundStanding::Warning : SoundStanding::Good;
}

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

std::vector<SoundMeasure> measurePass(const audio::Stereo& pass, Mood mood) {
  return {within("loudness", audio::integratedLoudness(pass), musicBands[indexOf(mood)]),
          capped("peak", audio::peakLevel(pass), highestPeakDb)};
}

HeardEffect hearEffect(const EffectBook& book, const audio::Toolkit& toolkit, const Cue& cue) {
  const audio::Stereo clip = renderEffect(book, cue.effect, toolkit);
  audio::Stereo heard;
  audio::addClip(heard, clip, 0, cue.playback);
  SoundRow row;
  addFaults(row, clip, cue.effect == book[StockEffect::Hum] ? audio::Ends::Looped : audio::Ends::InSilence);
  const bool isFrequent = book.effects[cue.effect].role == Role::Frequent;
  addColour(row, heard, isFrequent ? std::optional(tiringHarshnessPercent) : std::nullopt);
  const double lufs = audio::loudestMoment(heard);
  return {std::move(heard), lufs, std::move(row.measures)};
}

std::vector<std::vector<SoundMeasure>> measureLevels(Role role, const LufsByEra& effectLufs,
                                                     const LufsByEra& musicLufs) {
  LufsByEra levels{};
  for (size_t era = 0; era < levels.size(); ++era) levels[era] = effectLufs[era] - musicLufs[era];
  const auto [lowest, highest] = std::minmax_element(levels.begin(), levels.end());
  SoundMeasure spread = capped("spread", *highest - *lowest, widestSpreadLu);
  spread.nearMiss = nearMissLu;
  std::vector<std::vector<SoundMeasure>> byEra;
  for (const double level : levels)
    byEra.push_back({within("level", level, roleBands[indexOf(role)]), spread});
  return byEra;
}

std::vector<SoundRow> measureEffect(const EffectBook& book, const Orchestras& orchestras,
                                    const std::string& id, const Cue& cue, const LufsByEra& musicLufs) {
  std::vector<SoundRow> rows;
  LufsByEra effectLufs{};
  for (size_t era = 0; era < eraNames.size(); ++era) {
    HeardEffect heard = hearEffect(book, orchestras[era].toolkit, cue);
    effectLufs[era] = heard.lufs;
    rows.push_back({id, static_cast<Era>(era), std::move(heard.measures)});
  }
  const auto levels = measureLevels(book.effects[cue.effect].role, effectLufs, musicLufs);
  for (size_t era = 0; era < rows.size(); ++era)
    rows[era].measures.insert(rows[era].measures.begin(), levels[era].begin(), levels[era].end());
  return rows;
}

std::vector<SoundMeasure> measureMix(const Excerpt& excerpt, const Stems& stems) {
  const audio::Stereo sum = stems.sum();
  double played = 0;
  for (const HeardStep& step : excerpt) played += static_cast<double>(step.cues.size());
  const double covered = 100 * audio::coveredShare(stems.music, stems.effects, coveringLu);
  return {{.name = "played", .value = played, .decimals = 0},
          {"loudness", audio::integratedLoudness(sum)},
          {"level", audio::integratedLoudness(stems.effects) - audio::integratedLoudness(stems.music)},
          capped("peak", audio::peakLevel(sum), highestPeakDb),
          capped("covered", covered, mostCoveredPercent),
          capped("offset", audio::offsetLevel(sum), largestOffsetDb)};
}

SoundRow measureSituation(const EffectBook& book, const Orchestras& orchestras, Era era,
                          const Situation& situation, const Excerpt& excerpt) {
  return {std::string(situation.id), era,
          measureMix(excerpt, stemsOf(book, orchestras[indexOf(era)], excerpt))};
}

}  // namespace recre::gardiens::sound
