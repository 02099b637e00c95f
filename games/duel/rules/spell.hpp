// The few parts that cards, blows and talents are composed of. docs/duel/cards.md says what each does.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "games/duel/rules/names.hpp"

namespace recre::duel {

// What may be clicked. An `Ally` may be the caster; a `Vacant` cell is one that a piece could stand on.
enum class Mark : uint8_t { Self, Ally, Foe, Piece, Vacant, Cell };
inline constexpr std::array<std::string_view, 6> markIds = {"self", "ally", "foe", "piece", "vacant", "cell"};

struct Aim {
  Mark mark = Mark::Self;
  int range = 0;  // From the caster for a first target, and from the first target for a second.
  bool needsSight = true;
  bool isStraight = false;  // Along a row, a column or a diagonal.
};

enum class Shape : uint8_t { Single, Burst, Cross, Line, Wall, Chain };
inline constexpr std::array<std::string_view, 6> shapeIds = {"single", "burst", "cross",
                                                             "line",   "wall",  "chain"};

// The cells reached, round the first target.
struct Area {
  Shape shape = Shape::Single;
  int size = 1;  // A radius, the cells of a line behind the target, or the jumps of a chain.
};

enum class Verb : uint8_t {
  Damage,
  Drain,
  Sacrifice,
  Heal,
  Rewind,
  Give,
  Strip,
  Cleanse,
  Dispel,
  Transform,
  Push,
  Pull,
  Teleport,
  Fly,
  Dash,
  Swap,
  Flee,
  Cover,
  Raise,
  Summon,
  Draw,
  GainPoints,
  StealPoints,
  Cancel,
  Reflect,
};
inline constexpr std::array<std::string_view, 25> verbIds = {
    "damage",      "drain",        "sacrifice", "heal",   "rewind", "give",     "strip",
    "cleanse",     "dispel",       "transform", "push",   "pull",   "teleport", "fly",
    "dash",        "swap",         "flee",      "cover",  "raise",  "summon",   "draw",
    "gain-points", "steal-points", "cancel",    "reflect"};

// Who, or which cells, an effect applies to. `Around` is the area without its centre.
enum class Whom : uint8_t { Target, Caster, All, Around, Foes, Allies, Attacker, NearestFoe };
inline constexpr std::array<std::string_view, 8> whomIds = {"target", "caster", "all",      "around",
                                                            "foes",   "allies", "attacker", "nearest-foe"};

// Of a piece. `Flanked` is next to two of its foes or more, and `Alone` next to none of its allies.
enum class Condition : uint8_t { Always, InWater, Burning, Chilled, Poisoned, Flanked, Alone, Wounded };
inline constexpr std::array<std::string_view, 8> conditionIds = {
    "always", "in-water", "burning", "chilled", "poisoned", "flanked", "alone", "wounded"};

// More damage to a victim that meets a condition.
struct Bonus {
  int amount = 0;
  Condition against = Condition::Always;
};

// A verb reads only the fields that it needs.
struct Effect {
  Verb verb = Verb::Damage;
  Whom whom = Whom::Target;
  int amount = 0;  // Life, cells, turns, cards or action points.
  Status status = Status::Shielded;
  Terrain terrain = Terrain::None;
  Figure figure = Figure::Wolf;
  Bonus bonus;
  bool pierces = false;      // Damage that ignores defence and shields.
  bool passesLimit = false;  // A draw that ignores the hand limit.
};

struct Spell {
  Area area;
  std::vector<Effect> effects;  // Applied in this order.
};

enum class Trigger : uint8_t {
  Attacked,   // A foe's attack or blow is about to reach it.
  Hurt,       // It has lost life to a foe's card or blow, and still stands.
  Dying,      // It is about to fall, and keeps one point of life instead.
  AllyDying,  // Another sorcerer of its side is.
  Fallen,
  FoeCasts,  // A foe plays a card that is neither a trap nor a reaction.
  TurnBegins,
  Plays,  // It has played a card of a family.
  OtherFalls,
};
inline constexpr std::array<std::string_view, 9> triggerIds = {
    "attacked", "hurt", "dying", "ally-dying", "fallen", "foe-casts", "turn-begins", "plays", "other-falls"};

// What a reaction or a talent waits for.
struct Watch {
  Trigger trigger = Trigger::Attacked;
  int range = 0;  // To the other piece concerned; 0 is any distance.
  Family family = Family::Attack;
  Condition condition = Condition::Always;  // Of the watcher.
};

}  // namespace recre::duel
