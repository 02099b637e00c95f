// A move, and why it may be refused.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "games/camping/rules/game.hpp"

namespace recre::camping {

// A pitch by its number, or one of the three below.
using Target = int;
inline constexpr Target ownGlass = pitchCount;
inline constexpr Target enemyGlass = pitchCount + 1;
inline constexpr Target bin = pitchCount + 2;
inline constexpr int targetCount = pitchCount + 3;
inline constexpr std::array<std::string_view, 3> otherTargetNames = {"own-glass", "enemy-glass", "bin"};

constexpr bool isPitch(Target target) { return target >= 0 && target < pitchCount; }

// The camper to move plays the card at `slot` of their hand. The card drawn takes its place.
struct Move {
  int slot = 0;
  Target target = bin;

  bool operator==(const Move&) const = default;
};

enum class Refusal : uint8_t {
  GameOver,
  NoSuchCard,
  NoSuchTarget,
  DefenseNeedsPitch,
  PitchIsEnemys,
  PitchIsFull,
  AttackNeedsEnemy,
  GlassIsEmpty,
  BibineNeedsOwnGlass,
};
inline constexpr std::array<std::string_view, 9> refusalNames = {
    "game-over",     "no-such-card",       "no-such-target", "defense-needs-pitch",   "pitch-is-enemys",
    "pitch-is-full", "attack-needs-enemy", "glass-is-empty", "bibine-needs-own-glass"};

// Whether the camper to move may put a card of this category on a target that exists.
// Inline, since the search asks it of every target at every move.
inline std::optional<Refusal> checkTarget(const Site& site, Category category, Target target) {
  if (target == bin) return std::nullopt;
  const Camper enemy = enemyOf(site.toMove);
  switch (category) {
    case Category::Defense:
      if (!isPitch(target)) return Refusal::DefenseNeedsPitch;
      if (site.pitches[target].owner == enemy) return Refusal::PitchIsEnemys;
      if (site.pitches[target].strength == maxStrength) return Refusal::PitchIsFull;
      break;
    case Category::Attaque:
      if (target == enemyGlass && site.glasses[enemy] == 0) return Refusal::GlassIsEmpty;
      if (target != enemyGlass && !(isPitch(target) && site.pitches[target].owner == enemy))
        return Refusal::AttackNeedsEnemy;
      break;
    case Category::Bibine:
      if (target != ownGlass) return Refusal::BibineNeedsOwnGlass;
      break;
  }
  return std::nullopt;
}

inline std::optional<Refusal> check(const Content& content, const Game& game, Move move) {
  if (game.site.outcome) return Refusal::GameOver;
  if (move.slot < 0 || move.slot >= handSize) return Refusal::NoSuchCard;
  if (move.target < 0 || move.target >= targetCount) return Refusal::NoSuchTarget;
  return checkTarget(game.site, content.faceOf(game.hands[game.site.toMove][move.slot]).category,
                     move.target);
}

}  // namespace recre::camping
