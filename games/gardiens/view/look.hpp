// What a character looks like, whatever the style that draws it (docs/gardiens/looks.md).
#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/color.hpp"
#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"
#include "games/gardiens/rules/numbers.hpp"

namespace recre::gardiens {

enum class Body { Guardian, Jelly, Rodent, Golem, Bat, Turtle, Mole, Dragon };
inline constexpr std::array<std::string_view, 8> bodyNames = {"gardien", "gelee",  "rongeur", "golem",
                                                              "volant",  "tortue", "taupe",   "dragon"};

enum class Gear {
  Flame,
  Crystals,
  Scarf,
  Horns,
  Mortar,
  Cape,
  Crown,
  Antennas,
  Windmill,
  Young,
  Helmet,
  Pickaxe,
  Prism,
  Goggles
};
inline constexpr std::array<std::string_view, 14> gearNames = {
    "flamme",   "cristaux", "echarpe", "cornes", "mortier", "cape",   "couronne",
    "antennes", "moulinet", "petits",  "casque", "pioche",  "prisme", "lunettes"};

Color usualColor(Gear gear);

struct Accessory {
  Gear gear = Gear::Flame;
  Color color = usualColor(gear);
};

inline constexpr size_t maxAccessories = 8;

struct Look {
  Body body = Body::Guardian;
  Color light;
  Color skin;
  Color dark;
  // Each body has its own default for these, and ignores those it has no use for.
  std::optional<Color> eyes;
  std::optional<Color> moss;
  std::optional<Color> lava;
  std::optional<Color> shell;
  std::optional<Color> snout;
  std::optional<Color> belly;
  std::vector<Accessory> accessories;  // Each goes over those before it.
  double size = 1;
};

// Null when it is not worn.
const Accessory* worn(const Look& look, Gear gear);

// The accessory that a guardian's shots leave from; null when it only wears clothes.
const Accessory* weaponOf(const Look& look);

// The colour of its shots and their light: its weapon's, or else its own.
Color powerColor(const Look& look);

// By id and not by kind, since a recording brings its own numbers.
struct Looks {
  std::map<std::string, std::array<Look, topGuardianLevel>, std::less<>> guardians;
  std::map<std::string, Look, std::less<>> monsters;
  Look hero;
};

// A guardian at `level` (from 1), a monster or the hero. Null for an unknown character or level.
const Look* findLook(const Looks& looks, std::string_view id, int level = 1);

// Reads looks.json. Every character of `numbers` needs a look.
Loaded<Looks> loadLooks(const DataFile& file, const Numbers& numbers);

}  // namespace recre::gardiens
