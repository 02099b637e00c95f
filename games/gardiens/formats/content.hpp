// The game's data folder, read and checked. A `Content` never changes, and several can exist at once.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"
#include "games/gardiens/rules/campaign.hpp"
#include "games/gardiens/rules/game.hpp"

namespace recre::gardiens {

// What players read about a guardian, a monster, the hero ("heros") or a blessing.
struct Profile {
  std::vector<Text> names;  // A guardian has one a level; the others have one.
  Text role;                // A few words.
  Text description;
  Text tip;
};

struct Content {
  Numbers numbers;
  std::string numbersJson;  // As understood, for recordings.
  std::map<std::string, Profile> characters;
  std::map<std::string, Profile> blessings;
  Campaign campaign;
};

// Reads numbers.json, characters.json and campaign.json.
Loaded<Content> loadContent(const DataFolder& folder);

// A level ready to play, with the JSON that a recording keeps of it and of its numbers.
struct Scenario {
  std::shared_ptr<const Setup> setup;
  std::string levelJson;
  std::string numbersJson;
};

Loaded<Scenario> loadScenario(const Content& content, const DataFile& levelFile);

// Where a built-in level is in the data folder.
inline std::string levelPath(const std::string& id) { return "levels/" + id + ".json"; }

}  // namespace recre::gardiens
