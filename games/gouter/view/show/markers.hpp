// What helps a player find things: an arrow over their fighter, their aim, where the spoon will come, and
// a bubble at the edge of the screen for what is beyond it.
#pragma once

#include <array>

#include "games/gouter/rules/sight.hpp"
#include "games/gouter/view/show/screen.hpp"
#include "games/gouter/view/show/troupe.hpp"

namespace recre::gouter {

// Where the bubble goes for something hidden at `pixel`: clear of the scores and of the thumbs.
Vec2 edgeTowards(Vec2 pixel, const Screen& screen);

class Markers {
 public:
  void advance(const Sight& sight, const Troupe& troupe, const Viewport& viewport, const Screen& screen,
               double seconds);
  void stamp(const Viewport& viewport, const Screen& screen, double clock, StickerBook& book,
             Stamps& stamps) const;

 private:
  // It stays where it last was while it shrinks away.
  struct Marker {
    Vec2 place{};
    double size = 0;

    void update(bool isWanted, Vec2 wanted, double seconds);
  };

  struct SeatMarkers {
    Marker arrow;
    Marker aim;
    Marker spoon;
    Marker beyond;
    double aimAngle = 0;
    double charge = 1;
    double returnSeconds = 0;
  };

  std::array<SeatMarkers, seatCount> seats_;
  Marker cherry_;
};

}  // namespace recre::gouter
