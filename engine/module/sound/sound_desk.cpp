#include "engine/module/sound/sound_desk.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "engine/module/calls.hpp"

namespace recre {
namespace {

struct SoundCall {
  SoundDesk& desk;
  PageModule& module;
  const Json& args;

  // The entry of `book` that argument `key` names.
  template <typename Book>
  const auto& named(const Book& book, const char* key) const {
    const auto* found = book.find(args.at(key).get<std::string>());
    if (found == nullptr) throw std::invalid_argument("unknown name " + toText(args.at(key)));
    return *found;
  }
};

Json listSoundFiles(const SoundCall& /*call*/) {
  return Json::array({audio::effectBookFile, audio::songBookFile});
}

Json loadSound(const SoundCall& call) {
  const DataFolder folder = call.module.folder();
  auto effects = audio::loadEffectBook(folder);
  auto songs = audio::loadSongBook(folder);
  effects.report.append(songs.report);
  if (!effects.value || !songs.value) return loaded(effects.report);
  call.desk = {.effects = std::move(*effects.value), .songs = std::move(*songs.value)};
  Json ids = Json::array();
  for (const audio::ComposedEffect& effect : call.desk.effects.effects) ids.push_back(effect.id);
  return loaded(effects.report, std::move(ids));
}

Json admitEffect(const SoundCall& call) {
  const audio::EffectBook& book = call.desk.effects;
  const audio::ComposedEffect& effect = call.named(book, "effect");
  const auto pan = call.args.at("pan").get<double>();
  const auto playback = call.desk.gate.admit({static_cast<size_t>(&effect - book.effects.data()),
                                              lengthOf(book, effect), effect.limit, effect.variation},
                                             {.gain = audio::panCorrection(pan), .pan = pan},
                                             call.args.at("seconds").get<double>());
  return playback ? playbackJson(*playback) : Json();
}

Json effectSamples(const SoundCall& call) {
  call.desk.sampler.offer(call.module,
                          renderEffect(call.desk.effects, call.named(call.desk.effects, "effect")));
  return nullptr;
}

Json barSamples(const SoundCall& call) {
  const audio::SongMood& mood = call.named(call.desk.songs, "mood");
  return call.desk.sampler.offerBar(call.module, mood.piece, mood.levels, call.args);
}

constexpr auto deskCalls = std::to_array<CallEntry<SoundCall>>({
    {"soundFiles", listSoundFiles},
    {"loadSound", loadSound},
    {"admitEffect", admitEffect},
    {"renderEffect", effectSamples},
    {"renderBar", barSamples},
});

}  // namespace

bool SoundDesk::knows(std::string_view call) {
  return std::any_of(deskCalls.begin(), deskCalls.end(),
                     [call](const auto& known) { return known.name == call; });
}

Json SoundDesk::answer(PageModule& module, std::string_view call, const Json& args) {
  return callNamed<SoundCall>(call, {deskCalls}).answer({*this, module, args});
}

}  // namespace recre
