#include "games/gardiens/view/pixel/actors/troupe.hpp"

#include <algorithm>

namespace recre::gardiens::pixel {
namespace {

const Look& plainLook(Body body) {
  const auto plain = [](Body shape) { return Look{shape, rgb(0xd8dce8), rgb(0xa0a8bc), rgb(0x686c8c)}; };
  static const Look guardian = plain(Body::Guardian);
  static const Look monster = plain(Body::Jelly);
  return body == Body::Guardian ? guardian : monster;
}

// Brief actions make do with every other frame, to spare the atlas.
Posture thinned(Posture posture) {
  if (posture.action != Action::Idle && posture.action != Action::Move) posture.frame -= posture.frame % 2;
  return posture;
}

Role roleOf(const Look& look, uint64_t key) {
  const Figure resting = paintFigure(look, {});
  return {.look = &look,
          .key = key,
          .color = powerColor(look),
          .muzzle = paintFigure(look, {Action::Attack}).muzzle,
          .crest = -resting.crest.y,
          .height = resting.picture.footY,
          .width = resting.picture.image.width};
}

}  // namespace

Power powerOf(const GuardianStats& stats) {
  if (stats.beam) return Power::Beam;
  if (!stats.projectile) return Power::None;
  if (stats.projectile->instant) return Power::Lightning;
  if (stats.projectile->lobbed) return Power::Rock;
  if (stats.gust) return Power::Wind;
  return stats.slow ? Power::Ice : Power::Fire;
}

Color vividColorOf(const Role& role) {
  const bool isPale = std::min({role.color.r, role.color.g, role.color.b}) > 200;
  return isPale ? role.look->skin : role.color;
}

Color rockColorOf(const Role& role) { return mix(role.color, rgb(0x847c90), 0.55); }

Sprite spriteOf(Stage& stage, const Role& role, Posture posture) {
  posture = thinned(posture);
  return stage.sprite(spriteKey("figure", role.key, posture.action, posture.frame, posture.blinks),
                      [&] { return paintFigure(*role.look, posture).picture; });
}

Sprite auraOf(Stage& stage, const Role& role, Posture posture) {
  posture = thinned({posture.action, posture.frame});
  return stage.sprite(spriteKey("aura", role.key, posture.action, posture.frame), [&] {
    const Picture body = paintFigure(*role.look, posture).picture;
    Image rim(body.image.width + 2, body.image.height + 2);
    for (int y = 0; y < body.image.height; ++y) {
      for (int x = 0; x < body.image.width; ++x) {
        if (body.image.get(x, y).a == 0) continue;
        for (const Spot step : {Spot{0, 1}, Spot{2, 1}, Spot{1, 0}})
          rim.set(x + step.x, y + step.y, glowing(rgb(0xffffff)));
      }
    }
    return Picture{rim, body.footX + 1, body.footY + 1};
  });
}

Troupe::Troupe(const Looks& looks, const Numbers& numbers) : hero_(roleOf(looks.hero, spriteKey(heroId))) {
  for (const GuardianType& type : numbers.guardians) {
    const auto known = looks.guardians.find(type.id);
    for (size_t level = 0; level < type.levels.size(); ++level) {
      const Look& look = known != looks.guardians.end() ? known->second[level] : plainLook(Body::Guardian);
      Role& role = guardians_.emplace_back(roleOf(look, spriteKey("guardian", guardians_.size())));
      role.power = powerOf(type.levels[level]);
    }
  }
  for (const MonsterType& type : numbers.monsters) {
    const auto known = looks.monsters.find(type.id);
    const Look& look = known != looks.monsters.end() ? known->second : plainLook(Body::Jelly);
    Role& role = monsters_.emplace_back(roleOf(look, spriteKey("monster", monsters_.size())));
    role.hover = type.flies ? flightPixels : 0;
  }
}

}  // namespace recre::gardiens::pixel
