#include "games/gardiens/view/pixel/actors/troupe.hpp"

namespace recre::gardiens::pixel {
namespace {

// Brief actions make do with every other frame, to spare the atlas.
Posture thinned(Posture posture) {
  if (posture.action != Action::Idle && posture.action != Action::Move) posture.frame -= posture.frame % 2;
  return posture;
}

}  // namespace

Role roleOf(const Persona& persona) {
  const Figure resting = paintFigure(*persona.look, {});
  Role role{persona};
  role.muzzle = paintFigure(*persona.look, {Action::Attack}).muzzle;
  role.crest = -resting.crest.y;
  role.height = resting.picture.footY;
  role.width = resting.picture.image.width;
  role.hover = persona.flies ? flightPixels : 0;
  return role;
}

Sprite spriteOf(Stage& stage, const Role& role, Posture posture) {
  posture = thinned(posture);
  return stage.sprite(spriteKey("figure", role.index, posture.action, posture.frame, posture.blinks),
                      [&] { return paintFigure(*role.look, posture).picture; });
}

Sprite auraOf(Stage& stage, const Role& role, Posture posture) {
  posture = thinned({posture.action, posture.frame});
  return stage.sprite(spriteKey("aura", role.index, posture.action, posture.frame), [&] {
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

}  // namespace recre::gardiens::pixel
