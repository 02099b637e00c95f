// How a round starts: as the rule book lays it out, or as a lesson or a test does.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "games/duel/rules/round.hpp"

namespace recre::duel {

using Teams = std::array<std::vector<Figure>, 2>;  // By side.

struct Placement {
  Side side = Side::Rubis;
  Figure figure = Figure::Pyromancer;
  Cell at;
  std::optional<int> life;                  // Full when empty.
  std::optional<std::vector<CardId>> hand;  // When empty, its starting cards, and its first turn's draw.
  std::optional<CardId> reaction;
};

struct PlacedTile {
  Cell at;
  Terrain terrain = Terrain::None;  // For good.
  bool isRaised = false;
};

struct Opening {
  int size = 8;
  int runes = 2;
  Side first = Side::Rubis;
  uint32_t seed = 0;
  std::optional<int> points;      // Of the first turn, when not the usual.
  std::vector<Placement> pieces;  // Their order gives their ids. Sorcerers come first.
  std::vector<PlacedTile> tiles;
  std::vector<TrapSight> traps;
};

// Each team has 1 to `maxTeam` sorcerers. Rubis gets the lowest ids.
Opening usualOpening(int size, const Teams& teams, Side first, uint32_t seed);

// Two teams of `sorcerers`, all different. The grimoire must have enough.
Teams dealTeams(const Content& content, int sorcerers, Random& random);

// The first side's first turn has begun.
Round startRound(const Content& content, const Opening& opening);

}  // namespace recre::duel
