// The large pictures of the menus and the podium.
#include <array>

#include "games/gouter/view/cast/cast.hpp"
#include "games/gouter/view/cast/props.hpp"
#include "games/gouter/view/cast/puppet.hpp"
#include "games/gouter/view/cast/seats.hpp"

namespace recre::gouter {
namespace {

// Seen this large, a full line would swamp the details.
constexpr Hand portraitHand{.weight = 0.8, .wobble = 0.4};

Color favouriteColor(Character character) {
  constexpr std::array<Seat, characterIds.size()> seats{0, 6, 3, 1, 1, 0, 5, 7};
  return seatColor(seats[static_cast<size_t>(character)]);
}

void crownIcon(Pen& pen) {
  const Path gold{{-13, 9}, {-16, -8}, {-7, -1}, {0, -12}, {7, -1}, {16, -8}, {13, 9}};
  pen.shapes({gold, paths::disc({-16, -9}, 2.2), paths::disc({0, -13}, 2.2), paths::disc({16, -9}, 2.2)},
             rgb(0xffcc29), limbCoat);
  pen.shape(paths::disc({0, 3}, 2.6), rgb(0xf0173c), fineCoat);
  for (const double x : {-8.0, 8.0}) pen.shape(paths::disc({x, 4}, 1.7), rgb(0x36a5ff), fineCoat);
}

void spoonIcon(Pen& pen) {
  pen.shapes({paths::oval({0, -11}, 7.5, 10), paths::limb({{0, -2}, {0, 19}}, 1.4, 2.8)}, rgb(0xcfdcec),
             limbCoat);
  pen.crayon(paths::oval({0.4, -11}, 5, 7.4), rgb(0xffe08a));
  pen.shine({{-2.4, -11}, {-1.4, -15}}, 1.4);
}

Image framed(const Puppet& puppet, int side) {
  Pen pen(portraitHand);
  puppet.draw(pen);
  return pen.fitted(side);
}

}  // namespace

Image portraitOf(Character character, Mood mood, int side, Seat seat) {
  const Color clothes = seat == nobody ? favouriteColor(character) : seatColor(seat);
  Puppet puppet = puppetOf(character, poseOf(mood), clothes);
  if (mood == Mood::Proud) {
    const Placement top{puppet.crown.origin};
    puppet.put(props::twinkle, top.at({-25, 3}), rgb(0xffe23a));
    puppet.put(props::twinkle, top.at({31, 0}).scaled(0.75), rgb(0xffe23a));
  } else if (mood == Mood::Sorry) {
    puppet.put(props::drop, puppet.lips.at({-13, -2}).turned(1.7).scaled(0.45));
  }
  return framed(puppet, side);
}

Image iconOf(Icon icon, int side) {
  Puppet puppet;
  switch (icon) {
    case Icon::Cherry: putCherry(puppet, {}, 0); break;
    case Icon::Candle:
      puppet.put(props::candle, Placement{}.turned(0.3));
      putFlame(puppet, Placement{}.turned(0.3).at({0, -16}).scaled(0.55), 0);
      break;
    case Icon::Smarties: puppet.put(props::smarties, {}); break;
    case Icon::Whisk: puppet.put(props::whisk, Placement{}.turned(0.3)); break;
    case Icon::Spoon: puppet.put(spoonIcon, Placement{}.turned(0.7)); break;
    case Icon::Crown: puppet.put(crownIcon, {}); break;
  }
  return framed(puppet, side);
}

Image badgeImage(Seat seat, int side) { return framed({.pieces = {{badgeOf(seat)}}}, side); }

}  // namespace recre::gouter
