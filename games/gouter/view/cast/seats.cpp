#include "games/gouter/view/cast/seats.hpp"

#include <array>

#include "games/gouter/view/cast/cast.hpp"

namespace recre::gouter {
namespace {

size_t rankOf(Seat seat) { return static_cast<size_t>(seat) % seatCount; }

Path badgeShape(Seat seat) {
  switch (seat) {
    case 0: return paths::heart({}, 7.5);
    case 1: return paths::disc({}, 6.5);
    case 2: return paths::star({0, 0.5}, 8.5, 4.2);
    case 3: return {{0, -7}, {7.5, 6}, {-7.5, 6}};
    case 4: return {{0, -8.5}, {6.5, 0}, {0, 8.5}, {-6.5, 0}};
    case 5: return paths::box({-5.8, -5.8}, {5.8, 5.8});
    case 6:
      return paths::blob(
          {{4, -8}, {4, -8}, {-4, -6}, {-6.5, 1}, {-2, 7.5}, {7, 5.5}, {7, 5.5}, {1.5, 2.5}, {0, -2.5}});
    default:
      return {{-2.5, -7}, {2.5, -7}, {2.5, -2.5}, {7, -2.5}, {7, 2.5},   {2.5, 2.5},
              {2.5, 7},   {-2.5, 7}, {-2.5, 2.5}, {-7, 2.5}, {-7, -2.5}, {-2.5, -2.5}};
  }
}

template <Seat Owner>
void seatBadge(Pen& pen) {
  pen.shape(badgeShape(Owner), seatColor(Owner), {.outline = 2.3, .shade = 0.8, .hatch = 0.6});
}

}  // namespace

Color seatColor(Seat seat) {
  constexpr std::array<Color, seatCount> colors{rgb(0xf5403c), rgb(0x2f8df5), rgb(0xffd21f), rgb(0x3fc24c),
                                                rgb(0xa35cf0), rgb(0xff8a1e), rgb(0x2fdcd2), rgb(0xff86c8)};
  return colors[rankOf(seat)];
}

Sketch badgeOf(Seat seat) {
  constexpr std::array<Sketch, seatCount> badges{seatBadge<0>, seatBadge<1>, seatBadge<2>, seatBadge<3>,
                                                 seatBadge<4>, seatBadge<5>, seatBadge<6>, seatBadge<7>};
  return badges[rankOf(seat)];
}

Sticker badgeSticker(Seat seat, StickerBook& book) { return book.get(badgeOf(seat)); }

}  // namespace recre::gouter
