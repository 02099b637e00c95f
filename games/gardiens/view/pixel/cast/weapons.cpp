// The accessories that a guardian's power comes from.
#include <algorithm>
#include <array>

#include "games/gardiens/view/pixel/cast/parts.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr Grid flames(R"(
.....4.... .......... ...4...... ......4...
....44.... ......4... .......... ..........
....434... .....44... ....4..... ...4......
...4334... ....434... ....44.... ...44.....
...43334.4 .4..4334.. ...434..4. ...434....
4.433234.4 .4.43334.. ...4334.4. 4..4334...
4443223444 .44332334. 4.43323434 44433234.4
4332222334 4433222334 4433222334 4332223344
4322112234 4322212234 4322122234 4322122234
4321111234 4322111234 4321112234 4321111234
.32111123. .32111123. .32111123. .32111123.
..321123.. ..321123.. ..321123.. ..321123..
)");

constexpr Grid crystals(R"(
.......12.......
......1123......
......1234......
1.....1234.....2
12....1234....23
123...1234...234
2234..1234..1234
.2334.1234.12344
.22345123451234.
..2335223452344.
...23523345234..
...2352334533...
)");

constexpr Grid glints(R"(
... .W. ... ...
.W. WWW .W. ...
... .W. ... ...
)");

constexpr Grid mortar(R"(
......2211....
.....2GGG21...
....22GGGGG2..
....422GGGGG2.
...21442GGGG3.
..2112442GG33.
..21223442334.
.44223334444..
2144233344....
21244334......
22334444......
233344........
)");

constexpr Grid antennaStem(R"(
g...
g...
.g..
.G..
..G.
..G.
..GG
)");

// At rest, and charged.
constexpr Grid antennaBulbs(R"(
...... ..22..
..22.. .2112.
.2123. 211112
.2233. 211123
..34.. .2223.
...... ..33..
)");

constexpr Grid arcs(R"(
...1.... ........ ........ .....1..
..2.2..2 ........ 2...1... ....2.2.
12...21. ........ .1.2.2.1 1.12...1
........ ........ ..2...2. .2......
)");

// One blade over a quarter turn, with the hub under its bottom left pixel.
constexpr Grid windmillBlades(R"(
2...... ..2.... ....... .......
22..... ..22... ....2.. .......
223.... .223... ...223. .....22
2233... .2334.. ..2234. ...2223
2334... 2234... .2234.. .222334
234.... 234.... 2234... 223344.
)");

constexpr Grid windmillPole(R"(
w
w
w
w
w
v
v
v
v
)");

// Shouldered, and swung.
constexpr Grid pickaxes(R"(
......22221.... ...............
....221123..... ....22221......
...21234....... ......21123....
..2234w........ ........2334w..
.2234vww....... .........233v..
.234..vww...... ........ww334..
223....vww..... .......wwv.334.
234.....vww.... ......wwv..234.
23.......vww... .....wwv....34.
3.........vww.. ....wwv.....34.
...........vww. ...wwv......4..
............vv. ...vv..........
)");

constexpr Grid prisms(R"(
...12... ...12... ...21... ...21...
..1123.. ..2113.. ..3214.. ..1234..
.112233. .221133. .332114. .122334.
11122334 22211334 33322114 11223344
22233445 33322445 44433225 22334455
.223344. .332244. .443324. .233445.
.223345. .332245. .443325. .233445.
..2344.. ..3224.. ..4324.. ..3445..
...34... ...34... ...34... ...34...
)");

constexpr std::array rainbow = {rgb(0xff5470), rgb(0xffd83c), rgb(0x54e878), rgb(0x54b4ff)};

bool isFiring(const Sitting& sitting) { return sitting.does(Action::Attack) || sitting.does(Action::Cheer); }

Spot quarterTurn(Spot spot) { return {-spot.y, spot.x}; }

}  // namespace

void paintFlame(const Sitting& sitting, Color color, Anchors& anchors) {
  const int flare = sitting.isDazed() ? -4 : isFiring(sitting) ? 2 : 0;
  const int aboveCrown = worn(sitting.look, Gear::Crown) != nullptr ? 3 : 0;
  const Brush brush = {.wider = flare, .taller = flare + aboveCrown};
  const Palette palette = Palette(color, color).glow("1234");
  sitting.canvas.add(flames[sitting.posture.frame], anchors.top.centre + Spot{0, 1}, palette, Coat::Onto,
                     brush);
  anchors.muzzle = anchors.top.centre + Spot{0, -5};
}

void paintCrystals(const Sitting& sitting, Color color, Anchors& anchors) {
  const Palette palette = Palette(color, color).glow(isFiring(sitting) ? "12345W" : "12W");
  const int growth = (isFiring(sitting) ? 1 : 0) + (worn(sitting.look, Gear::Crown) != nullptr ? 3 : 0);
  const Spot foot = anchors.load + Spot{0, -growth};
  sitting.canvas.add(crystals, anchors.load, palette, anchors.loadCoat, {.taller = growth});
  const Spot glint = sitting.posture.frame < loopFrames / 2 ? Spot{0, -8} : Spot{-6, -5};
  sitting.canvas.add(glints[sitting.posture.frame], foot + glint, palette, Coat::Unlined);
  anchors.muzzle = foot + Spot{0, -8};
}

void paintMortar(const Sitting& sitting, Color color, Anchors& anchors) {
  const Spot kick = sitting.does(Action::Attack) ? Spot{-1, 2} : Spot{0, 0};
  const int aboveCrown = worn(sitting.look, Gear::Crown) != nullptr ? 2 : 0;
  const Spot foot = anchors.load + Spot{2, 0 - aboveCrown} + kick;
  sitting.canvas.add(mortar, foot, Palette(color, color).set('G', inkOf(color)), anchors.loadCoat);
  anchors.muzzle = foot + Spot{2, -10};
}

void paintAntennas(const Sitting& sitting, Color color, Anchors& anchors) {
  const Palette palette = Palette(color, color).glow("1234");
  Canvas& canvas = sitting.canvas;
  const int droop = sitting.isDazed() ? 2 : 0;
  for (const int side : {-1, 1}) {
    const int bob = (sitting.posture.frame + (side > 0 ? 2 : 6)) / 4 % 2;
    const Spot root = anchors.top.centre + Spot{side * 4, 0};
    canvas.paint(antennaStem, root, palette, {.mirrored = side > 0, .taller = -droop});
    canvas.paint(antennaBulbs[isFiring(sitting) ? 1 : 0], root + Spot{side * 2, bob + droop - 6}, palette);
  }
  canvas.dry(Coat::Behind);
  anchors.muzzle = anchors.top.centre + Spot{0, -9};
  if (sitting.isDazed()) return;
  canvas.add(arcs[sitting.posture.frame], anchors.muzzle + Spot{0, 2}, palette, Coat::Unlined);
}

void paintWindmill(const Sitting& sitting, Color color, Anchors& anchors) {
  const Palette coloured(color, color);
  const Palette pale(color, mix(color, rgb(0xffffff), 0.8));
  Canvas& canvas = sitting.canvas;
  const int height = worn(sitting.look, Gear::Crown) != nullptr ? 12 : 9;
  const Spot hub = anchors.top.centre + Spot{0, -height};
  canvas.add(windmillPole, anchors.top.centre, coloured, Coat::Behind, {.taller = height - 9});

  // Blades alternate in colour, so a loop is half a turn.
  const int step = sitting.isDazed() ? 0 : sitting.posture.frame;
  const int bladeSteps = windmillBlades.frames();
  const Grid blade = windmillBlades[step];
  for (int y = 0; y < blade.height(); ++y) {
    for (int x = 0; x < blade.width(); ++x) {
      if (blade.at(x, y) == '.') continue;
      Spot fromHub = {x, y - blade.height()};
      for (int quarter = 0; quarter < 4; ++quarter, fromHub = quarterTurn(fromHub)) {
        const Palette& palette = (quarter + step / bladeSteps) % 2 == 0 ? coloured : pale;
        canvas.dot(hub + fromHub, palette[blade.at(x, y)]);
      }
    }
  }
  canvas.dot(hub, coloured['y']);
  canvas.dry();
  anchors.muzzle = hub;
}

void paintPickaxe(const Sitting& sitting, Color color, Anchors& anchors) {
  const Palette palette(color, color);
  if (sitting.does(Action::Attack)) {
    anchors.muzzle = {anchors.back.right().x + 11, anchors.hem - 2};
    sitting.canvas.add(pickaxes[1], anchors.muzzle + Spot{-6, -1}, palette);
    return;
  }
  const Spot foot =
      anchors.load + Spot{-std::min(anchors.back.halfWidth, 8) - 2, sitting.does(Action::WindUp) ? 0 : 3};
  sitting.canvas.add(pickaxes[0], foot, palette, anchors.loadCoat);
  anchors.muzzle = foot + Spot{-3, -9};
}

void paintPrism(const Sitting& sitting, Color color, Anchors& anchors) {
  const Color lit = isFiring(sitting) ? rampOf(color).light : color;
  const Palette palette = Palette(lit, lit).glow("12345");
  Canvas& canvas = sitting.canvas;
  const int hover = sitting.isDazed() ? 0 : 3 + sitting.breath();
  const int aboveCrown = worn(sitting.look, Gear::Crown) != nullptr ? 4 : 0;
  const Spot foot = anchors.top.centre + Spot{0, -hover - aboveCrown};
  canvas.add(prisms[sitting.posture.frame / 2], foot, palette);
  anchors.muzzle = foot + Spot{0, -5};
  if (sitting.isDazed()) return;

  for (size_t shard = 0; shard < rainbow.size(); ++shard) {
    const int side = shard % 2 == 0 ? 1 : -1;
    const int twinkle = (sitting.posture.frame + static_cast<int>(shard) * 3) % loopFrames;
    const Spot at = anchors.muzzle + Spot{side * (7 + twinkle / 4) - (side < 0 ? 1 : 0),
                                          (shard < 2 ? -4 : 1) + (twinkle + 2) / 4 % 2};
    canvas.dot(at, glowing(rampOf(rainbow[shard]).light));
    canvas.dot(at + Spot{0, 1}, glowing(rainbow[shard]));
  }
  canvas.dry(Coat::Behind);
}

}  // namespace recre::gardiens::pixel
