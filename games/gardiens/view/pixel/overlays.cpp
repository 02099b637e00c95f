#include "games/gardiens/view/pixel/overlays.hpp"

#include <numbers>

#include "games/gardiens/rules/decisions.hpp"
#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/view/acting/guardians.hpp"
#include "games/gardiens/view/pixel/scenery/sketch.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr Color cream = rgb(0xfcf4d8);
constexpr Color gold = rgb(0xfcd85c);
constexpr Color ember = rgb(0xff8040);
constexpr Color azure = rgb(0x98dcff);
constexpr Color ink = rgb(0x241c34, 170);

Ink sign(Color color) { return {.color = color, .layer = Layer::Signs}; }
Ink mark(Color color) { return {.color = color, .layer = Layer::Marks, .glow = 1}; }
Color faint(Color color, uint8_t alpha) { return {color.r, color.g, color.b, alpha}; }

// A tinted disc with a solid rim. `radius` is in cells.
void putZone(Stage& stage, Vec2 centre, double radius, Color color) {
  const Vec2 radii{radius * cellPixels};
  stage.disc(centre, radii, mark(faint(color, 28)));
  stage.ring(centre, radii - 1.0, 3, mark(faint(color, 50)));
  stage.ring(centre + Vec2{0, 1}, radii, 1, mark(ink));
  stage.ring(centre, radii, 1, mark(color));
  // Scenery may stand in front of the rim, which still shows through.
  stage.ring(centre, radii, 1, sign(faint(color, 130)));
}

// Beads that walk round a circle: something that is not there yet.
void putBeadedRing(Stage& stage, Vec2 centre, double radius, Color color, double seconds) {
  const double pixels = radius * cellPixels;
  const int beads = snap(pixels * 1.1);
  for (int bead = 0; bead < beads; ++bead) {
    const double angle = 2 * std::numbers::pi * (bead + std::fmod(seconds, 1)) / beads;
    const Vec2 at = centre + Vec2{std::cos(angle), std::sin(angle)} * pixels;
    stage.dot(at + Vec2{0, 1}, 2, sign(ink));
    stage.dot(at, 2, sign(color));
  }
}

// Beads from one place to another, over an arch `height` pixels high.
void putTrail(Stage& stage, Vec2 from, Vec2 to, double height, Color color, double seconds) {
  const int beads = snap((distance(from, to) + height) / 7);
  for (int bead = 1; bead < beads; ++bead) {
    const double share = (bead + std::fmod(seconds * 2, 1) - 0.5) / beads;
    const Vec2 at = lerp(from, to, share) - Vec2{0, 4 * height * share * (1 - share)};
    stage.dot(at + Vec2{0, 1}, 2, sign(ink));
    stage.dot(at, 2, sign(color));
  }
}

// Four corners that breathe.
void putBrackets(Stage& stage, Vec2 centre, Vec2 reach, Color color, double seconds) {
  const Sprite corner = stage.sprite(spriteKey("bracket"), [] {
    Sketch sketch(8, 8, 8);
    sketch.box(0, 0, 4, 1, rgb(0xffffff));
    sketch.box(0, 0, 1, 4, rgb(0xffffff));
    sketch.outline(rgb(0x342c44));
    return sketch.finish();
  });
  const Vec2 out = reach + (std::fmod(seconds, 0.8) < 0.4 ? 0.0 : 1.0);
  for (const double across : {-1, 1}) {
    for (const double down : {-1, 1}) {
      stage.put(corner, {.at = centre + Vec2{across, down} * out,
                         .layer = Layer::Signs,
                         .flip = across > 0,
                         .upsideDown = down > 0,
                         .tint = color});
    }
  }
}

void putPennant(Stage& stage, Vec2 at, double seconds) {
  const bool flutters = std::fmod(seconds * 5, 2) < 1;
  const Sprite pennant = stage.sprite(spriteKey("pennant", flutters), [&] {
    constexpr Shades cloth{{0x20204c, 0x2c3878, 0x38509c, 0x4890e0, 0x78c0f8, 0xfcf4d8}};
    Sketch sketch(12, 18);
    sketch.box(-1, -13, 1, 13, cloth[4]);
    if (flutters) {
      sketch.stamp(3, -7, {"33.....", "33332..", "3322222", "22221..", "21....."}, cloth);
    } else {
      sketch.stamp(3, -7, {"333....", "33322..", "332222.", "2221.11", "2......"}, cloth);
    }
    sketch.outline(cloth.ink());
    return sketch.finish();
  });
  stage.ring(at, {6, 3.4}, 1, mark(azure));
  stage.put(pennant, {.at = at, .glow = 0.9, .shadow = true});
}

void putRanges(Stage& stage, const Frame& frame) {
  const auto ranges = rangesOf(frame);
  if (!ranges) return;
  const Vec2 at = toPixels(ranges->centre);
  if (!ranges->isSelected) {
    if (ranges->now > 0) stage.ring(at, Vec2{ranges->now * cellPixels}, 1, sign(faint(cream, 140)));
    return;
  }
  if (ranges->now > 0) putZone(stage, at, ranges->now, cream);
  putBrackets(stage, at - Vec2{0, 6}, {15, 15}, gold, frame.viewSeconds);
  if (ranges->next == 0) return;
  if (ranges->now == 0) {
    putZone(stage, at, ranges->next, cream);
  } else {
    putBeadedRing(stage, at, ranges->next, gold, frame.viewSeconds);
  }
}

void putMeteorSight(Stage& stage, const Frame& frame, Vec2 target) {
  const double radius = powersOf(frame.game).meteor.radius;
  const Vec2 at = toPixels(target);
  putZone(stage, at, radius, ember);
  putBeadedRing(stage, at, radius + 0.2, gold, frame.viewSeconds);
  for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
    stage.line(at + way * 3.5, at + way * 7.5, 4, sign(ink));
    stage.line(at + way * 3.5, at + way * 6.5, 2, sign(cream));
  }
  for (const Monster& monster : frame.game.monsters) {
    if (monster.underground || !isWithin(monster.position, target, radius)) continue;
    stage.ring(toPixels(monster.position), {8, 4.5}, 1, mark(rgb(0xe83830)));
  }
}

void putHeroOrders(Stage& stage, const Frame& frame, const Hero& hero) {
  const Vec2 from = frame.previous.hero ? frame.previous.hero->position : hero.position;
  const Vec2 at = toPixels(lerp(from, hero.position, frame.blend));
  const HeroNumbers& numbers = heroNumbersOf(frame.game);
  if (hero.destination && hero.leapSeconds <= 0)
    putPennant(stage, toPixels(*hero.destination), frame.viewSeconds);
  if (frame.overlay.heroSelected) {
    putZone(stage, at, numbers.range, azure);
    stage.ring(at + Vec2{0, 1}, {16, 7}, 2, mark(ink));
    stage.ring(at, {16, 7}, 2, mark(gold));
  }

  const auto& target = frame.overlay.target;
  if (!target || target->aiming == Overlay::Aiming::Meteor) return;
  const Vec2 to = toPixels(heroFooting(frame.game.setup->level, target->at));
  if (target->aiming == Overlay::Aiming::Walk) {
    putTrail(stage, at, to, 0, azure, frame.viewSeconds);
    putBeadedRing(stage, to, numbers.range, azure, frame.viewSeconds);
    putPennant(stage, to, frame.viewSeconds);
  } else {
    putTrail(stage, at, to, 14 + distance(at, to) / 5, gold, frame.viewSeconds);
    putZone(stage, to, numbers.leap.radius, gold);
    putBrackets(stage, to, {6, 5}, cream, frame.viewSeconds);
  }
}

}  // namespace

void putOverlays(Stage& stage, const Frame& frame) {
  putRanges(stage, frame);
  if (frame.game.hero && !frame.hidden.hero) putHeroOrders(stage, frame, *frame.game.hero);
  const auto& target = frame.overlay.target;
  if (target && target->aiming == Overlay::Aiming::Meteor) putMeteorSight(stage, frame, target->at);
}

}  // namespace recre::gardiens::pixel
