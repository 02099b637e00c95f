#include "games/gardiens/view/pixel/scenery/wildlife.hpp"

#include <algorithm>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/pixel/scenery/sketch.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr Shades featherShades{{0x38344c, 0x605c78, 0x9ca0b8, 0xc8ccd8, 0xe4e4e0, 0xf0ece0}};

// Creatures fade in and out one by one as an ambiance glides. `rank` is from 0 to 1.
double absence(double rank, double abundance) { return std::clamp(1 - (abundance - rank) * 12, 0.0, 1.0); }

Picture paintBird(int frame) {
  Sketch sketch(8, 10);
  const std::initializer_list<Color> beak = {rgb(0xf0a840)};
  if (frame == 0)
    sketch.stamp(0, 0, {"..44.....", "..344....", "...34.44.", "2334444#a", "..1222..."}, featherShades,
                 beak);
  if (frame == 1) sketch.stamp(0, 0, {"......44.", "2344444#a", ".23332..."}, featherShades, beak);
  if (frame == 2)
    sketch.stamp(0, 2, {"......44.", "2334444#a", "..1342...", "..343....", "..32....."}, featherShades,
                 beak);
  sketch.outline(featherShades[0]);
  return sketch.finish();
}

Picture paintDuck(bool isChick) {
  Sketch sketch(8, 12);
  const std::initializer_list<Color> colors = {rgb(0xf0a840), rgb(0xf4dc70)};
  if (isChick) {
    sketch.stamp(0, 0, {"..bb.", "b.bba", "bbb.."}, featherShades, colors);
  } else {
    sketch.stamp(0, 0, {".....44..", ".....4#aa", "4....43..", "3443343..", ".322222.."}, featherShades,
                 colors);
  }
  sketch.outline(rgb(0x285880));
  return sketch.finish();
}

void putFlock(Stage& stage, const Level& level, double abundance, double seconds, uint32_t seed) {
  constexpr double speed = 46;
  const gfx::Rect sky = stage.view().grown(120);
  const double period = sky.width / speed + 9;
  Random random(seed, static_cast<uint32_t>(seconds / period));
  const double way = random.chance(0.5) ? 1 : -1;
  const double row = random.between(0.2, 1) * level.height * cellPixels;
  const double climb = random.between(-0.2, 0.2);
  const double flown = std::fmod(seconds, period) * speed - sky.width / 2.0;
  const Vec2 leader{sky.x + sky.width / 2.0 + way * flown, row + climb * flown};
  constexpr int birds = 5;
  for (int bird = 0; bird < birds; ++bird) {
    const int rank = (bird + 1) / 2;
    const Vec2 place{-way * rank * 12, (bird % 2 == 0 ? 7 : -7) * rank + 1.5 * std::sin(seconds * 2 + bird)};
    const int frame = std::abs(static_cast<int>(std::fmod(seconds * 8 + bird * 1.3, 4)) - 2);
    const Sprite sprite = stage.sprite(spriteKey("bird", frame), [&] { return paintBird(frame); });
    const double fade = absence(static_cast<double>(bird) / birds, abundance);
    stage.put(sprite, {.at = leader + place, .lift = 40, .layer = Layer::Air, .flip = way < 0, .fade = fade});
    if (fade < 0.5) stage.putFlatShadow(sprite, leader + place + 30.0 * stage.shadowSlant());
  }
}

void putDucks(Stage& stage, const Landscape& land, const Pond& pond, double seconds) {
  const double lap = pond.radius - 0.85;
  // No lap passes under a bridge.
  if (lap < 0.4 || land.toRoad(pond.centre) < lap + 0.5) return;
  for (int duck = 0; duck < (lap > 0.7 ? 3 : 1); ++duck) {
    const double angle = (seconds * 0.22 - duck * 0.5 - (duck > 0 ? 0.15 : 0)) / lap + pond.centre.x;
    const Vec2 at = toPixels(pond.centre + Vec2{std::cos(angle), 0.7 * std::sin(angle)} * lap + Vec2{0, 0.2});
    const double wake = std::fmod(seconds * 0.7 + duck * 0.4, 1);
    stage.ring(at, Vec2{4 + 4 * wake, 2 + 1.5 * wake} * (duck > 0 ? 0.6 : 1), 1,
               {.color = rgb(0xd8f0f0, static_cast<uint8_t>(150 * (1 - wake))), .layer = Layer::Ground});
    stage.put(stage.sprite(spriteKey("duck", duck > 0), [&] { return paintDuck(duck > 0); }),
              {.at = at, .flip = std::sin(angle) > 0});
  }
}

Vec2 wander(double seconds, double phase, double reach) {
  return Vec2{std::sin(seconds * 0.61 + phase) + 0.4 * std::sin(seconds * 1.7 + 2 * phase),
              0.6 * std::sin(seconds * 0.83 + 3 * phase) + 0.25 * std::sin(seconds * 2.3 + phase)} *
         reach;
}

void putButterfly(Stage& stage, const Prop& flower, double seconds, double fade) {
  constexpr std::array wings = {rgb(0xf4f0e0), rgb(0xf8d850), rgb(0x88c0f8), rgb(0xf89848)};
  const double phase = flower.variety % 97;
  const Vec2 at = toPixels(flower.at) + wander(seconds, phase, 15) - Vec2{0, 9};
  const Ink wing{.color = wings[flower.variety % wings.size()], .fade = fade};
  const bool isOpen = std::fmod(seconds * 6 + phase / 7, 1) < 0.55;
  for (const double side : {isOpen ? -2.0 : -1.0, 1.0})
    stage.box(at + Vec2{side, isOpen ? -1 : -2}, isOpen ? 2 : 1, 2, wing);
  stage.box(at, 1, 2, {.color = woodShades[0], .fade = fade});
}

void putLeaf(Stage& stage, const Prop& tree, double seconds, double fade) {
  constexpr std::array colors = {rgb(0x9cd062), rgb(0xc4de70), rgb(0x78b86c),
                                 rgb(0xf0c850), rgb(0xe88040), rgb(0xf8c8d4)};
  const double age = std::fmod(seconds / 6 + tree.variety % 101 / 101.0, 1);
  const double swing = std::sin(age * 17);
  const Vec2 at = toPixels(tree.at) + Vec2{4 + 46 * age + 4 * swing, -22 + 34 * age - 1.5 * swing * swing};
  const Ink ink{.color = colors[indexOf(tree.foliage)], .fade = std::max({fade, 6 * age - 5, 1 - 12 * age})};
  stage.box(at, 2, 1, ink);
  stage.box(at + Vec2{swing > 0 ? 1 : -1, 1}, 2, 1, ink);
}

void putFirefly(Stage& stage, const Prop& perch, double seconds, double fade) {
  const double phase = perch.variety % 89;
  const double glow = std::clamp(0.4 + std::sin(seconds * 1.3 + phase), 0.0, 1.0) * (1 - fade);
  const Vec2 at = toPixels(perch.at) + wander(seconds * 0.5, phase, 14) - Vec2{0, 8};
  stage.box(at, 1, 1, {.color = rgb(0xf0ff98, static_cast<uint8_t>(255 * glow)), .glow = 1});
  const Ink halo{.color = rgb(0xb8f060, static_cast<uint8_t>(80 * glow)), .glow = 1};
  stage.box(at - Vec2{1, 0}, 3, 1, halo);
  stage.box(at - Vec2{0, 1}, 1, 3, halo);
  stage.light({.at = at / double{cellPixels}, .radius = 0.6, .color = rgb(0xb8f060), .strength = 0.4 * glow});
}

}  // namespace

void putWildlife(Stage& stage, const Landscape& landscape, const std::vector<Prop>& props, const Sky& sky,
                 double seconds, uint32_t seed) {
  putFlock(stage, landscape.level(), sky.birds, seconds, seed);
  const std::vector<Pond>& ponds = landscape.level().ponds;
  const auto largest = std::max_element(ponds.begin(), ponds.end(),
                                        [](const Pond& a, const Pond& b) { return a.radius < b.radius; });
  if (largest != ponds.end()) putDucks(stage, landscape, *largest, seconds);
  for (const Prop& prop : props) {
    const double rank = unitAt(static_cast<int>(prop.variety >> 1U), 0, seed);
    const auto visit = [&](double share, double abundance, auto put) {
      const double fade = absence(rank / share, abundance);
      if (fade < 1) put(stage, prop, seconds, fade);
    };
    if (prop.kind == PropKind::Flower) visit(0.08, sky.butterflies, putButterfly);
    if (prop.kind == PropKind::Tuft || prop.kind == PropKind::Reed) visit(0.2, sky.fireflies, putFirefly);
    if (isTree(prop.kind) && !isPine(prop.kind)) visit(0.45, sky.leaves, putLeaf);
  }
}

}  // namespace recre::gardiens::pixel
