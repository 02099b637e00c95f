// Who is in a room, and who sits where.
#pragma once

#include <string>
#include <vector>

#include "engine/core/random.hpp"
#include "games/gouter/party/keypad.hpp"
#include "games/gouter/protocol/room_state.hpp"

namespace recre::gouter {

struct Player {
  Member member;
  Character favourite = Character::Castor;  // Theirs again after a round with an imposed one.
  Tally tally;                              // It follows the player, and not the seat.
  int awayTicks = 0;
  Keypad keypad;

  [[nodiscard]] bool isSeated() const { return member.seat != nobody; }
  [[nodiscard]] bool isPerson() const { return !member.isBot; }
  // Away for longer than a reload takes.
  [[nodiscard]] bool isLongGone() const;
};

class Roster {
 public:
  // In the order of their arrival. A pointer lasts until someone comes or goes.
  [[nodiscard]] std::vector<Player>& players() { return players_; }
  [[nodiscard]] const std::vector<Player>& players() const { return players_; }
  [[nodiscard]] Player* find(MemberId id);
  [[nodiscard]] Player* inSeat(Seat seat);

  // They watch until `fillSeats`.
  Player& addPerson(std::string name, Character character);
  void remove(MemberId id);

  // Seats those who are here, in their order and up to `mostPeople`, then has bots make `wanted` players.
  // Whoever is long gone gives up their seat, and keeps their score.
  void fillSeats(int wanted, int mostPeople, Random& random);

 private:
  [[nodiscard]] Seat firstFreeSeat();
  [[nodiscard]] Character unusedCharacter(Random& random) const;
  void dismissWeakestBot();

  std::vector<Player> players_;
  MemberId lastId_ = 0;
};

}  // namespace recre::gouter
