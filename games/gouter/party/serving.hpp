// One cake on the table: its world, and the bots that play in it.
#pragma once

#include <array>
#include <optional>

#include "games/gouter/bots/bot.hpp"
#include "games/gouter/party/packed_map.hpp"
#include "games/gouter/party/roster.hpp"
#include "games/gouter/protocol/notices.hpp"
#include "games/gouter/sim/world.hpp"

namespace recre::gouter {

class Serving {
 public:
  Serving(const Content& content, SharedMap map, const RoundOptions& options, BotLevel botLevel);

  // Has fighters enter, leave and change, so that they are the roster's.
  void seat(Roster& roster);
  void step(Roster& roster, StepNews& news);

  [[nodiscard]] const Map& map() const { return map_; }
  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] uint32_t edits() const { return edits_; }
  [[nodiscard]] notice::Cake wholeCake() const;

 private:
  struct Entrant {
    MemberId id = 0;
    Character character = Character::Castor;
  };

  SharedMap packed_;
  Map map_;
  World world_;
  Bots bots_;
  std::array<std::optional<Entrant>, seatCount> entrants_;
  uint32_t edits_ = 0;
};

}  // namespace recre::gouter
