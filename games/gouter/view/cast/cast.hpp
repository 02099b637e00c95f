// The characters, the things they throw, and the words that burst from them. No GL here.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "games/gouter/rules/snapshot.hpp"
#include "games/gouter/rules/tally.hpp"
#include "games/gouter/view/pen/stickers.hpp"

namespace recre::gouter {

// What a snapshot does not say about how a fighter looks.
struct Bearing {
  double seconds = 0;  // The view's clock.
  double stride = 0;   // Pixels run so far.
  double stretch = 1;  // Of its height, about the feet: under 1 it is squashed.
  double flash = 0;    // From 1 when hit, down to 0.
  bool holdsCherry = false;
};

// How far above the fighter's centre its badge is, which is about 20 px high. A name goes above that.
double headroomOf(const Fighter& fighter, bool holdsCherry);

// With its seat's badge, the spoon that it sits on, and the cherry that it holds: `stampThing` leaves a held
// cherry out.
void stampFighter(const Fighter& fighter, const Bearing& bearing, StickerBook& book, Stamps& stamps);
void stampThing(const Thing& thing, double seconds, StickerBook& book, Stamps& stamps);

// Paints one of the stickers that the two above will need. Call it once a frame with steps 0, 1, 2…
// until it returns false.
bool paintAhead(int step, StickerBook& book);

// In felt capitals about 28 px high, white inside so that a stamp can tint them, with the pivot in the
// middle.
Sticker wordSticker(std::string_view word, StickerBook& book);

// Each seat has a colour and a shape.
Color seatColor(Seat seat);
Sticker badgeSticker(Seat seat, StickerBook& book);

enum class Mood { Calm, Proud, Sorry };
// On a transparent square, dressed in the colour of `seat`, or else in its own favourite.
Image portraitOf(Character character, Mood mood, int side, Seat seat = nobody);

enum class Icon : uint8_t { Cherry, Candle, Smarties, Whisk, Spoon, Crown };
inline constexpr std::array<std::string_view, 6> iconIds = {"cherry", "candle", "smarties",
                                                            "whisk",  "spoon",  "crown"};
// Each on a transparent square.
Image iconOf(Icon icon, int side);
Image trophyImage(Trophy trophy, int side);
Image badgeImage(Seat seat, int side);

}  // namespace recre::gouter
