// The game's data, less its maps.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "engine/core/text.hpp"
#include "games/gouter/terrain/material.hpp"

namespace recre::gouter {

enum class Character : uint8_t { Castor, Mamie, Pyromanchot, Gege, Bebe, Prout, Chat, Magicien };
inline constexpr std::array<std::string_view, 8> characterIds = {
    "castor-glouton", "mamie-tricot",  "pyromanchot", "gege-le-ver",
    "bebe-pompier",   "captain-prout", "le-chat",     "magicien-rate"};

// data/characters/ID/character.json
struct CharacterSheet {
  Text name;
  Text attack;  // A short sentence each, for the selection screen.
  Text special;
  Text flaw;
  double speed = 260;  // Pixels a second.
  double jump = 110;   // How high the feet rise, in pixels.
  double mass = 1;
  double radius = 22;  // Pixels.
  double attackReloadSeconds = 0.5;
  double specialReloadSeconds = 2;
};

struct Tuning;  // In tuning.hpp, which only the sim and the bots need.

struct Content {
  Materials materials;
  std::array<CharacterSheet, characterIds.size()> characters;
  std::shared_ptr<const Tuning> tuning;

  [[nodiscard]] const CharacterSheet& sheet(Character character) const {
    return characters[static_cast<size_t>(character)];
  }
};

}  // namespace recre::gouter
