// The game's closed sets. Each list of ids is in the order of its enum, as data files and pages spell it.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace recre::duel {

enum class Side : uint8_t { Rubis, Myrtille };
inline constexpr std::array<std::string_view, 2> sideIds = {"rubis", "myrtille"};

constexpr Side opponentOf(Side side) { return side == Side::Rubis ? Side::Myrtille : Side::Rubis; }

// All that can stand on a cell.
enum class Figure : uint8_t {
  // The grimoire.
  Pyromancer,
  Cryomancer,
  Stormcaller,
  Chronomancer,
  Druid,
  Necromancer,
  Vampire,
  Priestess,
  Geomancer,
  Tidecaller,
  Illusionist,
  Runesmith,
  Witch,
  Charmer,
  Alchemist,
  Windwalker,
  Astrologer,
  Spellknight,
  Shade,
  Mycomancer,
  // Familiars.
  Wolf,
  Skeleton,
  Hydra,
  Decoy,
  Sporeling,
  // Metamorphoses.
  Toad,
  Sheep,
  Dragon,
};
inline constexpr std::array<std::string_view, 28> figureIds = {
    "pyromancer", "cryomancer", "stormcaller", "chronomancer", "druid",     "necromancer", "vampire",
    "priestess",  "geomancer",  "tidecaller",  "illusionist",  "runesmith", "witch",       "charmer",
    "alchemist",  "windwalker", "astrologer",  "spellknight",  "shade",     "mycomancer",  "wolf",
    "skeleton",   "hydra",      "decoy",       "sporeling",    "toad",      "sheep",       "dragon"};
inline constexpr size_t sorcererCount = 20;

constexpr bool isSorcerer(Figure figure) { return static_cast<size_t>(figure) < sorcererCount; }

enum class Family : uint8_t { Attack, Trap, Defence, Hindrance, Movement, Reaction, Power };
inline constexpr std::array<std::string_view, 7> familyIds = {"attack",   "trap",     "defence", "hindrance",
                                                              "movement", "reaction", "power"};

enum class Terrain : uint8_t { None, Fire, Water, Ice, Brambles, Smoke, Spores, Chasm };
inline constexpr std::array<std::string_view, 8> terrainIds = {"none",     "fire",  "water",  "ice",
                                                               "brambles", "smoke", "spores", "chasm"};

// The cells that the ritual needs. A sanctum is the coloured cell in its side's back row.
enum class Site : uint8_t { None, Rune, RubisSanctum, MyrtilleSanctum };
inline constexpr std::array<std::string_view, 4> siteIds = {"none", "rune", "rubis-sanctum",
                                                            "myrtille-sanctum"};

enum class Status : uint8_t {
  Shielded,
  Armoured,
  Empowered,
  Hasted,
  Regenerating,
  Veiled,
  Burning,
  Poisoned,
  Chilled,
  Rooted,
  Caged,
  Stunned,
  Weakened,
  Muted,
};
inline constexpr std::array<std::string_view, 14> statusIds = {
    "shielded", "armoured", "empowered", "hasted", "regenerating", "veiled",   "burning",
    "poisoned", "chilled",  "rooted",    "caged",  "stunned",      "weakened", "muted"};

enum class Victory : uint8_t { Elimination, Ritual, Life };
inline constexpr std::array<std::string_view, 3> victoryIds = {"elimination", "ritual", "life"};

}  // namespace recre::duel
