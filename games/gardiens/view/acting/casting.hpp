// Who plays each kind of character: its look, and what its power looks like.
#pragma once

#include <vector>

#include "games/gardiens/rules/events.hpp"
#include "games/gardiens/view/look.hpp"

namespace recre::gardiens {

// What a guardian does, as far as the eye can tell. It follows from abilities, never from an id.
enum class Power { None, Fire, Ice, Rock, Lightning, Wind, Beam };

Power shownPowerOf(const GuardianStats& stats);

struct Persona {
  const Look* look = nullptr;
  size_t index = 0;  // Its own, among those of a game.
  Power power = Power::None;
  Color color;  // Of its power.
  bool flies = false;
};

// The colour of its power, or its own when that is close to white.
Color vividColorOf(const Persona& persona);

Color rockColorOf(const Persona& persona);

// Each level of each guardian, then the monsters, then the hero. A character that `looks` does not know, as
// an old recording may hold, gets a plain grey look.
std::vector<Persona> personasOf(const Looks& looks, const Numbers& numbers);

// What a style makes of each persona, by kind.
template <typename Role>
class Casting {
 public:
  template <typename MakeRole>
  Casting(const Looks& looks, const Numbers& numbers, MakeRole makeRole)
      : firstMonster_(numbers.guardians.size() * topGuardianLevel) {
    for (const Persona& persona : personasOf(looks, numbers)) roles_.push_back(makeRole(persona));
  }

  [[nodiscard]] const Role& of(GuardianKind kind, int level) const {
    return roles_[indexOf(kind) * topGuardianLevel + level - 1];
  }
  [[nodiscard]] const Role& of(const GuardianSeen& guardian) const {
    return of(guardian.kind, guardian.level);
  }
  [[nodiscard]] const Role& of(MonsterKind kind) const { return roles_[firstMonster_ + indexOf(kind)]; }
  [[nodiscard]] const Role& hero() const { return roles_.back(); }

 private:
  size_t firstMonster_;
  std::vector<Role> roles_;
};

}  // namespace recre::gardiens
