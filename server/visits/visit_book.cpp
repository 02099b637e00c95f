#include "server/visits/visit_book.hpp"

#include <array>

#include "server/store/secrets.hpp"
#include "server/visits/sketch.hpp"
#include "server/visits/user_agent.hpp"

namespace recre::server {
namespace {

// Days are counted from 1970. The salt is stored so that a restart counts nobody twice.
constexpr std::array visitMigrations = {R"(
  CREATE TABLE counts (
    day INTEGER NOT NULL, kind TEXT NOT NULL, key TEXT NOT NULL, amount REAL NOT NULL,
    PRIMARY KEY (day, kind, key)
  ) WITHOUT ROWID;
  CREATE TABLE today (day INTEGER PRIMARY KEY, salt BLOB NOT NULL, visitors BLOB NOT NULL, players BLOB NOT NULL);
)"};

struct Today {
  std::string salt;
  Sketch visitors;
  Sketch players;
};

Today loadToday(Database& database, Day day) {
  Rows row = database.query("SELECT salt, visitors, players FROM today WHERE day = ?", day);
  if (!row.next()) return {.salt = newSalt(), .visitors = Sketch(), .players = Sketch()};
  return {row[0].getString(), Sketch(row[1].getString()), Sketch(row[2].getString())};
}

}  // namespace

VisitBook::VisitBook(const std::filesystem::path& dataFolder)
    : database_(dataFolder, {"visits", visitMigrations}) {}

void VisitBook::count(const Visit& visit, Day today) {
  database_.transact([&] {
    Today seen = loadToday(database_, today);
    const uint64_t hash = saltedHash(seen.salt, visit.visitor);
    const bool plays = !visit.launchedLevel.empty();
    const double newVisitors = seen.visitors.add(hash);
    const double newPlayers = plays ? seen.players.add(hash) : 0;
    if (newVisitors + newPlayers > 0) {
      database_.run("REPLACE INTO today VALUES (?, ?, ?, ?)", today, Blob{seen.salt},
                    Blob{seen.visitors.bytes()}, Blob{seen.players.bytes()});
    }
    add(today, "totaux", "visiteurs", newVisitors);
    add(today, "totaux", "joueurs", newPlayers);
    add(today, "totaux", "parties", plays ? 1 : 0);
    add(today, "pays", visit.country, newVisitors);
    add(today, "navigateurs", visit.browser, newVisitors);
    add(today, "systemes", visit.system, newVisitors);
    add(today, "pages", visit.page, 1);
    add(today, "sources", visit.source, 1);
    add(today, "niveaux", visit.launchedLevel, 1);
  });
}

void VisitBook::add(Day day, const std::string& kind, const std::string& key, double amount) {
  if (key.empty() || amount == 0) return;
  // A key that is already there sees at most `mostKeysOfAKind - 1` others.
  const auto others =
      database_.integer("SELECT count(*) FROM counts WHERE day = ? AND kind = ? AND key NOT IN (?, ?)", day,
                        kind, key, std::string(otherKey));
  database_.run(
      "INSERT INTO counts VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET amount = amount + excluded.amount",
      day, kind, others < mostKeysOfAKind ? key : std::string(otherKey), amount);
}

std::map<Day, DayCounts> VisitBook::since(Day first) {
  std::map<Day, DayCounts> days;
  for (Rows row = database_.query("SELECT day, kind, key, amount FROM counts WHERE day >= ?", first);
       row.next();)
    days[Day(Day::duration(row[0].getInt()))][row[1].getString()][row[2].getString()] = row[3].getDouble();
  return days;
}

void VisitBook::forgetBefore(Day today) {
  database_.run("DELETE FROM counts WHERE day <= ?", today - std::chrono::days(daysOfVisitsKept));
  if (database_.run("DELETE FROM today WHERE day < ?", today) > 0) database_.eraseTraces();
}

}  // namespace recre::server
