#include "games/gouter/party/roster.hpp"

#include <algorithm>

#include "engine/core/step_clock.hpp"

namespace recre::gouter {

bool Player::isLongGone() const {
  constexpr int reloadSeconds = 15;
  return awayTicks > reloadSeconds * stepsPerSecond;
}

Player* Roster::find(MemberId id) {
  const auto found =
      std::find_if(players_.begin(), players_.end(), [&](const Player& one) { return one.member.id == id; });
  return found == players_.end() ? nullptr : &*found;
}

Player* Roster::inSeat(Seat seat) {
  const auto found = std::find_if(players_.begin(), players_.end(), [&](const Player& one) {
    return one.isSeated() && one.member.seat == seat;
  });
  return found == players_.end() ? nullptr : &*found;
}

Player& Roster::addPerson(std::string name, Character character) {
  return players_.emplace_back(Player{
      .member = {.id = ++lastId_, .name = std::move(name), .character = character}, .favourite = character});
}

void Roster::remove(MemberId id) {
  std::erase_if(players_, [&](const Player& player) { return player.member.id == id; });
}

void Roster::fillSeats(int wanted, int mostPeople, Random& random) {
  int people = 0;
  int bots = 0;
  std::vector<MemberId> newcomers;
  for (Player& player : players_) {
    if (player.isLongGone()) player.member.seat = nobody;
    if (player.isSeated()) ++(player.isPerson() ? people : bots);
  }
  for (const Player& player : players_) {
    if (player.isSeated() || player.member.isAway || people == mostPeople) continue;
    newcomers.push_back(player.member.id);
    ++people;
  }

  for (; bots > 0 && people + bots > wanted; --bots) dismissWeakestBot();
  for (const MemberId id : newcomers) find(id)->member.seat = firstFreeSeat();
  for (; people + bots < wanted; ++bots) {
    const Character character = unusedCharacter(random);
    const Member bot = {
        .id = ++lastId_, .seat = firstFreeSeat(), .character = character, .isBot = true, .isReady = true};
    players_.push_back({.member = bot, .favourite = character});
  }
}

Seat Roster::firstFreeSeat() {
  Seat seat = 0;
  while (inSeat(seat)) ++seat;
  return seat;
}

// There are as many characters as seats, so one is always left.
Character Roster::unusedCharacter(Random& random) const {
  static_assert(characterIds.size() >= seatCount);
  std::vector<Character> unused;
  for (size_t index = 0; index < characterIds.size(); ++index)
    unused.push_back(static_cast<Character>(index));
  for (const Player& player : players_) {
    if (player.isSeated()) std::erase(unused, player.favourite);
  }
  return unused[random.below(static_cast<int>(unused.size()))];
}

void Roster::dismissWeakestBot() {
  const Member* weakest = nullptr;
  for (const Player& player : players_) {
    if (player.member.isBot && (!weakest || player.member.score <= weakest->score)) weakest = &player.member;
  }
  if (weakest) remove(weakest->id);
}

}  // namespace recre::gouter
