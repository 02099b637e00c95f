#include "games/gardiens/view/pixel/scenery/scenery.hpp"

#include "games/gardiens/view/landscape/wind.hpp"
#include "games/gardiens/view/pixel/scenery/prop_pictures.hpp"

namespace recre::gardiens::pixel {
namespace {

bool sways(PropKind kind) {
  return isTree(kind) || (isSmallPlant(kind) && kind != PropKind::Mushroom && kind != PropKind::Lily);
}

int leanOf(const Prop& prop, const Sky& sky, double seconds) {
  if (!sways(prop.kind)) return 0;
  const double bend = windAt(prop.at, seconds) * (0.35 + 0.65 * sky.wind);
  return static_cast<int>(bend > 0.38) - static_cast<int>(bend < -0.3);
}

void putFallenLeaves(Stage& stage, const Prop& tree) {
  const int shape = static_cast<int>(tree.variety % shapesPerKind);
  const Sprite leaves = stage.sprite(spriteKey("fallen leaves", tree.foliage, shape),
                                     [&] { return paintFallenLeaves(tree.foliage, shape); });
  stage.put(leaves, {.at = toPixels(tree.at), .layer = Layer::Ground});
}

void putSmoke(Stage& stage, Vec2 source, double seconds) {
  constexpr int puffs = 5;
  for (int puff = 0; puff < puffs; ++puff) {
    const double age = std::fmod(seconds * 0.25 + static_cast<double>(puff) / puffs, 1);
    const Vec2 drift{9 * age * age + std::sin(age * 8 + puff), -20 * age};
    stage.disc(source + drift, Vec2{1.3 + 2.2 * age},
               {.color = rgb(0xe4e0e4, static_cast<uint8_t>(190 * (1 - age)))});
  }
}

void putCampfire(Stage& stage, Vec2 hearth, double seconds) {
  const double flicker = std::sin(seconds * 11) + std::sin(seconds * 17);
  const Ink ember{.color = rgb(0xf07830), .layer = Layer::Standing, .depth = hearth.y + 3, .glow = 1};
  Ink flame = ember;
  flame.color = rgb(0xffd868);
  stage.disc(hearth - Vec2{0, 2}, {2.6, 3}, ember);
  stage.box(hearth + Vec2{flicker / 3 - 1, -7 - flicker / 2}, 1, 4, ember);
  stage.box(hearth - Vec2{1, 3}, 2, flicker > 0 ? 3 : 2, flame);
  stage.light({.at = hearth / double{cellPixels}, .radius = 2.6 + 0.06 * flicker, .color = rgb(0xff9840)});
  putSmoke(stage, hearth - Vec2{0, 9}, seconds);
}

void putSignsOfLife(Stage& stage, const Prop& prop, bool isLit, double seconds) {
  const Vec2 foot = toPixels(prop.at);
  if (prop.kind == PropKind::Camp) putCampfire(stage, foot + Vec2{14, -2}, seconds);
  if (prop.kind == PropKind::Cottage) {
    putSmoke(stage, foot + Vec2{8, -37}, seconds);
    stage.light({.at = prop.at + Vec2{0.4, 0.1}, .radius = 1.8, .color = rgb(0xffb860), .strength = 0.7});
  }
  if (prop.kind == PropKind::Windmill) {
    const int frame = static_cast<int>(std::fmod(seconds * 7 + prop.variety % sailFrames * 5, sailFrames));
    stage.put(stage.sprite(spriteKey("sails", frame), [&] { return paintSails(frame); }),
              {.at = foot, .lift = 25, .depthBias = 1, .shadow = true});
  }
  if (isLit && prop.kind == PropKind::Crystal) {
    stage.light({.at = prop.at, .height = 0.6, .radius = 1.4, .color = rgb(0xb080ff), .strength = 0.6});
  }
  if (isLit && prop.kind == PropKind::Shrine) {
    stage.light({.at = prop.at,
                 .height = 1,
                 .radius = 2.2,
                 .color = rgb(0x50d8e0),
                 .strength = 0.6 + 0.1 * std::sin(seconds)});
  }
  if (isLit && prop.kind == PropKind::Mushroom) {
    stage.light({.at = prop.at, .height = 0.2, .radius = 0.8, .color = rgb(0x50d8e0), .strength = 0.45});
  }
}

}  // namespace

Sprite spriteOf(Stage& stage, const Prop& prop, int lean, bool isDark) {
  const PropLook look{.kind = prop.kind,
                      .foliage = prop.foliage,
                      .shape = static_cast<int>(prop.variety % shapesPerKind),
                      .hue = prop.kind == PropKind::Flower ? prop.hue : 0,
                      .lean = lean,
                      .isDark = isDark && (prop.kind == PropKind::Mushroom ||
                                           prop.kind == PropKind::Crystal || isBuilding(prop.kind))};
  return stage.sprite(
      spriteKey("prop", look.kind, look.foliage, look.shape, look.hue, look.lean, look.isDark), [&] {
        if (isTreeOrBush(look.kind)) return paintTree(look);
        if (isLitter(look.kind)) return paintLitter(look);
        return isSmallPlant(look.kind) ? paintPlant(look) : paintLandmark(look);
      });
}

void putProps(Stage& stage, const std::vector<Prop>& props, const Sky& sky, double seconds) {
  const Sprite shade = stage.sprite(spriteKey("shade under a tree"), paintShadeUnderTree);
  const bool isNight = sky.lights > 0.7;
  for (const Prop& prop : props) {
    const bool isLit = prop.kind == PropKind::Cottage ? isDark(sky) : isNight;
    const bool liesFlat =
        prop.kind == PropKind::Garden || (isSmallPlant(prop.kind) && prop.kind != PropKind::Reed);
    const Sprite sprite = spriteOf(stage, prop, leanOf(prop, sky, seconds), isLit);
    Pose pose{.at = toPixels(prop.at), .shadow = !liesFlat && prop.kind != PropKind::Reed};
    // Shadows fall on what lies with the ground.
    if (liesFlat) pose.layer = Layer::Ground;
    if (prop.kind == PropKind::Lily) pose.at.x += 0.7 * std::sin(seconds * 0.8 + prop.at.y * 5);
    if (isTree(prop.kind)) stage.putFlatShadow(shade, pose.at);
    if (prop.foliage >= Foliage::Gold) putFallenLeaves(stage, prop);
    stage.put(sprite, pose);
    putSignsOfLife(stage, prop, isLit, seconds);
  }
}

void putLanterns(Stage& stage, const Level& level, const Sky& sky) {
  const Sprite lantern =
      stage.sprite(spriteKey("lantern", isDark(sky)), [&] { return paintLantern(isDark(sky)); });
  for (const Vec2 at : level.lanterns) stage.put(lantern, {.at = toPixels(at), .shadow = true});
}

}  // namespace recre::gardiens::pixel
