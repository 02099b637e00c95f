#include "games/gouter/sound/music.hpp"

#include <algorithm>
#include <cmath>

#include "engine/audio/formats/formats.hpp"
#include "engine/audio/formats/ranges.hpp"

namespace recre::gouter::sound {
namespace {

constexpr int musicFormat = 1;

void describeMood(Field field, Mood& out, double writtenTempo) {
  double pace = 1;
  double gain = 1;
  field["allure"].number(pace, {0.5, 2, Unit::Factor});
  field["volume"].number(gain, audio::gainRange);
  out.beatsPerMinute = writtenTempo * pace;
  for (size_t layer = 0; layer < musicLayerIds.size(); ++layer) {
    field.optional(musicLayerIds[layer]).number(out.levels[layer], {0, 2});
    out.levels[layer] *= gain;
  }
}

void describeMusic(Field root, Music& out) {
  root.formatVersion(musicFormat);
  audio::Instruments instruments;
  audio::describeRoom(root.optional("salle"), out.piece.room);
  audio::describeInstruments(root["instruments"], instruments);
  audio::describeScore(root["partition"], out.piece.score);
  audio::describeArrangement(root["arrangement"], out.piece, instruments, musicLayerIds);
  const double tempo = out.piece.score.beatsPerMinute;
  describeMood(root["mixage"]["calme"], out.calm, tempo);
  describeMood(root["mixage"]["debut"], out.start, tempo);
  describeMood(root["mixage"]["fin"], out.panic, tempo);
}

Mood moodOf(const Music& music, Haste haste) {
  if (haste <= calm) return music.calm;
  const double share = std::min((haste - 1.0) / (utmostHaste - 1), 1.0);
  Mood mood{.beatsPerMinute = std::lerp(music.start.beatsPerMinute, music.panic.beatsPerMinute, share)};
  for (size_t layer = 0; layer < mood.levels.size(); ++layer)
    mood.levels[layer] = std::lerp(music.start.levels[layer], music.panic.levels[layer], share);
  return mood;
}

}  // namespace

Haste hasteOf(double urgency) {
  return 1 + static_cast<Haste>(std::lround(std::clamp(urgency, 0.0, 1.0) * (utmostHaste - 1)));
}

Performance performanceOf(const Music& music, Haste haste) {
  const Mood mood = moodOf(music, haste);
  Performance performance{music.piece, mood.levels};
  performance.piece.score.beatsPerMinute = mood.beatsPerMinute;
  return performance;
}

Loaded<Music> loadMusic(const DataFolder& folder) {
  Music music;
  Report report = readJson(folder(std::string(musicFile)), [&](Field root) { describeMusic(root, music); });
  return loadedIfOk(std::move(music), std::move(report));
}

}  // namespace recre::gouter::sound
