// A small cake to play on, through the same door as a room.
#pragma once

#include <functional>
#include <initializer_list>
#include <memory>
#include <vector>

#include <gtest/gtest.h>

#include "games/gouter/rules/tuning.hpp"
#include "games/gouter/sim/geometry.hpp"
#include "games/gouter/sim/world.hpp"

namespace recre::gouter {

const Content& shippedContent();

inline constexpr int floorY = 400;
inline constexpr int plateY = 600;
inline constexpr double aimRight = 0;
inline constexpr double aimDown = fullTurn / 4;
inline constexpr double aimLeft = fullTurn / 2;
inline constexpr double aimUp = -fullTurn / 4;

// A slab of sponge from x = 160 to 1120, between `floorY` and the plate, with custard on both sides.
// Change the map, the tuning and the options first: the world starts with the first `play`.
class Table {
 public:
  Table();

  Map map;
  Tuning tuning;
  RoundOptions options{.isWarmUp = true};
  Events events;  // Since the start.
  std::vector<Edit> edits;

  void paint(Area area, MaterialId material) { map.terrain.paint(area, material); }
  // Seats go up from 0.
  void seat(Character character, double x, double feetY = floorY);
  // A round, with the cherry on the ground there.
  void serveCherryAt(double x, double groundY = floorY);
  // A round in which this item drops, and no other.
  void dropOnly(double ItemDrops::*item);

  // The keys stay held until the next call.
  void hold(Seat seat, std::initializer_list<Key> keys, double aim = aimRight);
  void tap(Seat seat, Key key, double aim = aimRight);
  void play(double seconds);
  void step();
  // Seat 0 waits for the item and walks to it.
  void fetch(ThingKind kind);
  // False if it does not come about in time.
  bool playUntil(const std::function<bool()>& isDone, double seconds);
  bool playUntil(EventKind kind, double seconds);

  World& world();
  const Fighter& fighter(Seat seat = 0);
  double feetOf(Seat seat = 0) { return fighter(seat).position.y + fighter(seat).radius; }
  const Thing* thing(ThingKind kind);
  const Thing& cherry() { return *thing(ThingKind::Cherry); }
  const Tally& tally(Seat seat = 0) { return world().tallies()[seat]; }
  [[nodiscard]] int count(EventKind kind) const;
  [[nodiscard]] Event last(EventKind kind) const;
  int pixelsOf(MaterialId material);

 private:
  Content content_;
  std::vector<Character> characters_;
  Inputs inputs_{};
  std::unique_ptr<World> world_;
};

// Whether any pixel of the cake is well inside its body.
bool isInsideCake(const Terrain& terrain, const Fighter& fighter);

inline constexpr std::array everyCharacter = {Character::Castor, Character::Mamie,   Character::Pyromanchot,
                                              Character::Gege,   Character::Bebe,    Character::Prout,
                                              Character::Chat,   Character::Magicien};

}  // namespace recre::gouter
