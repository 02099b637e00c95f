#include "games/gardiens/service/sound/sound_data.hpp"

#include "games/gardiens/bots/player.hpp"

namespace recre::gardiens::sound {

std::optional<SoundData> loadSoundData(const Workbench& bench) {
  Loaded<EffectBook> book = loadEffectBook(bench.folder());
  Loaded<Orchestras> orchestras = loadOrchestras(bench.folder());
  bench.explain(book.report);
  bench.explain(orchestras.report);
  if (!book.value || !orchestras.value) return std::nullopt;
  return SoundData{std::move(*book.value), std::move(*orchestras.value)};
}

std::optional<PlayedSituation> playSituation(const Workbench& bench, const EffectBook& book,
                                             const Situation& situation) {
  const std::optional<Scenario> scenario = bench.loadOrExplain(std::string(situation.level));
  if (!scenario) return std::nullopt;
  auto excerpt = excerptOf(book, situation, [&](const auto& watch) {
    playGame(PlayerKind::Good, scenario->setup, situationSeed, watch);
  });
  if (excerpt) return PlayedSituation{scenario->setup->level.era, std::move(*excerpt)};
  bench.explain({.errors = {notReached(situation)}});
  return std::nullopt;
}

}  // namespace recre::gardiens::sound
