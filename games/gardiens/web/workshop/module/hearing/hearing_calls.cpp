// The calls of calls.ts.
#include <stdexcept>
#include <variant>

#include <nlohmann/json.hpp>

#include "engine/audio/measures/spectrum.hpp"
#include "engine/audio/sequencer.hpp"
#include "games/gardiens/sound/measures/targets.hpp"
#include "games/gardiens/sound/measures/timeline.hpp"
#include "games/gardiens/web/module/sound_calls.hpp"
#include "games/gardiens/web/workshop/module/topics.hpp"

namespace recre::gardiens::workshop {
namespace {

using sound::SoundMeasure;

Json jsonOfMeasures(const std::vector<SoundMeasure>& measures) {
  Json byName = Json::object();
  for (const SoundMeasure& measure : measures) {
    Json entry = {{"value", measure.value},
                  {"decimals", measure.decimals},
                  {"standing", sound::soundStandingNames[indexOf(measure.standing())]}};
    if (measure.atLeast) entry["atLeast"] = *measure.atLeast;
    if (const auto most = measure.atMost ? measure.atMost : measure.advisedAtMost) entry["atMost"] = *most;
    byName[measure.name] = std::move(entry);
  }
  return byName;
}

Json jsonOfCount(sound::PlayCount count) { return {{"played", count.played}, {"refused", count.refused}}; }

// Jobs keep their own copy of the data, so other calls may load other files meanwhile.
class MusicJob {
 public:
  MusicJob(const sound::Orchestra& orchestra, sound::Mood mood) : music_(orchestra[mood]), mood_(mood) {}

  double advance() {
    pass_.add(sequencer_.playBar(music_.piece, music_.levels), pass_.frames());
    return static_cast<double>(++bars_) / static_cast<double>(music_.piece.score.bars());
  }

  Json finish() {
    if (isJingle(mood_)) pass_.add(sequencer_.ringOut(), pass_.frames());
    return jsonOfMeasures(measurePass(pass_, mood_));
  }

 private:
  sound::Music music_;
  sound::Mood mood_;
  audio::Sequencer sequencer_;
  audio::Stereo pass_;
  size_t bars_ = 0;
};

class SituationJob {
 public:
  SituationJob(sound::EffectBook book, sound::Orchestra orchestra, sound::Excerpt excerpt)
      : book_(std::move(book)),
        orchestra_(std::move(orchestra)),
        excerpt_(std::move(excerpt)),
        mixer_(book_, orchestra_, excerpt_) {}

  double advance() {
    stems_.append(mixer_.nextBar());
    return mixer_.progress();
  }

  [[nodiscard]] Json finish() const {
    const sound::MixTimeline timeline = timelineOf(book_, excerpt_, stems_);
    Json study = {{"measures", jsonOfMeasures(measureMix(excerpt_, stems_))},
                  {"secondsApart", sound::MixTimeline::secondsApart},
                  {"coveringLu", sound::coveringLu},
                  {"leastHeadroom", -sound::highestPeakDb},
                  {"byEffect", Json::object()}};
    for (const auto& [music, effects, isCovered, headroom] : timeline.moments) {
      study["moments"].push_back(
          {{"music", music}, {"effects", effects}, {"isCovered", isCovered}, {"headroom", headroom}});
    }
    for (const sound::PlayCount count : timeline.bySecond) study["bySecond"].push_back(jsonOfCount(count));
    for (size_t effect = 0; effect < book_.effects.size(); ++effect) {
      const sound::PlayCount count = timeline.byEffect[effect];
      if (count.played + count.refused > 0) study["byEffect"][book_.effects[effect].id] = jsonOfCount(count);
    }
    return study;
  }

  [[nodiscard]] audio::Stereo heard() const { return stems_.sum(); }

 private:
  sound::EffectBook book_;
  sound::Orchestra orchestra_;
  sound::Excerpt excerpt_;
  sound::BarMixer mixer_;
  sound::Stems stems_;
};

struct HearingDesk {
  std::optional<std::variant<MusicJob, SituationJob>> job;
  double progress = 0;
};

Json hearEffect(const Call& call) {
  const sound::EffectBook& book = bookOf(call);
  const size_t effect = effectIn(call);
  const Json& size = call.args.at("picture");
  std::vector<Color>& pixels = call.module.pixels;
  pixels.clear();
  Json eras = Json::array();
  for (const sound::Orchestra& orchestra : orchestrasOf(call)) {
    const sound::HeardEffect heard = sound::hearEffect(book, orchestra.toolkit, {effect});
    const audio::Stereo audible = sound::audiblePartOf(heard.sound);
    std::vector<double> waveform;
    if (!size.is_null()) {
      const Image picture = audio::spectrogramOf(audible, size.at("width"), size.at("height"));
      pixels.insert(pixels.end(), picture.pixels.begin(), picture.pixels.end());
      waveform = sound::waveformOf(audible, picture.width);
    }
    eras.push_back({{"lufs", heard.lufs},
                    {"seconds", audio::secondsOf(audible.frames())},
                    {"waveform", waveform},
                    {"measures", jsonOfMeasures(heard.measures)}});
  }
  call.module.offer(pixels);
  return {{"role", sound::roleNames[indexOf(book.effects[effect].role)]},
          {"hertz", {audio::spectrogramLowestHertz, audio::sampleRate / 2}},
          {"eras", std::move(eras)}};
}

Json levelsBesideMusic(const Call& call) {
  Json eras = Json::array();
  for (const auto& measures : measureLevels(choiceOf<sound::Role>(call.args.at("role"), sound::roleNames),
                                            call.args.at("effect").get<sound::LufsByEra>(),
                                            call.args.at("music").get<sound::LufsByEra>()))
    eras.push_back(jsonOfMeasures(measures));
  return eras;
}

Json admitEffect(const Call& call) {
  const auto cue = call.module.desk.gate.admit(bookOf(call), {effectIn(call)}, call.args.at("seconds"));
  return cue ? playbackJson(cue->playback) : Json();
}

Json situationLevels(const Call& /*call*/) {
  Json paths = Json::object();
  for (const sound::Situation& situation : sound::situations)
    paths[std::string(situation.id)] = levelPath(std::string(situation.level));
  return paths;
}

Json beginMusic(const Call& call) {
  auto& desk = deskOf<HearingDesk>(call);
  desk.job.emplace(std::in_place_type<MusicJob>, orchestraOf(call), moodIn(call));
  desk.progress = 0;
  return nullptr;
}

Json beginSituation(const Call& call) {
  Loaded<sound::Excerpt> excerpt = excerptIn(call);
  if (!excerpt.value) return loaded(excerpt.report);
  auto& desk = deskOf<HearingDesk>(call);
  desk.job.emplace(std::in_place_type<SituationJob>, bookOf(call), orchestraOf(call),
                   std::move(*excerpt.value));
  desk.progress = 0;
  return loaded(excerpt.report, true);
}

Json hearBar(const Call& call) {
  auto& [job, progress] = deskOf<HearingDesk>(call);
  if (!job) throw std::logic_error("nothing is being heard");
  if (progress < 1) progress = std::visit([](auto& begun) { return begun.advance(); }, *job);
  return progress;
}

std::variant<MusicJob, SituationJob>& finishedJob(const Call& call) {
  auto& [job, progress] = deskOf<HearingDesk>(call);
  if (!job || progress < 1) throw std::logic_error("nothing has been heard to its end");
  return *job;
}

Json measureMusicHeard(const Call& call) { return std::get<MusicJob>(finishedJob(call)).finish(); }

Json measureSituationHeard(const Call& call) { return std::get<SituationJob>(finishedJob(call)).finish(); }

Json renderSituationHeard(const Call& call) {
  return rendered(call, std::get<SituationJob>(finishedJob(call)).heard());
}

}  // namespace

Calls hearingCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"hearEffect", hearEffect},
      {"levelsBesideMusic", levelsBesideMusic},
      {"admitEffect", admitEffect},
      {"situationLevels", situationLevels},
      {"beginMusic", beginMusic},
      {"beginSituation", beginSituation},
      {"hearBar", hearBar},
      {"measureMusicHeard", measureMusicHeard},
      {"measureSituationHeard", measureSituationHeard},
      {"renderSituationHeard", renderSituationHeard},
  });
  return calls;
}

}  // namespace recre::gardiens::workshop
