#include "games/duel/view/figures/rig/face.hpp"

#include <algorithm>
#include <vector>

#include "games/duel/view/sculpt/livery.hpp"

namespace recre::duel::sculpt {
namespace {

constexpr Coat enamel = skin(0xfffaf0);
constexpr float faceDepth = 20;

// The height of the upper lid's edge, `x` from the nose.
float lidAt(const Eyes& eyes, float x) {
  return eyes.at.y + eyes.size.y * (1 - 2 * eyes.lid) + eyes.slant * (x - eyes.at.x);
}

// An oval in both eyes, cut by the lid raised by `margin`.
void paintOval(Doll& d, const Eyes& eyes, Coat coat, Flat offset, Flat radii, float margin = 0) {
  const int sides = d.sidesFor(radii.y) + 4;
  std::vector<Flat> outline;
  for (int side = 0; side < sides; ++side) {
    const Flat round = onCircle(360 * static_cast<float>(side) / static_cast<float>(sides), 1);
    const float x = eyes.at.x + offset.x + round.x * radii.x;
    outline.push_back({x, std::min(eyes.at.y + offset.y + round.y * radii.y, lidAt(eyes, x) + margin)});
  }
  d.patch(coat, outline).twin();
}

uint32_t darkened(uint32_t color, double share) { return hexOf(mix(rgb(color), rgb(soot.color), share)); }

}  // namespace

void paintEyes(Doll& d, const Eyes& eyes) {
  const float x = eyes.at.x;
  const float y = eyes.at.y;
  const Flat size = eyes.size;
  const float shut = y - size.y * 0.4F;
  d.stroke(eyes.glows ? magic(eyes.iris) : soot,
           {{x - size.x * 0.8F, shut}, {x, shut + size.y * 0.3F}, {x + size.x * 0.8F, shut}}, 1.7)
      .twin();
  if (eyes.brow != 0) {
    const float brow = y + size.y * (1 - eyes.lid) + 2.4F + eyes.browWidth / 2;
    const float rise = eyes.slant * size.x * 1.3F;
    d.stroke(hair(eyes.brow),
             {{x - size.x, brow - rise - 0.6F}, {x, brow + 0.6F}, {x + size.x, brow + rise - 1.4F}},
             eyes.browWidth)
        .twin();
  }

  d.eyeballs({0, shut, faceDepth});
  if (eyes.glows) {
    paintOval(d, eyes, magic(eyes.iris), {}, size);
    paintOval(d, eyes, magic(0xffffff), {-0.3F, -0.3F}, {size.x * 0.45F, size.y * 0.5F});
  } else {
    const Flat gaze{-size.x * 0.14F, -size.y * 0.06F};
    paintOval(d, eyes, soot, {0.1F, 0.45F}, {size.x + 0.7F, size.y + 0.95F}, 1.5F);
    if (eyes.hasLashes) {
      const float corner = std::min(lidAt(eyes, x + size.x), y + size.y * 0.55F);
      d.patch(soot,
              {{x + size.x - 2, corner + 1.4F}, {x + size.x, corner - 2}, {x + size.x + 3, corner + 2.6F}})
          .twin();
    }
    paintOval(d, eyes, enamel, {}, size);
    paintOval(d, eyes, skin(eyes.iris, darkened(eyes.iris, 0.55)), gaze, {size.x * 0.7F, size.y * 0.74F});
    paintOval(d, eyes, soot, gaze, {size.x * 0.38F, size.y * 0.42F});
    // The light comes from one side, so the glints are no twins.
    const float glint = std::min(y + size.y * 0.28F, lidAt(eyes, x) - size.y * 0.3F);
    for (const float side : {1.0F, -1.0F})
      d.dab(enamel, {side * (x + gaze.x) - size.x * 0.28F, glint}, {size.x * 0.24F, size.x * 0.24F});
  }
  d.head();
}

void paintMouth(Doll& d, const Mouth& mouth) {
  const Coat line = skin(mouth.color);
  const float y = mouth.y;
  const float w = mouth.width;
  switch (mouth.lips) {
    case Lips::None: break;
    case Lips::Smile: d.stroke(line, {{-w, y + 1.2F}, {0, y - 1}, {w, y + 1.2F}}, 1.5); break;
    case Lips::Frown: d.stroke(line, {{-w, y - 1.2F}, {0, y + 0.5F}, {w, y - 1.2F}}, 1.6); break;
    case Lips::Pout:
      d.patch(line, {{-w, y + 0.5F},
                     {-w * 0.35F, y + 1.7F},
                     {0, y + 1.1F},
                     {w * 0.35F, y + 1.7F},
                     {w, y + 0.5F},
                     {w * 0.4F, y - 1.6F},
                     {-w * 0.4F, y - 1.6F}});
      break;
    case Lips::Grin:
      d.patch(line, {{-w - 1, y + 2.4F},
                     {-w * 0.6F, y - 2.2F},
                     {0, y - 3.4F},
                     {w * 0.6F, y - 2.2F},
                     {w + 1, y + 2.4F},
                     {0, y + 1.6F}});
      d.patch(enamel, {{-w, y + 1.6F},
                       {-w * 0.6F, y - 0.7F},
                       {0, y - 1.2F},
                       {w * 0.6F, y - 0.7F},
                       {w, y + 1.6F},
                       {0, y + 0.9F}});
      break;
    case Lips::Fangs:
      d.stroke(line, {{-w, y + 1.8F}, {0, y - 0.4F}, {w, y + 1.8F}}, 1.8);
      d.patch(enamel, {{w * 0.3F, y - 0.2F}, {w * 0.55F, y - 4.2F}, {w * 0.8F, y + 0.8F}}).twin();
      break;
  }
  d.gape({0, y + 1, faceDepth});
  d.dab(skin(0x4a1428), {0, y - 0.6F}, {w + 0.8F, 4.2});
  d.dab(skin(0xe8687a), {0, y - 2.6F}, {w * 0.6F, 1.8});
  d.head();
}

void sculptFace(Doll& d, const Face& face) {
  const Point skull = face.skull;
  const Eyes& eyes = face.eyes;
  d.ball(face.skin, {}, skull);
  if (face.cheeks != 0)
    d.dab(skin(face.cheeks), {eyes.at.x + 4, eyes.at.y - eyes.size.y - 2.4F}, {3.4, 2}, 12).twin();
  paintEyes(d, eyes);
  paintMouth(d, face.mouth);
  const Coat flushed = skin(hexOf(mix(rgb(face.skin.color), rgb(0xe0605a), 0.18)), face.skin.tip);
  if (face.nose > 0)
    d.ball(flushed, {0, eyes.at.y - 4.6F, skull.z - 0.6F}, {face.nose * 1.1F, face.nose * 0.9F, face.nose});
  if (face.hasEars) d.ball(flushed, {skull.x, -2, 0}, {3.6, 5.4, 3}, {0, -25}).twin();
}

}  // namespace recre::duel::sculpt
