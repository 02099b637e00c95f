// How the fighters carry themselves: squash and stretch, entrances and exits.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "games/gouter/rules/event.hpp"
#include "games/gouter/rules/snapshot.hpp"
#include "games/gouter/view/pen/stickers.hpp"

namespace recre::gouter {

class Troupe {
 public:
  // Starts the gesture of any key that has just gone down, if the fighter looks able to.
  void press(Seat seat, Input input);
  // Under 0, `stretch` squashes.
  void react(const Event& event, double stretch);

  void advance(const Snapshot& scene, const std::vector<Seat>& own, double seconds);
  // Whoever holds the cherry is over the others, and the players of this screen over all.
  void stamp(double clock, StickerBook& book, Stamps& stamps) const;

  // As it is drawn; null unless it is in play, or on the spoon.
  [[nodiscard]] const Fighter* find(Seat seat) const;
  // Where the bottom of its name goes.
  [[nodiscard]] std::optional<Vec2> overHead(Seat seat) const;

 private:
  struct Actor {
    Fighter fighter;  // As last seen in play.
    bool isThere = false;
    bool isOwn = false;
    bool holdsCherry = false;
    bool isCrushed = false;
    double entrance = 0;  // From 0, unseen, to 1.
    double stride = 0;
    double stretch = 0;  // On a spring, which rests at 0.
    double stretchSpeed = 0;
    double lean = 0;
    double headroom = 0;
    double flash = 0;
    std::optional<Input> input;  // For a player of this screen.
    Action foreseen = Action::None;
    double foreseenSeconds = 0;
  };

  static void follow(Actor& actor, const Fighter& fighter, double seconds);
  static void settle(Actor& actor, double seconds);
  static void stampActor(const Actor& actor, double clock, StickerBook& book, Stamps& stamps);

  std::array<Actor, seatCount> actors_;
};

}  // namespace recre::gouter
