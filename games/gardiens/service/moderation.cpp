#include "games/gardiens/service/moderation.hpp"

#include <iostream>

#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "engine/core/lists.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/table.hpp"
#include "engine/platform/typed_words.hpp"
#include "games/gardiens/service/online/online.hpp"
#include "games/gardiens/service/online/schema.hpp"

namespace recre::gardiens {
namespace {

// A mistyped folder must not become an empty database. `work` returns what stopped it, if anything.
int withDatabase(const Workbench& bench, const ScoresOptions& options,
                 const std::function<std::optional<Problem>(server::Database&)>& work) {
  const std::filesystem::path folder = platform::pathFromUtf8(options.dataFolder);
  std::optional<Problem> problem = Problem{"no-database"};
  try {
    if (std::filesystem::exists(online::schema().fileIn(folder))) {
      server::Database database = online::openDatabase(folder);
      problem = work(database);
    }
  } catch (const server::StoreError& error) {
    problem = error.problem;
  }
  if (!problem) return platform::done;
  if (problem->file.empty()) problem->file = options.dataFolder;
  bench.explain({.errors = {*problem}});
  return platform::badInput;
}

std::string chosenArena(const Workbench& bench, const ScoresOptions& options) {
  const std::vector<std::string>& arenas = bench.content().campaign.arenas;
  return options.arena.empty() && !arenas.empty() ? arenas.front() : foldName(options.arena);
}

// One that is built in, but that this server never opened, is no slip of the finger.
Problem noSuchArena(const Workbench& bench, const std::string& arena) {
  const std::vector<std::string>& arenas = bench.content().campaign.arenas;
  if (isAmong(arena, arenas)) return {"no-such-arena", "", "", {{"arena", arena}}};
  return platform::unknownName("ARENA", arena, arenas);
}

void printDeed(const Workbench& bench, const ScoresOptions& options, const std::string& code,
               const Json& deed) {
  Parameters parameters;
  for (const auto& field : deed.items()) {
    const Json& value = field.value();
    parameters.emplace_back(field.key(), value.is_string() ? value.get<std::string>() : toText(value));
  }
  std::cout << (options.json ? toText(deed) : bench.word(code, parameters)) << '\n';
}

std::string scoresJson(const online::Season& season, const std::vector<online::Score>& scores) {
  Json rows = Json::array();
  for (const online::Score& score : scores) {
    rows.push_back({{"id", score.id},
                    {"nickname", score.nickname},
                    {"waves", score.waves},
                    {"kills", score.kills},
                    {"date", server::isoTime(score.ranked)},
                    {"recording", score.game}});
  }
  return toText({{"arena", season.arena}, {"season", season.number}, {"scores", std::move(rows)}}) + "\n";
}

// The nickname comes last: wide or right-to-left letters then move no other column.
std::string scoresTable(const Workbench& bench, const online::Season& season,
                        const std::vector<online::Score>& scores) {
  platform::Table table(1);
  for (const char* column : {"place", "id", "waves", "kills", "date", "game", "nickname"})
    table.front().push_back(bench.word(std::string("scores-") + column));
  for (const online::Score& score : scores) {
    table.push_back({std::to_string(table.size()), std::to_string(score.id), std::to_string(score.waves),
                     std::to_string(score.kills), server::isoTime(score.ranked), score.game,
                     printable(score.nickname, score.nickname.size())});
  }
  const Parameters title = {{"arena", season.arena},
                            {"season", std::to_string(season.number)},
                            {"date", server::isoDate(server::dayOf(season.started))}};
  return bench.word("scores-title", title) + "\n" + platform::layOut(table);
}

}  // namespace

int runListScores(const Workbench& bench, const ScoresOptions& options) {
  return withDatabase(bench, options, [&](server::Database& database) -> std::optional<Problem> {
    const std::string arena = chosenArena(bench, options);
    const std::vector<online::Season> seasons = online::seasonsOf(database, arena);
    if (seasons.empty()) return noSuchArena(bench, arena);
    if (options.season > std::ssize(seasons))
      return Problem{"no-such-season", "", "", {{"current", std::to_string(seasons.size())}}};
    const online::Season& season = options.season == 0 ? seasons.back() : seasons[options.season - 1];
    const std::vector<online::Score> scores = online::scoresOf(database, season.id);
    std::cout << (options.json ? scoresJson(season, scores) : scoresTable(bench, season, scores));
    return std::nullopt;
  });
}

int runRemoveScore(const Workbench& bench, const ScoresOptions& options) {
  return withDatabase(bench, options, [&](server::Database& database) -> std::optional<Problem> {
    const Parameters id = {{"id", std::to_string(options.scoreId)}};
    if (!online::removeScore(database, options.scoreId)) return Problem{"no-such-score", "", "", id};
    printDeed(bench, options, "score-removed", {{"id", options.scoreId}});
    return std::nullopt;
  });
}

int runForgetNickname(const Workbench& bench, const ScoresOptions& options) {
  return withDatabase(bench, options, [&](server::Database& database) -> std::optional<Problem> {
    const auto [scores, recordings] = online::forgetNickname(database, options.nickname);
    if (scores + recordings == 0)
      return Problem{"no-such-nickname", "", "", {{"nickname", options.nickname}}};
    printDeed(bench, options, "nickname-forgotten", {{"scores", scores}, {"recordings", recordings}});
    return std::nullopt;
  });
}

int runNewSeason(const Workbench& bench, const ScoresOptions& options) {
  const Loaded<online::Levels> levels = online::loadLevels(bench.content(), bench.folder());
  bench.explain(levels.report);
  if (!levels.value) return platform::badInput;
  return withDatabase(bench, options, [&](server::Database& database) -> std::optional<Problem> {
    const std::string arena = chosenArena(bench, options);
    const auto found = levels.value->arenas.find(arena);
    if (found == levels.value->arenas.end()) return noSuchArena(bench, arena);
    const int number = online::startSeason(database, arena, found->second, server::systemTime());
    printDeed(bench, options, "season-started", {{"arena", arena}, {"season", number}});
    return std::nullopt;
  });
}

}  // namespace recre::gardiens
