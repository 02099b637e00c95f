// The meteor and the great frost. A frozen monster's block of ice is drawn with it.
#include "engine/core/noise.hpp"
#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/view/acting/shots.hpp"
#include "games/gardiens/view/pixel/actors/effects.hpp"

namespace recre::gardiens::pixel {
namespace {

// From the top right, faster and faster.
Place fallingOn(Vec2 target, double share) {
  const double left = 1 - share * (0.6 + 0.4 * share);
  return {toPixels(target) + Vec2{84 * left, 0}, 4 + 140 * left};
}

void putMeteor(const Show& show, Vec2 target, double share) {
  Stage& stage = show.stage;
  const double radius = powersOf(show.frame.game).meteor.radius * cellPixels;
  const Vec2 centre = toPixels(target);
  stage.disc(centre, {radius, radius}, {withAlpha(fireColor, 0.3 * share), Layer::Marks, 0, 0, 1});
  stage.ring(centre, {radius, radius}, 1, {fireColor, Layer::Marks, 0, 0, 1});
  stage.putFlatShadow(shadeSprite(stage, 2 + snap(8 * share)), centre);

  const Place rock = fallingOn(target, share);
  const Vec2 back = directionOf(fallingOn(target, 1).shown(), fallingOn(target, 0).shown());
  const double fade = 1 - shareOf(share, 0, 0.15);
  const int flicker = static_cast<int>(share * 24);
  constexpr int balls = 14;
  for (int ball = balls; ball >= 0; --ball) {
    const Vec2 aside = back * (3.6 * ball) + onCircle(unitAt(ball, flicker, 0)) * std::min(4.5, 0.9 * ball);
    const Place place = {rock.ground + Vec2{aside.x, 0}, rock.height - aside.y};
    const double tail = static_cast<double>(ball) / balls;
    putBlaze(stage, place, (24 - 21 * tail) * (1 - fade), fireColor,
             1.3 - tail - 0.5 * unitAt(ball, flicker, 1), ball + flicker);
  }
  constexpr double overItsFire = 200;
  putGlowing(stage, glyphSprite(stage, Glyph::Meteor, 0, rgb(0x84505c)),
             rock.atDepth(rock.ground.y + overItsFire), fade);
}

}  // namespace

void putMeteors(const Show& show) {
  const Game& game = show.frame.game;
  if (isOver(game)) return;
  for (const Meteor& meteor : game.meteors) putMeteor(show, meteor.target, fallOf(show.frame, meteor));
}

void play(const Moment& moment, const event::MeteorCalled& called) {
  const double radius = powersOf(moment.show.frame.game).meteor.radius * cellPixels;
  ripple(moment, toPixels(called.at),
         {.color = goldColor, .from = radius + 14, .radius = 4, .seconds = 0.6, .thickness = 3});
}

void play(const Moment& moment, const event::MeteorLanded& landed) {
  const Place ground = {toPixels(landed.at)};
  const double radius = landed.radius * cellPixels;
  moment.show.stage.flash(withAlpha(rgb(0xffe0a8), 0.3 * (1 - shareOf(moment.age, 0, 0.25))));
  quake(moment, 4, 0.5);
  stain(moment, ground.ground, radius, withAlpha(inkColor, 0.55), 2.9);
  stain(moment, ground.ground, radius / 2, withAlpha(fireColor, 0.8), 1.3);
  ripple(moment, ground.ground, {.from = 8, .radius = radius * 1.7, .seconds = 0.45, .thickness = 5});
  flare(moment, ground.raised(6), std::min(radius * 1.8, 64.0), goldColor);
  burst(moment.after(0.15), ground.raised(6),
        {.mote = Mote::Puff,
         .color = smokeColor,
         .count = 11,
         .seconds = 1.1,
         .size = 14,
         .from = 3,
         .reach = radius * 0.7,
         .flatten = 0.5,
         .rise = 36,
         .stagger = 0.15});
  burst(moment, ground.raised(4),
        {.mote = Mote::Blaze,
         .color = fireColor,
         .count = 16,
         .seconds = 0.6,
         .size = 16,
         .from = 4,
         .reach = radius,
         .flatten = 0.7,
         .rise = 12});
  burst(moment, ground,
        {.color = goldColor,
         .count = 22,
         .seconds = 1,
         .size = 3,
         .reach = radius * 2.2,
         .flatten = 0.7,
         .toss = 38});
  burst(moment, ground,
        {.mote = Mote::Chip,
         .color = landed.frozenVictims > 0 ? iceColor : earthColor,
         .count = 16,
         .seconds = 0.9,
         .reach = radius * 1.8,
         .flatten = 0.7,
         .toss = 30});
}

// A blue wash, a ring of cold from the gate, and a squall of snow.
void play(const Moment& moment, const event::FrostCast& /*cast*/) {
  Stage& stage = moment.show.stage;
  const gfx::Rect& view = stage.view();
  stage.flash(withAlpha(rgb(0x9cd4ff),
                        0.3 * (1 - shareOf(moment.age, 0, 0.4)) + 0.2 * (1 - shareOf(moment.age, 0.8, 2.8))));
  ripple(moment, gateOf(moment.show).ground,
         {.color = rgb(0xdcf6ff), .radius = static_cast<double>(view.width), .seconds = 0.8, .thickness = 6});
  constexpr int flakes = 220;
  constexpr double flakeSeconds = 1.4;
  for (int flake = 0; flake < flakes; ++flake) {
    const Moment fall = moment.after(1.4 * flake * flake / (flakes * flakes));
    if (!fall.isWithin(flakeSeconds)) continue;
    const double share = fall.age / flakeSeconds;
    const Vec2 start = {view.x + view.width * unitAt(flake, 0, moment.seed),
                        view.y + view.height * unitAt(flake, 1, moment.seed)};
    const Vec2 at = start + Vec2{-56, 34} * (share - 0.5) + Vec2{0, 3 * onCircle(share + flake * 0.1).y};
    stage.put(glyphSprite(stage, flake % 3 == 0 ? Glyph::Snowflake : Glyph::Sparkle, flake % 2, iceColor),
              {.at = at, .layer = Layer::Signs, .tint = withAlpha(white, 1.5 * arch(share))});
  }
}

}  // namespace recre::gardiens::pixel
