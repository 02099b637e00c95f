// A simulated player. It sees what a person sees, and answers with the same keys.
#pragma once

#include <cstdint>
#include <memory>

#include "games/gouter/rules/bot_level.hpp"
#include "games/gouter/rules/content.hpp"
#include "games/gouter/rules/snapshot.hpp"
#include "games/gouter/terrain/terrain.hpp"

namespace recre::gouter {

// All the bots of one world, which share what they work out about its terrain.
class Bots {
 public:
  // `content` must outlive them.
  Bots(const Content& content, uint32_t seed, BotLevel level = BotLevel::Tough);
  ~Bots();
  Bots(const Bots&) = delete;
  Bots& operator=(const Bots&) = delete;

  // Call it once a step for each seat that a bot plays.
  Input play(Seat seat, const Terrain& terrain, const Snapshot& scene);

 private:
  struct Minds;
  std::unique_ptr<Minds> minds_;
};

}  // namespace recre::gouter
