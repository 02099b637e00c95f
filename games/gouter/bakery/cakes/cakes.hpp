// The built-in cakes. A fighter is 44 px wide and jumps at least 105 px, so steps are at most 90 px high.
#pragma once

#include <array>
#include <string_view>

#include "games/gouter/bakery/cakes/tin.hpp"

namespace recre::gouter {

void bakeTieredCake(Tin& tin);
void bakeMilleFeuille(Tin& tin);
void bakeSwissRoll(Tin& tin);
void bakeChouxTower(Tin& tin);
void bakeFruitTart(Tin& tin);
void bakeCrepes(Tin& tin);

struct Recipe {
  std::string_view id;
  void (*bake)(Tin&);
};

inline constexpr std::array<Recipe, 6> recipes = {{{"gateau-etages", bakeTieredCake},
                                                   {"mille-feuille", bakeMilleFeuille},
                                                   {"roule", bakeSwissRoll},
                                                   {"piece-montee", bakeChouxTower},
                                                   {"tarte-fruits", bakeFruitTart},
                                                   {"crepes", bakeCrepes}}};

}  // namespace recre::gouter
