// Shots as they leave and as they land, and lightning.
#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/view/solid/actors/effects/effects.hpp"

namespace recre::gardiens::solid::actors {
namespace {

constexpr double usualChest = 0.45;

void landFire(const Moment& moment, Place place, Color color, int level) {
  flare(moment, place, 0.75 + 0.1 * level, color);
  burst(moment, place,
        {.mote = Mote::Blaze,
         .color = color,
         .count = 4,
         .seconds = 0.36,
         .size = 0.28 + 0.04 * level,
         .from = 0.15,
         .reach = 0.4,
         .dome = 1,
         .rise = 0.45,
         .isMinor = true});
}

void landIce(const Moment& moment, Place place, Color color, double radius) {
  const Place ground = placeAt(groundOf(place));
  flare(moment, place, 0.6, color);
  stain(moment, ground, radius, withAlpha(iceColor, 0.4), 1);
  ripple(moment, ground, {.color = iceColor, .radius = radius, .seconds = 0.4});
  burst(moment, place,
        {.mote = Mote::Snowflake,
         .color = color,
         .count = 5,
         .seconds = 0.6,
         .size = 0.24,
         .from = 0.15,
         .reach = radius,
         .dome = 0.6,
         .isMinor = true});
}

void landRock(const Moment& moment, Place ground, Color color, double radius) {
  stain(moment, ground, 0.55 * radius, withAlpha(inkColor, 0.28), 1.6);
  flare(moment, ground + up(0.3), 0.5 + 0.6 * radius, goldColor);
  ripple(moment, ground, {.from = 0.3, .radius = radius, .seconds = 0.35, .width = 0.22});
  burst(moment, ground + up(0.15),
        {.mote = Mote::Puff,
         .color = dustColor,
         .count = 8,
         .seconds = 0.5,
         .size = 0.48,
         .from = 0.3,
         .reach = radius - 0.3,
         .rise = 0.35,
         .isMinor = true});
  burst(moment, ground + up(0.15),
        {.mote = Mote::Chip,
         .color = color,
         .count = 6,
         .seconds = 0.55,
         .size = 0.2,
         .reach = 1.2 * radius,
         .toss = 1.3,
         .isMinor = true});
}

// The whirlwind swells, and unwinds into wisps.
void landWind(const Moment& moment, Place place, Color color, double radius) {
  constexpr double seconds = 0.5;
  if (!moment.isWithin(seconds)) return;
  Kit& kit = moment.show.kit;
  const double share = moment.age / seconds;
  const double wide = (0.6 + 0.5 * easeOut(share)) * (1 - smoothStep(shareOf(share, 0.4, 1)));
  kit.whirlwind({place + up(0.6 * share - 0.3), {wide, wide * (1 + share), wide}, 14 * share}, color);
  constexpr int wisps = 3;
  constexpr int links = 5;
  for (int wisp = 0; wisp < wisps; ++wisp) {
    const auto pointAt = [&](int link) {
      const double out = radius * (0.35 + 0.65 * easeOut(share)) - link * 0.03;
      return place + placeAt(onCircle(share + 1.0 * wisp / wisps - link * 0.035) * out, 0.3 * share);
    };
    for (int link = 0; link < links; ++link) {
      kit.stroke(Stroke::Wisp, pointAt(link), pointAt(link + 1),
                 (0.11 - 0.018 * link) * (1 - shareOf(share, 0.5, 1)), mix(gleamColor, color, 0.25));
    }
  }
}

void putBolt(const Moment& moment, Place from, Place to, Color color) {
  constexpr double seconds = 0.26;
  constexpr double kinkCells = 0.45;
  if (!moment.isWithin(seconds)) return;
  Kit& kit = moment.show.kit;
  const double share = moment.age / seconds;
  const int kinks = std::max(3, static_cast<int>(glm::distance(from, to) / kinkCells));
  const Vec2 along = directionOf({}, kit.easel().seen(to - from));
  // It finds a new way three times as it dies.
  const int way = frameAt(share, 3);
  const auto kinkAt = [&](int kink) {
    const double side = kink == 0 || kink == kinks ? 0 : (kink + way) % 2 * 2 - 1;
    const double aside = side * (0.08 + 0.2 * unitAt(kink, way, moment.seed));
    return glm::mix(from, to, static_cast<double>(kink) / kinks) +
           kit.easel().across(Vec2{-along.y, along.x} * aside);
  };
  for (int kink = 0; kink < kinks; ++kink)
    kit.stroke(Stroke::Bolt, kinkAt(kink), kinkAt(kink + 1), 0.21 * (1 - share * share), color);
}

}  // namespace

void play(const Moment& moment, const event::Fired& fired) {
  if (!moment.isWithin(0.5)) return;
  const Persona& persona = moment.show.troupe.of(fired.guardian);
  const Place muzzle = muzzleOf(moment.show, fired.guardian, fired.toward);
  if (persona.power == Power::Rock) {
    flare(moment, muzzle + up(0.15), 0.7, fireColor);
    burst(moment, muzzle,
          {.mote = Mote::Puff,
           .color = rgb(0xd0ccd8),
           .count = 4,
           .seconds = 0.5,
           .size = 0.4,
           .reach = 0.4,
           .rise = 0.8,
           .isMinor = true});
  } else {
    burst(moment, muzzle,
          {.color = persona.color,
           .count = 5,
           .seconds = 0.24,
           .from = 0.25,
           .reach = 0.4,
           .dome = 1,
           .isMinor = true});
  }
}

void play(const Moment& moment, const event::ShotLanded& landed) {
  const Persona& persona = moment.show.troupe.of(landed.kind, landed.level);
  const GuardianStats& stats = statsOf(moment.show.frame.game, landed.kind, landed.level);
  const Place place = placeAt(landed.at, usualChest + (landed.onFlyer ? hoverCells : 0));
  switch (persona.power) {
    case Power::Ice: return landIce(moment, place, persona.color, std::max(0.4, stats.slow->radius));
    case Power::Wind: return landWind(moment, place, persona.color, std::max(0.4, stats.gust->radius));
    case Power::Rock:
      return landRock(moment, placeAt(landed.at), rockColorOf(persona), std::max(0.5, stats.blastRadius));
    case Power::Fire: landFire(moment, place, persona.color, landed.level); break;
    default: flare(moment, place, 0.6, persona.color); break;
  }
  if (stats.blastRadius > 0)
    ripple(moment, placeAt(landed.at), {.color = persona.color, .radius = stats.blastRadius});
}

void play(const Moment& moment, const event::ShotLost& lost) {
  burst(moment, placeAt(lost.at, 1.5 * usualChest),
        {.color = moment.show.troupe.of(lost.kind, lost.level).color,
         .count = 5,
         .seconds = 0.3,
         .size = 0.17,
         .reach = 0.4,
         .dome = 1,
         .isMinor = true});
}

void play(const Moment& moment, const event::Arced& arced) {
  const Moment link = turnOf(moment, arced);
  if (!link.isWithin(0.3)) return;
  const Show& show = moment.show;
  const Color color = show.troupe.of(arced.guardian).color;
  const Place to = chestOf(show, arced.to);
  putBolt(link, arced.jump > 0 ? chestOf(show, arced.from) : muzzleOf(show, arced.guardian, groundOf(to)), to,
          mix(color, rgb(0x48c8ff), 0.4));
  flare(link, to, 0.55, goldColor);
}

}  // namespace recre::gardiens::solid::actors
