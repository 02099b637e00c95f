#include "games/gardiens/sound/measures/timeline.hpp"

#include "engine/audio/measures/loudness.hpp"
#include "engine/core/step_clock.hpp"
#include "games/gardiens/sound/measures/targets.hpp"

namespace recre::gardiens::sound {
namespace {

double magnitudeAt(const audio::Stereo& sound, size_t frame) {
  return std::max(std::abs(sound.left[frame]), std::abs(sound.right[frame]));
}

std::vector<MixTimeline::Moment> momentsOf(const Stems& stems) {
  // Loudness is read every 10 ms, over the 400 ms that follow.
  constexpr size_t readingsPerMoment = 10;
  constexpr size_t readingsToCentre = 20;
  const std::vector<double> music = audio::momentaryLoudness(stems.music);
  const std::vector<double> effects = audio::momentaryLoudness(stems.effects);
  const size_t count = stems.music.frames() / audio::framesIn(MixTimeline::secondsApart);
  std::vector<MixTimeline::Moment> moments;
  for (const double peak : waveformOf(stems.sum(), count)) {
    const size_t centre = std::max(moments.size() * readingsPerMoment, readingsToCentre);
    const size_t first = std::min(centre - readingsToCentre, music.size() - 1);
    MixTimeline::Moment moment{.musicLufs = std::max(music[first], audio::silentLufs),
                               .effectsLufs = std::max(effects[first], audio::silentLufs),
                               .headroomDb = -audio::decibelsOf(peak)};
    for (size_t reading = first; reading < std::min(first + readingsPerMoment, music.size()); ++reading)
      moment.isCovered = moment.isCovered || audio::isCovered(music[reading], effects[reading], coveringLu);
    moments.push_back(moment);
  }
  return moments;
}

}  // namespace

audio::Stereo audiblePartOf(const audio::Stereo& sound) {
  constexpr double audibleDb = 50;
  const double faintest = std::pow(10, (audio::peakLevel(sound) - audibleDb) / 20);
  size_t frames = sound.frames();
  while (frames > 0 && magnitudeAt(sound, frames - 1) < faintest) --frames;
  return sound.slice(0, frames);
}

std::vector<double> waveformOf(const audio::Stereo& sound, size_t columns) {
  std::vector<double> peaks(columns);
  const double framesPerColumn = static_cast<double>(sound.frames()) / static_cast<double>(columns);
  size_t frame = 0;
  for (size_t column = 0; column < columns; ++column) {
    const auto end = static_cast<size_t>(std::llround(framesPerColumn * static_cast<double>(column + 1)));
    for (; frame < end; ++frame) peaks[column] = std::max(peaks[column], magnitudeAt(sound, frame));
  }
  return peaks;
}

MixTimeline timelineOf(const EffectBook& book, const Excerpt& excerpt, const Stems& stems) {
  MixTimeline timeline{.moments = momentsOf(stems), .byEffect = std::vector<PlayCount>(book.effects.size())};
  for (size_t step = 0; step < excerpt.size(); ++step) {
    if (step % stepsPerSecond == 0) timeline.bySecond.emplace_back();
    for (const Cue& cue : excerpt[step].cues) {
      ++timeline.bySecond.back().played;
      ++timeline.byEffect[cue.effect].played;
    }
    for (const size_t effect : excerpt[step].refused) {
      ++timeline.bySecond.back().refused;
      ++timeline.byEffect[effect].refused;
    }
  }
  return timeline;
}

}  // namespace recre::gardiens::sound
