#include <cstdint>
#include <map>

#include "engine/audio/sequencer.hpp"
#include "engine/core/step_clock.hpp"
#include "games/gardiens/sound/measures/situations.hpp"

namespace recre::gardiens::sound {
namespace {

constexpr size_t framesPerStep = audio::sampleRate / stepsPerSecond;

class MusicTrack {
 public:
  MusicTrack(const Orchestra& orchestra, const Excerpt& excerpt) : orchestra_(orchestra), excerpt_(excerpt) {
    const auto ending = std::find_if(excerpt.begin(), excerpt.end(),
                                     [](const HeardStep& step) { return isJingle(step.mood); });
    if (ending != excerpt.end()) endFrame_ = (ending - excerpt.begin()) * framesPerStep;
  }

  // The bar that starts on `frame`. The one in which the game ends brings all of the jingle with it.
  audio::Stereo barAt(size_t frame) {
    if (frame >= endFrame_) return audio::Stereo(audio::sampleRate);
    const Music& music = orchestra_[excerpt_[frame / framesPerStep].mood];
    audio::Stereo bar = sequencer_.playBar(music.piece, music.levels);
    if (frame + bar.frames() < endFrame_) return bar;

    const size_t end = endFrame_ - frame;
    bar.add(sequencer_.playBar(music.piece, music.levels), bar.frames());
    bar.fadeOut(end, end + audio::framesIn(themeFadeSeconds));
    bar.add(renderMusic(orchestra_, excerpt_.back().mood), end);
    return bar;
  }

 private:
  const Orchestra& orchestra_;
  const Excerpt& excerpt_;
  audio::Sequencer sequencer_;
  size_t endFrame_ = SIZE_MAX;
};

class EffectsTrack {
 public:
  EffectsTrack(const EffectBook& book, const audio::Toolkit& toolkit, const Excerpt& excerpt)
      : book_(book),
        toolkit_(toolkit),
        excerpt_(excerpt),
        hum_(renderEffect(book, book[StockEffect::Hum], toolkit)) {}

  // The frames that follow `frame`, which is where the last call stopped.
  audio::Stereo take(size_t frame, size_t count) {
    for (; nextStep_ * framesPerStep < frame + count; ++nextStep_) {
      const size_t at = nextStep_ * framesPerStep - frame;
      const HeardStep& step = excerpt_[nextStep_];
      waiting_.growTo(at + framesPerStep);
      hum_.addTo(waiting_, at, at + framesPerStep, step.hum);
      for (const Cue& cue : step.cues) audio::addClip(waiting_, clipOf(cue.effect), at, cue.playback);
    }
    return waiting_.takeFront(count);
  }

 private:
  const audio::Stereo& clipOf(size_t effect) {
    if (!clips_.contains(effect)) clips_[effect] = renderEffect(book_, effect, toolkit_);
    return clips_[effect];
  }

  const EffectBook& book_;
  const audio::Toolkit& toolkit_;
  const Excerpt& excerpt_;
  audio::LoopPlayer hum_;
  std::map<size_t, audio::Stereo> clips_;
  audio::Stereo waiting_;
  size_t nextStep_ = 0;
};

}  // namespace

struct BarMixer::Tracks {
  MusicTrack music;
  EffectsTrack effects;
  size_t end = 0;
  size_t frame = 0;
};

BarMixer::BarMixer(const EffectBook& book, const Orchestra& orchestra, const Excerpt& excerpt)
    : tracks_(std::make_unique<Tracks>(Tracks{
          {orchestra, excerpt}, {book, orchestra.toolkit, excerpt}, excerpt.size() * framesPerStep})) {}

BarMixer::~BarMixer() = default;

double BarMixer::progress() const {
  return tracks_->frame < tracks_->end ? audio::secondsOf(tracks_->frame) / audio::secondsOf(tracks_->end)
                                       : 1;
}

Stems BarMixer::nextBar() {
  auto& [music, effects, end, frame] = *tracks_;
  Stems bar{.music = music.barAt(frame)};
  bar.music.resize(std::min(bar.music.frames(), end - frame));
  bar.effects = effects.take(frame, bar.music.frames());
  frame += bar.music.frames();
  return bar;
}

void mixDown(const EffectBook& book, const Orchestra& orchestra, const Excerpt& excerpt,
             const std::function<void(const audio::Stereo& music, const audio::Stereo& effects)>& hear) {
  for (BarMixer mixer(book, orchestra, excerpt); mixer.progress() < 1;) {
    const Stems bar = mixer.nextBar();
    hear(bar.music, bar.effects);
  }
}

void Stems::append(const Stems& next) {
  music.add(next.music, music.frames());
  effects.add(next.effects, effects.frames());
}

audio::Stereo Stems::sum() const {
  audio::Stereo both = music;
  both.add(effects);
  return both;
}

Stems stemsOf(const EffectBook& book, const Orchestra& orchestra, const Excerpt& excerpt) {
  Stems stems;
  for (BarMixer mixer(book, orchestra, excerpt); mixer.progress() < 1;) stems.append(mixer.nextBar());
  return stems;
}

}  // namespace recre::gardiens::sound
