// A room on small cakes, with real guests and no socket.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "games/gouter/party/room.hpp"
#include "games/gouter/protocol/guest.hpp"

namespace recre::gouter {

// A slab of sponge on a plate, with the cherry at one of its spawns.
SharedMap smallCake(const std::string& id);

class Party {
 public:
  // Its maps are a, b, c, d and e.
  explicit Party(const Settings& settings = {.rounds = 2, .roundSeconds = 1, .pauseSeconds = 1},
                 const std::string& ownerKey = "key");

  // `name` is their token too. The same name again is a reload, and the former guest is lost.
  Guest& arrive(const std::string& name, const std::string& ownerKey = "");
  void vanish(const std::string& name);
  void ask(const std::string& name, const Request& request);
  // Everyone gets ready, and the countdown runs out.
  void start();

  void tick(int count = 1);
  void play(int seconds);
  void playUntil(Phase phase);

  Guest& guest(const std::string& name) { return *visits_.at(name).guest; }
  [[nodiscard]] LinkId linkOf(const std::string& name) const { return visits_.at(name).link; }
  const Sight& sight(const std::string& name);
  // As that guest has been told.
  Member member(const std::string& name, int local = 0);
  [[nodiscard]] RoomState state() const { return room.match().state(); }
  [[nodiscard]] int bots() const;
  [[nodiscard]] const World& world() const { return room.match().serving().world(); }

  Room room;
  std::function<bool(const Letter&)> isLost = [](const Letter& /*letter*/) { return false; };

 private:
  struct Visit {
    LinkId link = 0;
    std::unique_ptr<Guest> guest;
  };

  std::map<std::string, Visit> visits_;
  LinkId lastLink_ = 0;
  int ticks_ = 0;
};

}  // namespace recre::gouter
