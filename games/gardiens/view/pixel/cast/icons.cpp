#include "games/gardiens/view/pixel/cast/icons.hpp"

#include <algorithm>
#include <array>

#include "games/gardiens/view/pixel/cast/canvas.hpp"

namespace recre::gardiens::pixel {
namespace {

// Meteor, frost, shockwave, leap.
constexpr Grid powers(R"(
..........4....4 .......1........ .......2........ ......2222......
.......4.43..44. .....2.1.2...... ...2...1....2... ....22111133....
......44433.434. ......213....... ....2.212..2.... ...2113..3333...
....4.43334334.. ..2.2..1..2.2... .....221122..... ..213......333..
....4433233334.4 ...12..1..23.... ...221111122.... ..13........33..
...443222233444. ..2212.1.2333... ..LL.2211223.oo. .23.......223334
..4432221223334. .....21112...... .LL..23233.3..om .23........2334.
.432LLLo122344.. 111111WWW223333. Lo..3..3....3..m ............34..
.42LHLLoo12334.. .....21123...... Lo..LLLLoooo...m .23.............
42LHLoodom2344.. ..2212.2.3334... Lo.LH......om..m ................
42LLoooomd234... ...23..2..34.... oo..oooommmm..md LHLLLo..........
42LodoommD24.... ..2.3..2..3.4... .oo..........mdd LPLoPm..........
43ooommDdD34.... ......234....... ..ooom....mmmdd. LPooPm..........
.42mmddDD34..... .....3.3.4...... ....mmmmmdddd... ooooom....g..g..
..43322334...... .......3........ ................ mmmmmd.....gg...
...444444....... ................ ................ d.dd.d..gggggggg
)");

// Bonfire, snowman, boulders, lynx.
constexpr Grid guardianBlessings(R"(
.......4........ ......GGGG...... ................ .G............G.
......44........ ......GGGG...... .....LLLLLo..... .LL..........oo.
......434..4.... .....GGGGGG..... ...LLHHHLLooo... .LpL........opd.
..4..4334..44... .....HHLLLo..... ..LHHHLLLLoooo.. .LppLLLLLLooppm.
..44.43334434... ....HHPLLPoo.... ..LHLLLLDooooom. .LLLLHLDLDoooom.
..434332333334.. ....HLLLYYYY.... .LLLLLLDooooomm. LL###LLoooo###om
.4433322233334.. .....LLoooo..... .LLLooooDooommm. L#21P#oooo#1P3#m
.43332212223334. v...2223334...v. .LLoooooDDommmd. L#22P3#oo#22P3#m
.43322111222334. .v.HHLLLL34o.v.. .Looooooommmmdd. Lo#3P4#oo#3P4#md
.43221111122334. ..vHLLLPL34ov... .oooDoooo####dd. Hoo###oLLo###mdH
..432111112234.. ..HLLLLLLooom... .oooDomm#LHLo#d. HHooooLppLommdHH
.ww.32111123.ww. ..LLLLLPoooom... .moDmmm#LHLoom#. .HHooHL##LHmmHH.
.vwwww2222wwwwv. ..LLLLoooommm... ..mmmmd#Looommd. H.HmmH#HH#HmdH.H
...vvwwwwwwvv... ...oooooommd.... ...dddd#oommmdd. ...mmmHHHHddd...
.wwwwwvvvvwwwww. .HHLmmmmmddLLo.. .........mdddd.. .....dddddd.....
.Bvvv......vvvB. HLLLLLLLLLLooom. ................ ................
)");

// Dumbbell, chevrons, falling stars, comet.
constexpr Grid mightBlessings(R"(
.......22....... ................ .......L.....o.. ..............4.
......2123...... .LLL....222..... ..2...L.....o... ..........4..3..
.....212333..... .LHLo...2123.... ..1..o.....L.... .........3..34.4
....22233344.... ..LHoo...2133... 22123....2...... .......433.334..
.......34....... ...Looo...2333.. .213.....1....o. ......43333334..
.......34....... ....Looo...2333. .3.4...22123..L. ....4332233344.4
..HL........HL.. .....Loom...2334 ........213..L.. ...43222223333..
..Lo........Lo.. ......oomd...334 .....2..3.4..... ..4322112233344.
HLLo........LoLo ......ommd...344 .....1.......... .42LLLL1223344..
LoLoWWWWWWWWLoom .....ommd...3344 ....212.....2... .3LHHHLo23344...
LoomgggggGGGoomd ....ommd...3344. 2222112333..1... 4LHWWHLLo334....
omom........omdd ...ommd...3344.. .22111233.22123. 4LHWHLLom34.....
..om........md.. ..ommd...3344... ..221233...213.. 4LHHLLoom4......
..md........dd.. .ommd...3344.... ..223334...3.4.. .4LLooomd.......
................ .mdd....444..... .223..344....... ..4oommd........
................ ................ .34....44....... ...4444.........
)");

// Iceberg, chest, purse, pedestal.
constexpr Grid richBlessings(R"(
.............W.. ................ ....L..L..o..... .......22.......
......H.....WWW. ...LLLLLLLLoo... .....LLLoom..... .......13.......
.....HHo.....W.. ..L2LLLLLLoo3o.. ......Lomd...... .....221333.....
.....HLo........ .LL2Looooooo3om. .....222334..... .....333344.....
....HHLom....... .Lo3DDDDDDDD3md. .....LLoom.4.... .......34.......
....HLLom..H.... .oD1D21D1D22DDd. ...LLHLoooom.... .......44.......
.H.HHLoom.HHo... .D211221221233D. ..LHHLo23ooom... ................
.HoHLLLommHLom.. 2222222222333334 .LLHLo2133ooom.. ....LLLLLLLo....
HHoHLLoommHLom.. 2LLLLL2113ooomm4 .LLLoo23oooommd. ..LLHHHLLLLLoo..
HLHHLLoomHHLomm. 3Loooo2PP4oommd4 LLLooo2333oommd. .LHHLLLLLLLLLoo.
HLHLLooomHLoomd. 3Loooo3PP4oommd4 LLoooooo34oommd. .LLLLLLLLLLLooo.
LLLLoooommLommdd 3mmmmmm44mmdddd4 Looooo2334ommdd. .ooLLLLLLLoooom.
2211222122223333 3Loooooooommmmd4 ooooooo34ommmdd. .oomoooooommmdd.
.33333333334444. 3oooommmmmmmddd4 .mooooommmmddd23 .momommDmmdDddd.
...444344444.... 3333444444444455 ..mmmmmmddddd213 ..mdmmdDdddDdd..
................ ................ ....ddddddd.2334 ....dddddddd....
)");

constexpr Grid star(R"(
.......22.......
.......12.......
......2123......
......2123......
.....211233.....
2222211122333334
.22111122233334.
..221122233334..
...2222233334...
....22333334....
...2223333344...
...2233443344...
..22344..44344..
..234......444..
)");

struct Icon {
  std::string_view name;
  Grid grid;
  Color main;
  Color second;
};

constexpr Color fire = rgb(0xff8a1e);
constexpr Color gold = rgb(0xffc832);
constexpr Color ice = rgb(0x6cccff);
constexpr Color snow = rgb(0xc4dcf8);
constexpr Color stone = rgb(0x8c8ca4);
constexpr Color leather = rgb(0xb06c3c);

constexpr std::array icons = {
    Icon{"meteore", powers[0], rgb(0x84606c), fire},
    Icon{"froid", powers[1], snow, ice},
    Icon{"onde", powers[2], snow, gold},
    Icon{"bond", powers[3], snow, gold},
    Icon{"feu", guardianBlessings[0], leather, fire},
    Icon{"hiver", guardianBlessings[1], snow, rgb(0xe8384c)},
    Icon{"rochers", guardianBlessings[2], rgb(0x9484b4), stone},
    Icon{"lynx", guardianBlessings[3], rgb(0xe0a050), rgb(0x8ce040)},
    Icon{"entrainement", mightBlessings[0], stone, rgb(0x6cd848)},
    Icon{"furie", mightBlessings[1], rgb(0xf04048), fire},
    Icon{"etoiles", mightBlessings[2], rgb(0xb48cff), gold},
    Icon{"comete", mightBlessings[3], rgb(0x8ce4ff), rgb(0x9470ff)},
    Icon{"polaire", richBlessings[0], rgb(0x94d4ff), rgb(0x3470e0)},
    Icon{"tresor", richBlessings[1], leather, gold},
    Icon{"butin", richBlessings[2], leather, gold},
    Icon{"socle", richBlessings[3], stone, rgb(0x6cd848)},
};

}  // namespace

Picture paintIcon(std::string_view name) {
  const auto* known =
      std::find_if(icons.begin(), icons.end(), [name](const Icon& icon) { return icon.name == name; });
  const Icon icon = known != icons.end() ? *known : Icon{name, star, gold, gold};
  Canvas canvas;
  canvas.add(icon.grid, {0, 0}, Palette(icon.main, icon.second));
  const Image drawn = canvas.finish().image;

  Image square(iconSide, iconSide);
  const Spot margin = (Spot{iconSide, iconSide} - Spot{drawn.width, drawn.height}) / 2;
  for (int y = 0; y < drawn.height; ++y) {
    for (int x = 0; x < drawn.width; ++x) square.set(margin.x + x, margin.y + y, drawn.get(x, y));
  }
  return {square, iconSide / 2, iconSide};
}

}  // namespace recre::gardiens::pixel
