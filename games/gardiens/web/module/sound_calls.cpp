// The calls of sound_types.ts. Rendered samples stay in the module's heap.
#include "games/gardiens/web/module/sound_calls.hpp"

#include <stdexcept>

#include <nlohmann/json.hpp>

#include "engine/audio/measures/loudness.hpp"
#include "games/gardiens/bots/player.hpp"

namespace recre::gardiens {

const sound::EffectBook& bookOf(const Call& call) {
  if (!call.module.desk.book) throw std::logic_error("no effects are loaded");
  return *call.module.desk.book;
}

const sound::Orchestras& orchestrasOf(const Call& call) {
  if (!call.module.desk.orchestras) throw std::logic_error("no orchestras are loaded");
  return *call.module.desk.orchestras;
}

const sound::Orchestra& orchestraOf(const Call& call) {
  return orchestrasOf(call)[indexAmong(call.args.at("era"), eraNames)];
}

sound::Mood moodIn(const Call& call) { return choiceOf<sound::Mood>(call.args.at("mood"), sound::moodNames); }

size_t effectIn(const Call& call) {
  const auto effect = bookOf(call).find(call.string("effect"));
  if (!effect) throw std::invalid_argument("no such effect");
  return *effect;
}

Loaded<sound::Excerpt> excerptIn(const Call& call) {
  const sound::Situation& situation =
      sound::situations[indexAmong(call.args.at("situation"), sound::situationNames)];
  const auto scenario = loadScenario(call.content(), call.file(levelPath(std::string(situation.level))));
  if (!scenario.value) return {.report = scenario.report};
  auto excerpt = excerptOf(bookOf(call), situation, [&scenario](const auto& watch) {
    playGame(PlayerKind::Good, scenario.value->setup, sound::situationSeed, watch);
  });
  if (!excerpt) return {.report = {.errors = {sound::notReached(situation)}}};
  return {.value = std::move(excerpt), .report = scenario.report};
}

Json rendered(const Call& call, const audio::Stereo& clip) {
  call.module.desk.sampler.offer(call.module, clip);
  return {{"frames", clip.frames()}};
}

namespace {

Json cueJson(const sound::EffectBook& book, const sound::Cue& cue) {
  Json json = playbackJson(cue.playback);
  json["effect"] = book.effects[cue.effect].id;
  return json;
}

Json readEffects(const Call& call) {
  auto book = sound::loadEffectBook(call.module.folder());
  if (!book.value) return loaded(book.report);
  Json effects = Json::array();
  for (const sound::SoundEffect& effect : book.value->effects) {
    effects.push_back({{"id", effect.id},
                       {"name", toJson(effect.name)},
                       {"description", toJson(effect.description)},
                       {"family", effect.family}});
  }
  Json families = Json::array();
  for (const Text& family : book.value->families) families.push_back(toJson(family));
  call.module.desk.book = std::move(book.value);
  const sound::EffectBook& kept = bookOf(call);
  return loaded(book.report, {{"families", std::move(families)},
                              {"effects", std::move(effects)},
                              {"hum", kept.effects[kept[sound::StockEffect::Hum]].id},
                              {"themeFadeSeconds", sound::themeFadeSeconds}});
}

Json readOrchestras(const Call& call) {
  auto orchestras = sound::loadOrchestras(call.module.folder());
  if (!orchestras.value) return loaded(orchestras.report);
  call.module.desk.orchestras = std::move(orchestras.value);
  return loaded(orchestras.report, true);
}

Json takeSound(const Call& call) {
  const sound::EffectBook& book = bookOf(call);
  const Game& game = call.game();
  const double seconds = call.number("seconds");
  Json cues = Json::array();
  const auto offer = [&](const std::optional<sound::Cue>& cue) {
    const auto admitted = cue ? call.module.desk.gate.admit(book, *cue, seconds) : cue;
    if (admitted) cues.push_back(cueJson(book, *admitted));
  };
  for (const Json& asked : call.args.at("asked")) {
    const auto effect = choiceOf<sound::StockEffect>(asked, sound::stockEffectIds);
    offer(sound::Cue{book[effect]});
  }
  for (const RecentEvent& recent : call.session().takeUnread(Session::Reader::Sound))
    offer(sound::cueFor(book, game, recent.event));
  return {{"cues", std::move(cues)},
          {"mood", sound::moodNames[indexOf(sound::moodOf(game))]},
          {"hum", playbackJson(sound::humOf(book, game))}};
}

Json falls(const Call& call) {
  Json list = Json::array();
  std::multimap<double, const MonsterType*> byLife;
  for (const MonsterType& monster : call.content().numbers.monsters) byLife.emplace(monster.life, &monster);
  for (const auto& [life, monster] : byLife)
    list.push_back(
        {{"monster", monster->id}, {"cue", cueJson(bookOf(call), cueForFall(bookOf(call), *monster))}});
  return list;
}

Json hum(const Call& call) { return playbackJson(humAt(bookOf(call), call.number("heat"))); }

Json effectSamples(const Call& call) {
  return rendered(call, renderEffect(bookOf(call), effectIn(call), orchestraOf(call).toolkit));
}

Json jingleSamples(const Call& call) { return rendered(call, renderMusic(orchestraOf(call), moodIn(call))); }

Json barSamples(const Call& call) {
  const sound::Music& music = orchestraOf(call)[moodIn(call)];
  Sampler& sampler = call.module.desk.sampler;
  Json answer = sampler.offerBar(call.module, music.piece, music.levels, call.args);
  answer["frames"] = sampler.frames();
  return answer;
}

Json mixSituation(const Call& call) {
  const Loaded<sound::Excerpt> excerpt = excerptIn(call);
  if (!excerpt.value) return loaded(excerpt.report);
  size_t frames = 0;
  double peak = audio::decibelsOf(0);
  mixDown(bookOf(call), orchestraOf(call), *excerpt.value,
          [&](audio::Stereo sum, const audio::Stereo& effects) {
            sum.add(effects);
            frames += sum.frames();
            peak = std::max(peak, audio::peakLevel(sum));
          });
  return loaded(excerpt.report, {{"seconds", audio::secondsOf(frames)}, {"peak", peak}});
}

}  // namespace

Calls soundCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"loadEffects", readEffects},
      {"loadOrchestras", readOrchestras},
      {"takeSound", takeSound},
      {"falls", falls},
      {"hum", hum},
      {"renderEffect", effectSamples},
      {"renderJingle", jingleSamples},
      {"renderBar", barSamples},
      {"mixSituation", mixSituation},
  });
  return calls;
}

}  // namespace recre::gardiens
