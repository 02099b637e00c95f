// What happened, in order. The picture, the sound and the log read it as one side may know it.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "games/duel/rules/tableau.hpp"

namespace recre::duel {

struct TurnBegan {
  Side side{};
  int turn = 0;
};

enum class HandChange : uint8_t { Drawn, Discarded };

// Only its own side sees it.
struct HandChanged {
  Side side{};
  PieceId piece{};
  HandChange change{};
  CardId card{};
};

// By an effect, not by paying or by a new turn.
struct PointsChanged {
  Side side{};
  int change = 0;
};

enum class Gait : uint8_t { Step, Slide, Pushed, Flight, Teleport };
inline constexpr std::array<std::string_view, 5> gaitIds = {"step", "slide", "pushed", "flight", "teleport"};

// A walk gives one for each cell.
struct Moved {
  PieceId piece{};
  Cell from;
  Cell to;
  Gait gait{};
};

enum class Occasion : uint8_t {
  Played,    // From a hand. For a trap, a reaction or an omen, this only sets it.
  Reaction,  // It fires by itself.
  Trap,      // It springs; `from` is its cell.
  Omen,      // It falls due.
};

// The events that follow, up to the next `Cast` or `Struck`, are what it does.
struct Cast {
  Side side{};
  std::optional<PieceId> caster;  // Empty once fallen.
  std::optional<CardId> card;     // Empty, like the cells, when the other side plays a secret.
  Occasion occasion{};
  Cell from;
  std::vector<Cell> targets;  // Those that were chosen.
  std::vector<Cell> area;     // All that it reaches, in the order that it does.
};

// The blow of a familiar or a form.
struct Struck {
  PieceId piece{};
  Cell target;
};

// A talent acts by itself. The events that follow are what it does.
struct TalentStirred {
  PieceId piece{};
};

// The die, if any, and the trap's removal follow.
struct DisarmTried {
  PieceId piece{};
  Cell at;
  bool byDie = false;
};

enum class Harm : uint8_t { Spell, Fire, Brambles, Chasm, Collision, Burn, Poison, Sacrifice };
inline constexpr std::array<std::string_view, 8> harmIds = {"spell",     "fire", "brambles", "chasm",
                                                            "collision", "burn", "poison",   "sacrifice"};

struct Hurt {
  PieceId piece{};
  int lifeLost = 0;
  int blocked = 0;  // By defence and shields.
  Harm harm{};      // A blow counts as a spell.
};

struct Healed {
  PieceId piece{};
  int lifeGained = 0;
};

struct StatusChanged {
  PieceId piece{};
  Status status{};
  int before = 0;
  int after = 0;
};

struct Transformed {
  PieceId piece{};
  std::optional<Figure> form;
};

struct Summoned {
  Standee piece;
};

struct Fell {
  PieceId piece{};
  Cell blowFrom;
};

struct TileChanged {
  Cell at;
  Tile tile;
};

struct TrapSet {
  TrapSight trap;
};

struct DieRolled {
  Side side{};
  Cell at;
  int value = 0;
  int threshold = 0;
  CardId trap{};  // The roll shows it to both sides.
};

struct TrapRemoved {
  Cell at;
  Side owner{};
  bool hasSprung = false;
};

struct OmenSet {
  Omen omen;
};

struct OmenRemoved {
  Omen omen;
};

struct RoundEnded {
  std::optional<Side> winner;
  Victory victory{};
};

using Event = std::variant<TurnBegan, HandChanged, Moved, Cast, Struck, Hurt, Healed, StatusChanged,
                           Transformed, Summoned, Fell, TileChanged, TrapSet, DieRolled, TrapRemoved, OmenSet,
                           OmenRemoved, RoundEnded, PointsChanged, TalentStirred, DisarmTried>;
using Events = std::vector<Event>;

// A side's tableau, moved on by each event that it sees, stays that side's tableau.
void advance(Tableau& tableau, const Event& event);

}  // namespace recre::duel
