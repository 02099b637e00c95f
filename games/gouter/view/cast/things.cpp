#include "games/gouter/view/cast/things.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/shares.hpp"
#include "games/gouter/view/cast/props.hpp"

namespace recre::gouter {
namespace {

void sunburst(Pen& pen) {
  pen.flat(paths::star({}, 34, 20, 10), rgb(0xffffff, 175));
  pen.flat(paths::disc({}, 21), rgb(0xffffff, 120));
}

void cocktailUmbrella(Pen& pen) {
  pen.cord({{0, 0}, {0, -36}}, 1.2, rgb(0xeebb70), 1.2);
  const Path canopy = paths::blob(
      {{0, -33}, {0, -33}, {23, -19}, {23, -19}, {12, -17}, {0, -16}, {-12, -17}, {-23, -19}, {-23, -19}});
  pen.shape(canopy, rgb(0xff6f9c), limbCoat);
  pen.inside(canopy, [&] {
    for (const double x : {-19.0, -4.0, 11.0}) pen.crayon({{0, -33}, {x, -15}, {x + 8, -15}}, rgb(0xfff3dc));
  });
}

// It floats down under an umbrella, which folds as it lands.
void putPrize(Puppet& puppet, Sketch item, const Thing& thing, double seconds) {
  const double open = std::min(1.0, thing.velocity.y / 150);
  const Placement hanging =
      Placement{{0, -5 + 2 * std::sin(seconds * 3.5)}}.turned(0.16 * std::sin(seconds * 2.6));
  puppet.put(sunburst, Placement{{0, -4}}.turned(-seconds).scaled(0.95), rgb(0xc8fff0));
  if (open > 0.1) puppet.put(cocktailUmbrella, hanging.at({0, -8}).scaled(open));
  puppet.put(item, hanging.scaled(1.12));
}

// It throbs faster as its fuse burns down.
Placement ticking(const Thing& thing) {
  const double burnt = 1 - thing.life;
  return Placement{}.turned(thing.angle).scaled(1 + 0.22 * burnt * std::abs(std::sin(22 * burnt * burnt)));
}

void putCloud(Puppet& puppet, const Thing& thing, double seconds) {
  const double size = thing.radius / 42 * std::min(1.0, 0.4 + 8 * (1 - thing.life));
  const Color tint = withAlpha(paperWhite, std::min(0.62, 1.6 * thing.life));
  for (int i = 0; i < 4; ++i) {
    const Vec2 place = paths::polar(paths::fullTurn * i / 4 + 0.4 * seconds, 19) * Vec2{1, 0.8};
    puppet.put(props::gas, Placement{}.scaled(size).at(place).scaled(1 + 0.1 * std::sin(2 * seconds + 2 * i)),
               tint);
  }
}

}  // namespace

Puppet puppetOf(const Thing& thing, double seconds) {
  seconds += 0.61 * (thing.id % 16);  // So that no two move together.
  const Placement flying = Placement{}.turned(std::atan2(thing.velocity.y, thing.velocity.x));
  Puppet puppet;
  switch (thing.kind) {
    case ThingKind::Cherry:
      puppet.put(sunburst, Placement{}.turned(0.8 * seconds).scaled(1.1 + 0.08 * std::sin(5 * seconds)),
                 rgb(0xffe04a));
      putCherry(puppet, Placement{{0, thing.radius - 15}}.turned(thing.angle), seconds);
      putTwinkles(puppet, {}, 23, seconds);
      break;
    case ThingKind::Candle: putPrize(puppet, props::candle, thing, seconds); break;
    case ThingKind::Smarties: putPrize(puppet, props::smarties, thing, seconds); break;
    case ThingKind::Whisk: putPrize(puppet, props::whisk, thing, seconds); break;
    case ThingKind::LitCandle:
      puppet.put(props::candle, ticking(thing));
      putFlame(puppet, ticking(thing).at({0, -15}).turned(-thing.angle).scaled(0.7), seconds);
      break;
    case ThingKind::Needle: puppet.put(props::needle, flying); break;
    case ThingKind::Yarn: puppet.put(props::yarn, Placement{}.turned(11 * seconds).scaled(1.15)); break;
    case ThingKind::Firecracker:
      puppet.put(props::firecracker, ticking(thing));
      puppet.put(props::star, ticking(thing).at({3, -14}).turned(20 * seconds).scaled(0.8), rgb(0xffe23a));
      break;
    case ThingKind::Water:
      puppet.put(props::drop, flying.scaled(thing.radius / 8 * (1.25 - 0.4 * thing.life)));
      break;
    case ThingKind::Cloud: putCloud(puppet, thing, seconds); break;
    case ThingKind::Spark:
      for (int i = 3; i >= 0; --i) {
        const Placement along = flying.at({-9.0 * i, i * std::sin(20 * seconds + 2 * i)});
        puppet.put(props::star, along.turned(9 * seconds).scaled(1.4 - 0.3 * i),
                   i % 2 == 0 ? rgb(0xffe23a) : rgb(0xff8ad8));
      }
      break;
    case ThingKind::Rabbit:
      putRabbit(puppet,
                Placement{}
                    .scaled(thing.radius / 50 * std::clamp(12 * thing.life, 0.1, 1.0))
                    .scaled(thing.velocity.x < 0 ? -1 : 1, 1),
                thing.velocity.y, seconds);
      break;
    case ThingKind::Flame:
      putFlame(puppet, Placement{{0, 8}}.scaled(std::min(1.15, 0.4 + 2 * thing.life)), seconds);
      break;
  }
  return puppet;
}

}  // namespace recre::gouter
