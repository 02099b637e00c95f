// The calls of sound_types.ts. Rendered samples stay in the module's heap.
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "games/gouter/web/module/calls.hpp"

namespace recre::gouter {
namespace {

const sound::EffectBook& bookOf(const Call& call) {
  if (!call.module.desk.book) throw std::logic_error("no effects are loaded");
  return *call.module.desk.book;
}

sound::Listener& listenerOf(const Call& call) {
  std::optional<sound::Listener>& listener = call.module.desk.listener;
  return listener ? *listener : listener.emplace(bookOf(call), call.content().materials);
}

Json cueJson(const sound::Cue& cue) {
  Json json = playbackJson(cue.playback);
  json["clip"] = cue.clip;
  return json;
}

Json listSoundFiles(const Call& /*call*/) { return Json::array({sound::effectsFile, sound::musicFile}); }

Json readSound(const Call& call) {
  const DataFolder folder = call.module.folder();
  auto book = sound::loadEffectBook(folder);
  auto music = sound::loadMusic(folder);
  book.report.append(music.report);
  if (!book.report.ok()) return loaded(book.report);
  call.module.desk = {.book = std::move(book.value), .music = std::move(music.value)};
  return loaded(book.report, {{"clips", bookOf(call).clips.size()}, {"calm", sound::calm}});
}

Json hearFrame(const Call& call) {
  const Sight* sight = call.module.sight;
  Json cues = Json::array();
  if (sight != nullptr) {
    for (const sound::Cue& cue : listenerOf(call).hear(sight->scene, sight->news, sight->own, secondsNow()))
      cues.push_back(cueJson(cue));
  }
  return {{"cues", std::move(cues)}, {"haste", sound::hasteOf(sight != nullptr ? sight->scene.urgency : 0)}};
}

Json askEffect(const Call& call) {
  const auto cue = listenerOf(call).ask(call.string("effect"), secondsNow());
  return cue ? cueJson(*cue) : Json();
}

Json clipSamples(const Call& call) {
  const sound::EffectBook& book = bookOf(call);
  const int clip = call.integer("clip", 0, static_cast<int>(book.clips.size()) - 1);
  call.module.desk.sampler.offer(call.module, renderClip(book, clip));
  return nullptr;
}

Json barSamples(const Call& call) {
  SoundDesk& desk = call.module.desk;
  if (!desk.music) throw std::logic_error("no music is loaded");
  const auto [piece, levels] =
      performanceOf(*desk.music, call.integer("haste", sound::calm, sound::utmostHaste));
  return desk.sampler.offerBar(call.module, piece, levels, call.args);
}

}  // namespace

Calls soundCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"soundFiles", listSoundFiles},
      {"loadSound", readSound},
      {"hear", hearFrame},
      {"askEffect", askEffect},
      {"renderClip", clipSamples},
      {"renderBar", barSamples},
  });
  return calls;
}

}  // namespace recre::gouter
