// The looks of a game's characters by kind, with what effects need to know of their pictures.
#pragma once

#include <vector>

#include "games/gardiens/rules/events.hpp"
#include "games/gardiens/view/pixel/cast/figure.hpp"

namespace recre::gardiens::pixel {

// What a guardian does, as far as the eye can tell. It follows from abilities, never from an id.
enum class Power { None, Fire, Ice, Rock, Lightning, Wind, Beam };

Power powerOf(const GuardianStats& stats);

inline constexpr int flightPixels = 11;

// Lengths are pixels from its feet.
struct Role {
  const Look* look = nullptr;
  uint64_t key = 0;
  Power power = Power::None;
  Color color;  // Of its power.
  Spot muzzle{};
  int crest = 0;   // The height of its head.
  int height = 0;  // With all it wears.
  int width = 0;
  int hover = 0;  // A flyer's height above the ground.

  [[nodiscard]] double chest() const { return hover + crest / 2.0; }
};

// The colour of its power, or its own when that is close to white.
Color vividColorOf(const Role& role);

Color rockColorOf(const Role& role);

Sprite spriteOf(Stage& stage, const Role& role, Posture posture);

// A glowing rim round that sprite, white for a tint to colour.
Sprite auraOf(Stage& stage, const Role& role, Posture posture);

class Troupe {
 public:
  // A character that `looks` does not know, as an old recording may hold, gets a plain grey look.
  Troupe(const Looks& looks, const Numbers& numbers);

  [[nodiscard]] const Role& of(GuardianKind kind, int level) const {
    return guardians_[indexOf(kind) * topGuardianLevel + level - 1];
  }
  [[nodiscard]] const Role& of(const GuardianSeen& guardian) const {
    return of(guardian.kind, guardian.level);
  }
  [[nodiscard]] const Role& of(MonsterKind kind) const { return monsters_[indexOf(kind)]; }
  [[nodiscard]] const Role& hero() const { return hero_; }

 private:
  std::vector<Role> guardians_;
  std::vector<Role> monsters_;
  Role hero_;
};

}  // namespace recre::gardiens::pixel
