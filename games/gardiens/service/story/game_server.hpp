// The recordings that a server keeps, through its public routes.
#pragma once

#include <string>
#include <vector>

#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"
#include "engine/core/text.hpp"

namespace recre::gardiens {

struct GameQuery {
  std::string level;  // Empty: all.
  bool trials = false;
  int count = 30;
};

class GameServer {
 public:
  GameServer(std::string address, Language language);

  // Ids, the newest first.
  [[nodiscard]] Loaded<std::vector<std::string>> latest(const GameQuery& query) const;
  [[nodiscard]] Loaded<DataFile> game(const std::string& id) const;

 private:
  [[nodiscard]] Loaded<DataFile> ask(const std::string& query) const;

  std::string address_;
  Language language_;
};

}  // namespace recre::gardiens
