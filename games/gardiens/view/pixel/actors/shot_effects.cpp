// Shots as they leave and as they land, and lightning.
#include "engine/core/noise.hpp"
#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/view/pixel/actors/effects.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr double chestPixels = 7;

void putHit(const Moment& moment, Place place, Color color) {
  constexpr double seconds = 0.15;
  if (!moment.isWithin(seconds)) return;
  Stage& stage = moment.show.stage;
  const int frame = frameAt(moment.age / seconds, framesOf(Glyph::Hit));
  putGlowing(stage, glyphSprite(stage, Glyph::Hit, frame, color), place.atDepth(place.ground.y + 8));
}

void landFire(const Moment& moment, Place place, Color color, int level) {
  flare(moment, place, 8 + level, color);
  burst(moment, place,
        {.mote = Mote::Blaze,
         .color = color,
         .count = 4,
         .seconds = 0.24,
         .size = 4 + 0.5 * level,
         .from = 2,
         .reach = 6.0 + level,
         .rise = 5});
  burst(moment, place, {.color = color, .count = 3, .seconds = 0.45, .size = 1.5, .reach = 11, .rise = 8});
}

void landIce(const Moment& moment, Place place, Color color, double radius) {
  putHit(moment, place, color);
  stain(moment, place.ground, radius, withAlpha(rampOf(color).light, 0.4), 1);
  ripple(moment, place.ground, {.color = rampOf(color).light, .radius = radius, .seconds = 0.35});
  burst(moment, place,
        {.mote = Mote::Snowflake,
         .color = color,
         .count = 5,
         .seconds = 0.55,
         .from = 2,
         .reach = radius,
         .flatten = 0.8,
         .rise = -3});
}

void landRock(const Moment& moment, Place ground, Color color, double radius) {
  stain(moment, ground.ground, radius / 2, withAlpha(inkColor, 0.3), 1.6);
  flare(moment, ground.raised(3), radius * 0.7, goldColor);
  ripple(moment, ground.ground, {.color = rgb(0xfff4d8), .from = 5, .radius = radius, .thickness = 3});
  burst(moment, ground.raised(2),
        {.mote = Mote::Puff,
         .color = dustColor,
         .count = 9,
         .seconds = 0.5,
         .size = 8,
         .from = 4,
         .reach = radius - 5,
         .flatten = 0.7,
         .rise = 5});
  burst(moment, ground.raised(2),
        {.mote = Mote::Chip,
         .color = color,
         .count = 7,
         .seconds = 0.55,
         .reach = radius,
         .flatten = 0.7,
         .toss = 17});
}

// The whirlwind swells, and unwinds into wisps.
void landWind(const Moment& moment, Place place, Color color, double radius) {
  constexpr double seconds = 0.45;
  if (!moment.isWithin(seconds)) return;
  Stage& stage = moment.show.stage;
  const double share = moment.age / seconds;
  stage.put(glyphSprite(stage, Glyph::Whirlwind, static_cast<int>(moment.age * 24), color),
            {.at = place.ground,
             .lift = place.height - 5 + 8 * share,
             .layer = Layer::Air,
             .depthBias = 8,
             .stretch = {1 - 0.7 * shareOf(share, 0.5, 1), 1 + 0.3 * share},
             .tint = withAlpha(white, 0.9 * (1 - shareOf(share, 0.5, 1))),
             .glow = 0.8});
  constexpr int wisps = 3;
  constexpr int links = 5;
  for (int wisp = 0; wisp < wisps; ++wisp) {
    const auto pointAt = [&](int link) {
      const double out = radius * (0.35 + 0.65 * easeOut(share)) - link * 0.6;
      return place.raised(4 * share).shown() +
             onCircle(share + 1.0 * wisp / wisps - link * 0.04) * Vec2{out, out * 0.6};
    };
    for (int link = 0; link < links; ++link) {
      const Color shade = withAlpha(link < 3 ? white : color, 1 - shareOf(share, 0.6, 1));
      stage.line(pointAt(link), pointAt(link + 1), link < 2 ? 2 : 1,
                 {.color = shade, .depth = place.ground.y + 8, .glow = 0.8});
    }
  }
}

void putBolt(const Moment& moment, Place from, Place to, Color color) {
  constexpr double seconds = 0.24;
  constexpr double kinkPixels = 8;
  if (!moment.isWithin(seconds)) return;
  const double share = moment.age / seconds;
  const int kinks = std::max(3, snap(distance(from.shown(), to.shown()) / kinkPixels));
  const Vec2 along = directionOf(from.shown(), to.shown());
  // It finds a new way three times as it dies.
  const int way = frameAt(share, 3);
  const auto kinkAt = [&](int kink) {
    const double side = kink == 0 || kink == kinks ? 0 : (kink + way) % 2 * 2 - 1;
    const double aside = side * (1 + 3.5 * unitAt(kink, way, moment.seed));
    return between(from, to, static_cast<double>(kink) / kinks).shown() + Vec2{-along.y, along.x} * aside;
  };
  const auto trace = [&](int thickness, Color shade) {
    const Ink ink = {.color = shade, .depth = std::max(from.ground.y, to.ground.y) + 2, .glow = 1};
    for (int kink = 0; kink < kinks; ++kink)
      moment.show.stage.line(kinkAt(kink), kinkAt(kink + 1), thickness, ink);
  };
  trace(way == 2 ? 1 : 3, withAlpha(color, 1 - 0.7 * share));
  if (way < 2) trace(1, white);
}

}  // namespace

void play(const Moment& moment, const event::Fired& fired) {
  if (!moment.isWithin(0.5)) return;
  const Role& role = moment.show.troupe.of(fired.guardian);
  const Place feet = feetOn(moment.show, fired.guardian.pedestal);
  const Place muzzle = muzzleOf(role, feet, toPixels(fired.toward).x < feet.ground.x);
  if (role.power == Power::Rock) {
    flare(moment, muzzle, 10, fireColor);
    burst(moment, muzzle,
          {.mote = Mote::Puff,
           .color = rgb(0xd8d4dc),
           .count = 4,
           .seconds = 0.5,
           .size = 7,
           .reach = 6,
           .rise = 9});
  } else {
    burst(moment, muzzle, {.color = role.color, .count = 4, .seconds = 0.22, .from = 4, .reach = 6});
  }
}

void play(const Moment& moment, const event::ShotLanded& landed) {
  const Role& role = moment.show.troupe.of(landed.kind, landed.level);
  const GuardianStats& stats = statsOf(moment.show.frame.game, landed.kind, landed.level);
  const Place place = feetAt(landed.at).raised(chestPixels + (landed.onFlyer ? flightPixels : 0));
  switch (role.power) {
    case Power::Ice:
      return landIce(moment, place, role.color, std::max(6.0, stats.slow->radius * cellPixels));
    case Power::Wind:
      return landWind(moment, place, role.color, std::max(6.0, stats.gust->radius * cellPixels));
    case Power::Rock:
      return landRock(moment, feetAt(landed.at), rockColorOf(role),
                      std::max(8.0, stats.blastRadius * cellPixels));
    case Power::Fire: landFire(moment, place, role.color, landed.level); break;
    default: putHit(moment, place, role.color); break;
  }
  if (stats.blastRadius > 0) {
    ripple(moment, place.ground, {.color = role.color, .radius = stats.blastRadius * cellPixels});
  }
}

void play(const Moment& moment, const event::ShotLost& lost) {
  burst(moment, feetAt(lost.at).raised(chestPixels + 4),
        {.color = moment.show.troupe.of(lost.kind, lost.level).color,
         .count = 5,
         .seconds = 0.3,
         .size = 3,
         .reach = 5,
         .rise = 3});
}

void play(const Moment& moment, const event::Arced& arced) {
  const Moment link = turnOf(moment, arced);
  if (!link.isWithin(0.3)) return;
  const Show& show = moment.show;
  const Role& role = show.troupe.of(arced.guardian);
  const Place to = chestOf(show, arced.to);
  const Place feet = feetOn(show, arced.guardian.pedestal);
  const Place from =
      arced.jump > 0 ? chestOf(show, arced.from) : muzzleOf(role, feet, to.ground.x < feet.ground.x);
  putBolt(link, from, to, mix(role.color, rampOf(role.color).dark, 0.3));
  putHit(link, to, role.color);
}

}  // namespace recre::gardiens::pixel
