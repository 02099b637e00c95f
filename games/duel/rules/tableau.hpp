// The board as one side may see it. It is all that a view is given.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "games/duel/rules/cell.hpp"
#include "games/duel/rules/names.hpp"

namespace recre::duel {

struct Tile {
  Terrain terrain = Terrain::None;
  int8_t turnsLeft = 0;  // Of the terrain; 0 is for good.
  bool isRaised = false;
  Site site = Site::None;

  bool operator==(const Tile&) const = default;
};

struct Standee {
  PieceId id{};
  Side side = Side::Rubis;
  Figure figure = Figure::Pyromancer;
  std::optional<Figure> form;  // While under a metamorphosis.
  Cell at;
  int life = 0;
  int maxLife = 0;
  // The points of a shield, or else the turns left; 0 when absent.
  std::array<int8_t, statusIds.size()> statuses{};

  bool operator==(const Standee&) const = default;
};

struct TrapSight {
  Cell at;
  Side owner = Side::Rubis;
  CardId card{};
  int threshold = 0;      // 0 for the owner's opponent.
  bool isHidden = false;  // Then only its owner has it in sight.

  bool operator==(const TrapSight&) const = default;
};

// A spell that will strike later, in plain sight.
struct Omen {
  Cell at;
  Side owner = Side::Rubis;
  CardId card{};

  bool operator==(const Omen&) const = default;
};

struct Tableau {
  int width = 0;
  int height = 0;
  std::vector<Tile> tiles;      // Row by row.
  std::vector<Standee> pieces;  // The living, by rising id.
  std::vector<TrapSight> traps;
  std::vector<Omen> omens;

  [[nodiscard]] size_t indexOf(Cell cell) const { return cell.y * width + cell.x; }
  [[nodiscard]] const Tile& tileAt(Cell cell) const { return tiles[indexOf(cell)]; }

  [[nodiscard]] const Standee* find(PieceId id) const {
    for (const Standee& piece : pieces) {
      if (piece.id == id) return &piece;
    }
    return nullptr;
  }

  bool operator==(const Tableau&) const = default;
};

}  // namespace recre::duel
