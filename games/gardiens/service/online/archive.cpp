#include "games/gardiens/service/online/archive.hpp"

#include <fmt/core.h>

#include "server/store/packing.hpp"
#include "server/store/secrets.hpp"

namespace recre::gardiens::online {
namespace {

using server::Database;
using server::Rows;

constexpr size_t idDigits = 16;

// A query whose rows `summaryIn` reads; `more` columns follow.
std::string selectGames(std::string_view more, std::string_view condition) {
  return fmt::format(
      "SELECT id, shelf, received, level, coalesce(nullif(nickname, ''), (SELECT nickname FROM scores WHERE "
      "recording = recordings.id), ''), browser, steps, waves, kills{} FROM recordings WHERE {}",
      more, condition);
}

GameSummary summaryIn(const Rows& row) {
  return {.id = row[0].getString(),
          .shelf = static_cast<Shelf>(row[1].getInt()),
          .received = row.time(2),
          .level = row[3].getString(),
          .nickname = row[4].getString(),
          .browser = row[5].getString(),
          .steps = row[6].getInt64(),
          .waves = row[7].getInt(),
          .kills = row[8].getInt()};
}

std::vector<GameSummary> summariesIn(Rows&& rows) {
  std::vector<GameSummary> summaries;
  while (rows.next()) summaries.push_back(summaryIn(rows));
  return summaries;
}

std::optional<std::string> firstId(Rows&& rows) {
  return rows.next() ? std::optional(rows[0].getString()) : std::nullopt;
}

}  // namespace

std::string storeGame(Database& database, const GameSummary& summary, const std::string& text,
                      const std::string& uploadKey) {
  const int shelf = static_cast<int>(summary.shelf);
  const std::string key = uploadKey.empty() ? "" : server::digestOf(uploadKey);
  const std::string digest = server::digestOf(
      fmt::format("{}\n{}\n{}\n{}\n{}", key, shelf, summary.nickname, summary.browser, text));
  if (auto same = firstId(database.query("SELECT id FROM recordings WHERE digest = ?", digest))) return *same;

  const std::string packed = server::pack(text);
  std::string id;
  database.transact([&] {
    id = firstId(database.query("SELECT id FROM recordings WHERE upload_key = ?", key))
             .value_or(server::randomHex(idDigits));
    if (database.integer("SELECT 1 FROM scores WHERE recording = ?", id)) return;
    database.run("DELETE FROM recordings WHERE id = ?", id);
    database.run("INSERT INTO recordings VALUES (NULL, ?, ?, nullif(?, ''), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 id, digest, key, shelf, summary.received, summary.level, summary.nickname, summary.browser,
                 summary.steps, summary.waves, summary.kills, static_cast<int64_t>(text.size()),
                 server::Blob{packed});
  });
  return id;
}

std::optional<StoredGame> findGame(Database& database, const std::string& id) {
  Rows row = database.query(selectGames(", digest, size, packed", "id = ?").c_str(), id);
  if (!row.next()) return std::nullopt;
  return StoredGame{.summary = summaryIn(row),
                    .text = server::unpack(row[11].getString(), row[10].getUInt()),
                    .digest = row[9].getString()};
}

bool isUnchanged(Database& database, const StoredGame& game) {
  return database
      .integer("SELECT 1 FROM recordings WHERE id = ? AND digest = ?", game.summary.id, game.digest)
      .has_value();
}

std::vector<GameSummary> latestGames(Database& database, Shelf shelf, const std::string& level, int count) {
  const std::string ofLevel = level.empty() ? "" : "AND level = ?2 ";
  const std::string sql =
      selectGames("", "shelf = ?1 " + ofLevel + "ORDER BY received DESC, serial DESC LIMIT ?3");
  return summariesIn(database.query(sql.c_str(), static_cast<int>(shelf), level, count));
}

void dropOldGames(Database& database, server::Time now) {
  // In batches, so that a server long stopped does not hold the lock for long.
  const char* drop =
      "DELETE FROM recordings WHERE serial IN (SELECT serial FROM recordings WHERE shelf = ? AND received < "
      "? "
      "AND id NOT IN (SELECT recording FROM scores) LIMIT 500)";
  for (const Shelf shelf : {Shelf::Shared, Shelf::Trial, Shelf::Private}) {
    const server::Time oldest = now - std::chrono::days(shelf == Shelf::Private ? 30 : 365);
    for (int dropped = 1; dropped > 0;) dropped = database.run(drop, static_cast<int>(shelf), oldest);
  }
}

}  // namespace recre::gardiens::online
