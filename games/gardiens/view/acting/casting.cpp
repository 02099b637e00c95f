#include "games/gardiens/view/acting/casting.hpp"

#include <algorithm>

namespace recre::gardiens {
namespace {

const Look& plainLook(Body body) {
  const auto plain = [](Body shape) { return Look{shape, rgb(0xd8dce8), rgb(0xa0a8bc), rgb(0x686c8c)}; };
  static const Look guardian = plain(Body::Guardian);
  static const Look monster = plain(Body::Jelly);
  return body == Body::Guardian ? guardian : monster;
}

}  // namespace

Power shownPowerOf(const GuardianStats& stats) {
  if (stats.beam) return Power::Beam;
  if (!stats.projectile) return Power::None;
  if (stats.projectile->instant) return Power::Lightning;
  if (stats.projectile->lobbed) return Power::Rock;
  if (stats.gust) return Power::Wind;
  return stats.slow ? Power::Ice : Power::Fire;
}

Color vividColorOf(const Persona& persona) {
  const bool isPale = std::min({persona.color.r, persona.color.g, persona.color.b}) > 200;
  return isPale ? persona.look->skin : persona.color;
}

Color rockColorOf(const Persona& persona) { return mix(persona.color, rgb(0x847c90), 0.55); }

std::vector<Persona> personasOf(const Looks& looks, const Numbers& numbers) {
  std::vector<Persona> personas;
  const auto add = [&](const Look* known, Body body, Power power, bool flies) {
    const Look& look = known != nullptr ? *known : plainLook(body);
    personas.push_back({&look, personas.size(), power, powerColor(look), flies});
  };
  for (const GuardianType& type : numbers.guardians) {
    for (int level = 1; level <= topGuardianLevel; ++level)
      add(findLook(looks, type.id, level), Body::Guardian, shownPowerOf(type.levels[level - 1]), false);
  }
  for (const MonsterType& type : numbers.monsters)
    add(findLook(looks, type.id), Body::Jelly, Power::None, type.flies);
  add(&looks.hero, Body::Guardian, Power::None, false);
  return personas;
}

}  // namespace recre::gardiens
