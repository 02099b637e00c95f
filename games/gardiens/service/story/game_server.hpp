// The recordings that a server keeps, through its public routes.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"
#include "games/gardiens/service/story/http_client.hpp"

namespace recre::gardiens {

struct GameQuery {
  std::string level;  // Empty: all.
  bool trials = false;
  int count = 30;
};

class GameServer {
 public:
  using Fetch = std::function<HttpAnswer(const std::string& url)>;

  GameServer(std::string address, Fetch fetch);

  // Ids, the newest first.
  [[nodiscard]] Loaded<std::vector<std::string>> latest(const GameQuery& query) const;
  [[nodiscard]] Loaded<DataFile> game(const std::string& id) const;

 private:
  [[nodiscard]] Loaded<DataFile> ask(const std::string& query) const;

  std::string address_;
  Fetch fetch_;
};

}  // namespace recre::gardiens
