#include "games/gardiens/service/online/seasons.hpp"

namespace recre::gardiens::online {
namespace {

uint32_t rankedSeedOf(const Scenario& scenario) { return scenario.setup->numbers.survival.rankedSeed; }

}  // namespace

std::vector<Season> seasonsOf(server::Database& database, const std::string& arena) {
  std::vector<Season> seasons;
  server::Rows row =
      database.query("SELECT id, number, started FROM seasons WHERE arena = ? ORDER BY number", arena);
  while (row.next()) seasons.push_back({row[0].getInt64(), arena, row[1].getInt(), row.time(2)});
  return seasons;
}

std::optional<Ground> groundOf(server::Database& database, const Season& season) {
  server::Rows row = database.query("SELECT blank_game FROM seasons WHERE id = ?", season.id);
  if (!row.next()) return std::nullopt;
  const auto file = readRecording({"", row[0].getString()}).value;
  if (!file) return std::nullopt;
  return Ground{file->scenario, termsOf(file->scenario, file->recording.seed)};
}

int startSeason(server::Database& database, const std::string& arena, const Scenario& scenario,
                server::Time now) {
  database.run(
      "INSERT INTO seasons SELECT NULL, ?1, coalesce(max(number), 0) + 1, ?2, ?3 FROM seasons WHERE arena = "
      "?1",
      arena, now, writeRecording(scenario, {.seed = rankedSeedOf(scenario)}));
  return seasonsOf(database, arena).back().number;
}

void renewSeasons(server::Database& database, const Arenas& arenas, server::Time now) {
  database.transact([&] {
    for (const auto& [arena, scenario] : arenas) {
      const std::vector<Season> seasons = seasonsOf(database, arena);
      const auto ground = seasons.empty() ? std::nullopt : groundOf(database, seasons.back());
      if (!ground || ground->terms != termsOf(scenario, rankedSeedOf(scenario)))
        startSeason(database, arena, scenario, now);
    }
  });
}

}  // namespace recre::gardiens::online
