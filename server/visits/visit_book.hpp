// Daily counts of visitors and of what they opened. Nothing in it tells who came.
#pragma once

#include <map>
#include <string>

#include "server/store/database.hpp"

namespace recre::server {

inline constexpr int daysOfVisitsKept = 400;

// In one day, for one kind of count. Later keys share `otherKey`.
inline constexpr int mostKeysOfAKind = 100;

struct Visit {
  std::string visitor;  // Tells one visitor from another. Only its salted hash is used.
  std::string browser;
  std::string system;
  std::string country;  // This and the next three may be empty.
  std::string page;
  std::string source;
  std::string launchedLevel;
};

// By kind, then key. The kinds are "pages", "niveaux", "pays", "navigateurs", "systemes", "sources",
// and "totaux", whose keys are "visiteurs", "joueurs" and "parties".
using DayCounts = std::map<std::string, std::map<std::string, double>>;

class VisitBook {
 public:
  explicit VisitBook(const std::filesystem::path& dataFolder);

  void count(const Visit& visit, Day today);

  // Only the days that had a visit.
  std::map<Day, DayCounts> since(Day first);

  // Erases the salt and sketches of past days, and counts that are too old.
  void forgetBefore(Day today);

 private:
  void add(Day day, const std::string& kind, const std::string& key, double amount);

  Database database_;
};

}  // namespace recre::server
