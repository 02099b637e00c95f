#include "games/gardiens/service/online/ranking.hpp"

#include <algorithm>

#include "games/gardiens/service/online/archive.hpp"
#include "games/gardiens/service/online/nickname.hpp"

namespace recre::gardiens::online {
namespace {

template <typename... Values>
std::vector<Score> scoresWhere(server::Database& database, const std::string& condition,
                               const Values&... values) {
  const std::string sql =
      "SELECT scores.id, season, scores.nickname, scores.waves, scores.kills, ranked, recording, shelf "
      "FROM scores JOIN recordings ON recordings.id = recording WHERE " +
      condition + " ORDER BY scores.waves DESC, scores.kills DESC, scores.id";
  std::vector<Score> scores;
  for (server::Rows row = database.query(sql.c_str(), values...); row.next();) {
    scores.push_back({row[0].getInt64(), row[1].getInt64(), row[2].getString(), row[3].getInt(),
                      row[4].getInt(), row.time(5), row[6].getString(),
                      static_cast<Shelf>(row[7].getInt()) != Shelf::Private});
  }
  return scores;
}

std::vector<std::string> spellingsOf(server::Database& database, const std::string& nickname) {
  const std::string key = nicknameKey(cleanNickname(nickname).value_or(""));
  std::vector<std::string> spellings;
  server::Rows row = database.query(
      "SELECT nickname FROM scores UNION SELECT nickname FROM recordings WHERE nickname != ''");
  while (row.next()) {
    if (nicknameKey(row[0].getString()) == key) spellings.push_back(row[0].getString());
  }
  return spellings;
}

}  // namespace

std::vector<Score> scoresOf(server::Database& database, int64_t season) {
  return scoresWhere(database, "season = ?", season);
}

std::optional<Score> scoreOfFight(server::Database& database, const std::string& arena,
                                  const std::string& fight) {
  const auto scores =
      scoresWhere(database, "fight = ? AND season IN (SELECT id FROM seasons WHERE arena = ?)", fight, arena);
  return scores.empty() ? std::nullopt : std::optional(scores.front());
}

Standing standingOf(server::Database& database, const Score& score) {
  const std::vector<Score> scores = scoresOf(database, score.season);
  const auto found =
      std::find_if(scores.begin(), scores.end(), [&](const Score& other) { return other.id == score.id; });
  Standing standing{.total = static_cast<int>(scores.size())};
  if (found != scores.end()) standing.place = static_cast<int>(found - scores.begin()) + 1;
  return standing;
}

Standing addScore(server::Database& database, Score score, const std::string& fight) {
  database.run("INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", score.season, score.nickname,
               score.waves, score.kills, score.ranked, score.game, fight);
  score.id = database.integer("SELECT last_insert_rowid()").value_or(0);
  const std::vector<Score> scores = scoresOf(database, score.season);
  for (size_t place = scoresKept; place < scores.size(); ++place)
    database.run("DELETE FROM scores WHERE id = ?", scores[place].id);
  return standingOf(database, score);
}

bool removeScore(server::Database& database, int64_t id) {
  std::vector<Score> found;
  database.transact([&] {
    found = scoresWhere(database, "scores.id = ?", id);
    if (found.empty()) return;
    database.run("DELETE FROM scores WHERE id = ?", id);
    database.run("DELETE FROM recordings WHERE id = ? AND id NOT IN (SELECT recording FROM scores)",
                 found.front().game);
  });
  database.eraseTraces();
  return !found.empty();
}

Forgotten forgetNickname(server::Database& database, const std::string& nickname) {
  const std::vector<std::string> spellings = spellingsOf(database, nickname);
  Forgotten forgotten;
  database.transact([&] {
    for (const std::string& spelling : spellings) {
      forgotten.scores += database.run("DELETE FROM scores WHERE nickname = ?", spelling);
      forgotten.recordings +=
          database.run("UPDATE recordings SET nickname = '' WHERE nickname = ?", spelling);
    }
  });
  database.eraseTraces();
  return forgotten;
}

}  // namespace recre::gardiens::online
